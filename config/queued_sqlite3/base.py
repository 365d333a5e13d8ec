"""SQLite, with this process's transactions taking turns, and files that only their owner reads.

Left to itself a waiting writer sleeps and tries again, ever less often, so that on a busy night
newcomers can pass it until it times out.
"""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from config.data_dir import make_private

# Untyped, since the stubs leave out the methods that a backend overrides.
SQLite: Any = base.DatabaseWrapper

_queues: dict[str, threading.Lock] = {}
# Closing a file drops the process's locks on it, so no thread may connect while one creates it.
_creating = threading.Lock()


class DatabaseWrapper(SQLite):  # type: ignore[misc]
    _turn: "threading.Lock | None" = None

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.is_in_memory_db():
            name = self.settings_dict["NAME"]
            # SQLite would make it 0644. It gives a new log and index the database's mode.
            with _creating, suppress(OSError):
                Path(name).touch(0o600, exist_ok=False)
            for ending in ("", "-wal", "-shm"):
                make_private(Path(f"{name}{ending}"))
        return super().get_new_connection(conn_params)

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
