"""What a running site does while its database or broker cannot be used."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress

from celery import current_app
from django.db import InterfaceError, OperationalError, close_old_connections, connection
from django.utils import timezone

from games.models import Job
from rules.common.workers import worker_is_stopping

logger = logging.getLogger(__name__)

OUTAGE = (OperationalError, InterfaceError)
# Well under the ten seconds after which a page gives up on a request.
PATIENCE_SECONDS = 4
PROBE_SECONDS = 0.1
# Long enough for a round trip to a database on another machine.
PING_SECONDS = 0.5
RETRY_SECONDS = 1


def limit_waits() -> None:
    """For a process that serves tables. Commands keep the longer waits of the settings."""
    # The sweeper sends a job later, so a move must not wait six seconds for a dead broker.
    current_app.conf.broker_transport_options.update(max_retries=0)
    if pool := getattr(connection, "pool", None):
        pool.timeout = pool.connection_class.limit_seconds = PATIENCE_SECONDS
        # The pool doubles its pause after each failure, and would sit out a database that is back.
        # This way it gives up, and starts afresh when it is next asked.
        pool.reconnect_timeout = RETRY_SECONDS
    elif connection.vendor == "sqlite":
        # Every thread's connection is made from this one dict.
        connection.settings_dict["OPTIONS"]["timeout"] = PATIENCE_SECONDS


def takes_writes() -> bool:
    """Finds out with next to no wait."""
    with suppress(*OUTAGE):
        if pool := getattr(connection, "pool", None):
            from games.postgres import answers_within

            with connection.wrap_database_errors, answers_within(PING_SECONDS):
                # Drops the connections that died with the server, all in one go.
                pool.check()
                pool.putconn(pool.getconn(timeout=PROBE_SECONDS))
        else:
            _take_sqlite_lock()
        return True
    return False


def store_when_possible(job: Job, store: Callable[[], None]) -> None:
    """Nobody else may take a leased job, so giving up sooner would only make its table wait.

    `store` must do no harm if it runs twice, since a commit can succeed unheard.
    """
    while True:
        try:
            return store()
        except OUTAGE as error:
            if worker_is_stopping() or not job.leased_until or job.leased_until < timezone.now():
                raise
            logger.warning("A job's result waits for the database: %s", error)
            close_old_connections()
            time.sleep(RETRY_SECONDS)


def _take_sqlite_lock() -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"PRAGMA busy_timeout = {PROBE_SECONDS * 1000:.0f}")
        try:
            cursor.execute("BEGIN IMMEDIATE")
            cursor.execute("ROLLBACK")
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {PATIENCE_SECONDS * 1000}")
