"""Tells each process that serves a table that it has changed.

The writer's own process may be handed the table itself. Others get only the session's id.
"""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from uuid import UUID

from django.conf import settings
from django.db import transaction

from games.reads.table import Table

# Puts this process's writes and reads in order. No clock could promise never to repeat itself.
next_tick = itertools.count(1).__next__


@dataclass(frozen=True, slots=True)
class Written:
    """A table as its writer left it.

    Make it before the commit, with the session locked. Then whatever any thread had read or
    written of that session at an earlier tick is older.
    """

    table: Table
    tick: int = field(default_factory=next_tick)


# Called with no id when news of any table may have been missed.
Listener = Callable[[UUID | None, Written | None], None]


class LocalBus:
    def __init__(self) -> None:
        # The tables that this process has streams for.
        self.watched: set[UUID] = set()
        self._listeners: list[Listener] = []

    def publish(self, session_id: UUID, written: Written | None = None) -> None:
        if session_id in self.watched:
            self._tell(session_id, written)

    def listen(self, listener: Listener) -> None:
        self._listeners.append(listener)

    def close(self) -> None:
        self._listeners.clear()

    def _tell(self, session_id: UUID | None, written: Written | None = None) -> None:
        for listener in self._listeners:
            listener(session_id, written)


@cache
def bus() -> LocalBus:
    if not settings.REDIS_URL:
        return LocalBus()
    from games.redis_bus import RedisBus

    return RedisBus(settings.REDIS_URL)


def announce(session_id: UUID, written: Written | None = None) -> None:
    """Publish once the current transaction commits. A bus that is down does not fail the move."""
    transaction.on_commit(lambda: bus().publish(session_id, written), robust=True)
