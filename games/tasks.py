import logging
from collections.abc import Iterator
from contextlib import contextmanager

from celery import shared_task, signals
from django.conf import settings
from django.db import close_old_connections

from games.models import Job
from games.services import ai_turns, auditor, commands, jobs, outages
from games.services.slow_queue import SlowQueue

logger = logging.getLogger(__name__)

# A worker has more threads than may do slow work, so the rest are always free for quick jobs.
_slow = SlowQueue()


@signals.worker_init.connect
def limit_database_waits(**_details: object) -> None:
    outages.limit_waits()


@contextmanager
def _left_to_the_sweeper() -> Iterator[None]:
    """The job's row is still there, so it will be sent again."""
    try:
        yield
    except outages.OUTAGE as error:
        logger.warning("A job waits for the database: %s", error)


@shared_task(name=jobs.QUICK_TASK)
def run_job(job_id: int) -> None:
    with _left_to_the_sweeper():
        commands.run_job(job_id)


@shared_task(name=jobs.SLOW_TASK)
def run_slow_job(job_id: int) -> None:
    """Queue the job, then do whichever waiting jobs may start. That need not include this one."""
    with _left_to_the_sweeper():
        if job := Job.objects.filter(pk=job_id).first():
            _slow.add(job)
    while job := _slow.take(settings.AI_THREADS):
        try:
            with _left_to_the_sweeper():
                (auditor.review if job.kind == Job.Kind.AUDIT else ai_turns.take_turn)(job.pk)
        finally:
            _slow.finish(job)
        if job.pk != job_id:
            # Celery does this only between tasks.
            close_old_connections()
