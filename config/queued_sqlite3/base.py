"""SQLite, with this process's transactions taking turns.

Left to itself a waiting writer sleeps and tries again, ever less often, so that on a busy night
newcomers can pass it until it times out.
"""

import threading
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

# Untyped, since the stubs leave out the methods that a backend overrides.
SQLite: Any = base.DatabaseWrapper

_queues: dict[str, threading.Lock] = {}


class DatabaseWrapper(SQLite):  # type: ignore[misc]
    _turn: "threading.Lock | None" = None

    def _start_transaction_under_autocommit(self) -> None:
        if self.transaction_mode == "IMMEDIATE":
            queue = _queues.setdefault(str(self.settings_dict["NAME"]), threading.Lock())
            if not queue.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
                raise OperationalError("database is locked")
            self._turn = queue
        try:
            super()._start_transaction_under_autocommit()
        except BaseException:
            self._end_turn()
            raise

    def _commit(self) -> None:
        # After a commit that fails, Django rolls back.
        super()._commit()
        self._end_turn()

    def _rollback(self) -> None:
        try:
            super()._rollback()
        finally:
            self._end_turn()

    def _close(self) -> None:
        try:
            super()._close()
        finally:
            self._end_turn()

    def _end_turn(self) -> None:
        turn, self._turn = self._turn, None
        if turn:
            turn.release()
