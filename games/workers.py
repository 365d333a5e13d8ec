"""Running the Celery worker, and the sweeper that resends what it may have missed."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from celery import current_app
from celery.worker import state as worker_state
from django.conf import settings
from django.db import close_old_connections

from games.reads.access import NoAccess
from games.services import clock, jobs, journal, outages
from rules.werewolf.balance import runs
from scripts_app.uploads import jobs as kit_jobs
from scripts_app.uploads import receiving

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2
PRUNE_SECONDS = 3600
# A process takes one balance run and one kit at a time, and neither may use a night's thread.
EDITORS_THREADS = 2


@contextmanager
def embedded_worker() -> Iterator[None]:
    """A real worker on threads of this process, for a site with no Redis."""
    worker = current_app.WorkController(
        pool_cls="threads",
        concurrency=settings.WORKER_THREADS + settings.AI_THREADS + EDITORS_THREADS,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    thread = threading.Thread(target=worker.start, name="celery", daemon=True)
    thread.start()
    try:
        yield
    finally:
        # The exit code that the worker's loop watches for.
        worker_state.should_terminate = 0  # type: ignore[assignment]
        thread.join(timeout=3)


@contextmanager
def sweeper() -> Iterator[None]:
    # Before its first message, which fixes the broker's options for the process.
    outages.limit_waits()
    stopped = threading.Event()

    def sweep() -> None:
        prune_at = 0.0
        while not stopped.is_set():
            try:
                keep_time()
            except Exception as error:
                logger.warning("Could not mark the tables' clocks: %s", error)
            try:
                jobs.resend_overdue()
                runs.resend_stalled_runs()
                kit_jobs.resend_stalled()
                if time.monotonic() > prune_at:
                    prune_at = time.monotonic() + PRUNE_SECONDS
                    receiving.prune()
            except Exception as error:
                logger.warning("Could not resend overdue jobs: %s", error)
            close_old_connections()
            stopped.wait(SWEEP_SECONDS)

    clock.serving.set()
    threading.Thread(target=sweep, name="sweeper", daemon=True).start()
    try:
        yield
    finally:
        stopped.set()
        clock.serving.clear()


def keep_time() -> None:
    for session_id in clock.mark_tables():
        # Any write brings a table's deadlines up to date.
        with suppress(NoAccess), journal.writing(session_id):
            pass
