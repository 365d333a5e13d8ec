"""A PostgreSQL connection that gives up on a server that says nothing.

The server's own timeouts cannot do this, since a frozen server enforces none of them.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

import psycopg
from psycopg.pq import TransactionStatus

CANCEL_SECONDS = 0.5

_shorter_limit: ContextVar[float | None] = ContextVar("shorter_limit", default=None)


class TimedConnection(psycopg.Connection[Any]):
    # The longest wait for one answer. A command may be migrating, or waiting for one that is.
    limit_seconds: float = 600

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        limit = timeout or _shorter_limit.get() or self.limit_seconds
        in_transaction = self.pgconn.transaction_status == TransactionStatus.INTRANS
        try:
            return super().wait(gen, interval, limit)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status != TransactionStatus.ACTIVE:
                raise
        # A query that waits for a lock would keep its place on the server after we hang up.
        if in_transaction and psycopg.capabilities.has_cancel_safe():
            with suppress(psycopg.Error):
                self.cancel_safe(timeout=CANCEL_SECONDS)
        self.pgconn.finish()
        raise psycopg.OperationalError(f"PostgreSQL gave no answer in {limit} s")


@contextmanager
def answers_within(seconds: float) -> Iterator[None]:
    """A shorter limit, for this thread's probes."""
    before = _shorter_limit.set(seconds)
    try:
        yield
    finally:
        _shorter_limit.reset(before)
