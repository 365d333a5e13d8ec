import logging
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from celery import shared_task, signals
from django.conf import settings

from games.models import Job
from games.services import ai_turns, auditor, commands, jobs, outages

logger = logging.getLogger(__name__)

# A worker has more threads than may do slow work, so the rest are always free for quick jobs.
_lock = threading.Lock()
_slow_threads = 0
_waiting: deque[int] = deque()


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
    """When enough threads are at slow work, the job waits until one of them finishes."""
    global _slow_threads
    with _lock:
        if _slow_threads >= settings.AI_THREADS:
            if job_id not in _waiting:
                _waiting.append(job_id)
            return
        _slow_threads += 1
    try:
        with _left_to_the_sweeper():
            for_auditor = Job.objects.filter(pk=job_id, kind=Job.Kind.AUDIT).exists()
            (auditor.review if for_auditor else ai_turns.take_turn)(job_id)
    finally:
        with _lock:
            _slow_threads -= 1
            following = _waiting.popleft() if _waiting else None
        if following:
            run_slow_job.apply_async((following,), queue=jobs.SLOW_QUEUE)
