from celery import shared_task

from games.studio.kits import proposing
from scripts_app.uploads import jobs, ocr, reading
from scripts_app.uploads.models import KitJob

STEPS: dict[str, jobs.Step] = {
    KitJob.Kind.READ: reading.read,
    KitJob.Kind.PROPOSE: proposing.ask_once,
    KitJob.Kind.OCR: ocr.read_page,
}


@shared_task(name=jobs.TASK)
def work_on_kits() -> None:
    jobs.take_step(STEPS)
