"""Celery's broker for a site with no Redis: kombu's in-memory one, but woken by each message.

Kombu's own polls. Polling often enough for a prompt dawn would interrupt every move.
"""

import threading
from queue import Empty
from typing import Any

from kombu.transport import memory

# The worker looks between waits whether it has been told to stop.
LONGEST_WAIT_SECONDS = 0.5

# Untyped, since the stubs leave out the methods that a transport overrides.
MemoryChannel: Any = memory.Channel
MemoryTransport: Any = memory.Transport

_arrived = threading.Event()


class Channel(MemoryChannel):  # type: ignore[misc]
    def _put(self, queue: str, message: Any, **options: Any) -> None:
        super()._put(queue, message, **options)
        _arrived.set()


class Transport(MemoryTransport):  # type: ignore[misc]
    Channel = Channel

    def drain_events(self, connection: Any, timeout: float | None = None) -> None:
        _arrived.clear()
        try:
            self.cycle.get(self._deliver, timeout=timeout)
        except Empty:
            _arrived.wait(LONGEST_WAIT_SECONDS)
            # The worker takes this to mean "nothing yet", and asks again.
            raise TimeoutError from None
