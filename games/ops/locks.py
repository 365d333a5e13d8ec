"""Lets processes that start together set the site up one at a time."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connection
from filelock import FileLock

# Any number would do. PostgreSQL keeps advisory locks apart by database.
SETUP_LOCK_ID = int.from_bytes(b"tablesid")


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
