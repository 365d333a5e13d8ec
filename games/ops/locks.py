"""Locks between processes: who sets the site up, and whether a server is running on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils.translation import gettext as _
from filelock import FileLock

# Any number would do. PostgreSQL keeps advisory locks apart by database.
SETUP_LOCK_ID = int.from_bytes(b"tablesid")
# What a web process or a worker calls itself to PostgreSQL.
SERVER_NAME = "tableside server"


class SiteInUse(CommandError):
    def __init__(self) -> None:
        super().__init__(_("Another Tableside process is using this database. Stop it first."))


@contextmanager
def setup_lock() -> Iterator[None]:
    """Its holder may take it again, and it is released if the holder dies."""
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / "setup.lock", is_singleton=True):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [SETUP_LOCK_ID])
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [SETUP_LOCK_ID])


@contextmanager
def serving() -> Iterator[None]:
    """Held by a web process or a worker, from before its first query. Raises SiteInUse."""
    if connection.vendor == "sqlite":
        # Without Redis, one server's live updates would not reach another's phones.
        with _sqlite_lock(shared=bool(settings.REDIS_URL)):
            yield
        return
    # Not an advisory lock, which a restart of PostgreSQL would drop.
    if pool := getattr(connection, "pool", None):
        pool.kwargs["application_name"] = SERVER_NAME
        pool.open()
    yield


@contextmanager
def site_stopped() -> Iterator[None]:
    """Raises SiteInUse if a server is running. One that starts meanwhile is refused, or waits."""
    if connection.vendor == "sqlite":
        with _sqlite_lock(shared=False), setup_lock():
            yield
        return
    with setup_lock():
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_stat_activity"
                " WHERE datname = current_database() AND application_name = %s",
                [SERVER_NAME],
            )
            if cursor.fetchone():
                raise SiteInUse
        yield


@contextmanager
def _sqlite_lock(shared: bool) -> Iterator[None]:
    """A transaction on an empty database beside the site's, which ends if its holder dies.

    filelock's own shared lock can need hard links, which exFAT lacks.
    """
    path = Path(f"{Path(connection.settings_dict['NAME']).resolve()}.lock")
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)
    begin = "BEGIN; SELECT * FROM sqlite_master" if shared else "BEGIN EXCLUSIVE"
    with closing(sqlite3.connect(path, timeout=0.1, isolation_level=None)) as lock:
        try:
            lock.executescript(f"PRAGMA journal_mode=OFF; {begin}")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise SiteInUse from None
        yield
