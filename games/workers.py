"""Running the Celery worker, and the sweeper that resends what it may have missed."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from celery import current_app
from celery.worker import state as worker_state
from django.conf import settings
from django.db import close_old_connections

from games.reads.access import NoAccess
from games.services import clock, jobs, journal, outages
from rules.werewolf.balance import runs

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2
# A process plays balance runs on one thread, and must not take a night's thread for it.
BALANCE_THREADS = 1


@contextmanager
def embedded_worker() -> Iterator[None]:
    """A real worker on threads of this process, for a site with no Redis."""
    worker = current_app.WorkController(
        pool_cls="threads",
        concurrency=settings.WORKER_THREADS + settings.AI_THREADS + BALANCE_THREADS,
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
        while not stopped.is_set():
            try:
                keep_time()
            except Exception as error:
                logger.warning("Could not mark the tables' clocks: %s", error)
            try:
                jobs.resend_overdue()
                runs.resend_stalled_runs()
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
