"""What this process has worked out lately, within one bound on memory.

A key holds everything that its value was made from, never a row's id. So nothing here goes stale,
whatever is rolled back or undone, and whichever process writes. Values are shared: do not change
one.
"""

from collections.abc import Hashable
from typing import Any

# Two generations are kept, so twice this in all.
GENERATION_BYTES = 12_000_000
# For a key and its place in the dict.
ENTRY_BYTES = 600


class Memo:
    """Takes no lock: a race between threads only makes one of them work a value out again."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._young: dict[Hashable, tuple[Any, int]] = {}
        self._old: dict[Hashable, tuple[Any, int]] = {}
        self._bytes = 0

    def get(self, key: Hashable) -> Any:
        if entry := self._young.get(key):
            return entry[0]
        entry = self._old.get(key)
        return entry and self.keep(key, *entry)

    def keep(self, key: Hashable, value: Any, size: int) -> Any:
        """Returns `value`, which takes about `size` bytes."""
        self._bytes += size + ENTRY_BYTES
        if self._bytes > GENERATION_BYTES:
            self._old, self._young, self._bytes = self._young, {}, size
        self._young[key] = value, size
        return value


memo = Memo()
