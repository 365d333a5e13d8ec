"""Rate limits, counted by the minute in Django's cache so that processes share them."""

import threading
import time
from collections import Counter

from django.conf import settings
from django.core.cache import caches
from rest_framework.exceptions import Throttled
from rest_framework.request import Request

from games.middleware import counters

WINDOW_SECONDS = 60
# A process reports a caller's requests in this many parts of the limit, so that few requests wait
# for the cache. A caller can overshoot by one part for each process.
PARTS = 500
REST_SECONDS = counters.REST_SECONDS


class Meter:
    """One process's share of the counting."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._window = 0
        self._counted: Counter[str] = Counter()
        self._unreported: Counter[str] = Counter()

    def count(self, caller: str, limit: int) -> None:
        """Raises Throttled once the caller is over the limit. A limit of 0 is none."""
        if not limit:
            return
        window, elapsed = divmod(int(time.time()), WINDOW_SECONDS)
        with self._lock:
            if window != self._window:
                self._window, self._counted, self._unreported = window, Counter(), Counter()
            counted = self._counted
            counted[caller] += 1
            self._unreported[caller] += 1
            due = self._unreported[caller] >= limit // PARTS and counted[caller] <= limit
            report = self._unreported.pop(caller) if due else 0
        if report:
            total = self._share(f"api-rate:{window}:{caller}", report)
            with self._lock:
                counted[caller] = max(counted[caller], total)
        if counted[caller] > limit:
            raise Throttled(WINDOW_SECONDS - elapsed)

    def _share(self, key: str, count: int) -> int:
        cache = caches["tallies"]
        try:
            return count if cache.add(key, count, 2 * WINDOW_SECONDS) else cache.incr(key, count)
        except ValueError:
            # The key was evicted between the two calls.
            return 0


meter = Meter()


def count_request(request: Request, token_digest: str | None) -> None:
    caller = f"token:{token_digest}" if token_digest else f"address:{counters.address_of(request)}"
    meter.count(caller, settings.API_REQUESTS_A_MINUTE)


def count_bad_token(request: Request) -> None:
    """Good tokens from that address go on working: a table of phones may share it."""
    meter.count(f"bad:{counters.address_of(request)}", settings.API_BAD_TOKENS_A_MINUTE)
