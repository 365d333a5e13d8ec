from celery import shared_task

from games.services import commands, jobs


@shared_task(name=jobs.TASK_NAME)
def run_job(job_id: int) -> None:
    commands.run_job(job_id)
