import threading

from celery import shared_task
from django.conf import settings

from games.models import Job
from games.services import audits, commands, jobs, turns

# A worker has more threads than this, and the rest are always free for quick jobs.
_slow_slots = threading.Semaphore(settings.AI_THREADS)


@shared_task(name=jobs.QUICK_TASK)
def run_job(job_id: int) -> None:
    commands.run_job(job_id)


@shared_task(name=jobs.SLOW_TASK)
def run_slow_job(job_id: int) -> None:
    # With no slot free the job stays in the database, and is sent again as overdue.
    if _slow_slots.acquire(timeout=0.02):
        try:
            is_audit = Job.objects.filter(pk=job_id, kind=Job.Kind.AUDIT).exists()
            (audits.review if is_audit else turns.take_turn)(job_id)
        finally:
            _slow_slots.release()
