"""What this process has worked out lately, within one bound on memory.

A key holds everything that its value was made from, never a row's id. So nothing here goes stale,
whatever is rolled back or undone, and whichever process writes. Values are shared: do not change
one.
"""

import threading
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

MOST_BYTES = 8_000_000
# For a key and its place in the dict.
ENTRY_BYTES = 500


@dataclass(slots=True)
class _Entry:
    key: Hashable
    value: Any
    size: int
    used: bool = False


class ProcessCache:
    """When it is full the oldest value goes, or goes to the back if it has been used meanwhile."""

    def __init__(self) -> None:
        self._entries: dict[Hashable, _Entry] = {}
        self._queue: deque[_Entry] = deque()
        self._bytes = 0
        self._keeping = threading.Lock()

    def get(self, key: Hashable) -> Any:
        if (entry := self._entries.get(key)) is None:
            return None
        entry.used = True
        return entry.value

    def keep(self, key: Hashable, value: Any, size: int) -> Any:
        """Returns `value`, which takes about `size` bytes."""
        entry = _Entry(key, value, size + ENTRY_BYTES)
        with self._keeping:
            if self._entries.setdefault(key, entry) is entry:
                self._queue.append(entry)
                self._bytes += entry.size
            while self._bytes > MOST_BYTES:
                oldest = self._queue.popleft()
                if oldest.used:
                    oldest.used = False
                    self._queue.append(oldest)
                else:
                    del self._entries[oldest.key]
                    self._bytes -= oldest.size
        return value


process_cache = ProcessCache()
