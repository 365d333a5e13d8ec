"""The counter behind every rate limit. Processes share their counts through the cache."""

import logging
import time
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.core.cache import caches
from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest
from django_ratelimit.core import get_usage

from games.redis_client import redis_errors

logger = logging.getLogger(__name__)

# Each try at a cache that is down may cost a timeout.
REST_SECONDS = 10


@dataclass(frozen=True)
class RateCounter:
    name: str
    whose: str
    # How many are allowed, and in how many seconds.
    rate: tuple[int, int]

    def wait(self, request: HttpRequest) -> int:
        """Seconds until another is allowed: 0 if one is now."""
        count, seconds = self._usage(request, increment=False)
        return seconds if count >= self.rate[0] else 0

    def add(self, request: HttpRequest) -> int:
        """Counts one more. Returns the seconds to wait if that one is over the limit, or else 0."""
        count, seconds = self._usage(request, increment=True)
        return seconds if count > self.rate[0] else 0

    def _usage(self, request: HttpRequest, *, increment: bool) -> tuple[int, int]:
        # The library shifts a window by a hash of the key. With an empty key, a day is UTC's day.
        group = f"{self.name}:{self.whose}:"
        usage = get_usage(request, group, key=lambda *_: "", rate=self.rate, increment=increment)
        return (usage["count"], usage["time_left"] + 1) if usage else (0, 0)


@cache
def shared_cache() -> BaseCache:
    """Kept, because under ASGI Django would connect to Redis anew for each request."""
    return caches["default"]


class SharedOrOwnCache(LocMemCache):
    """The default cache or, while that is down, this process's memory."""

    rests_until = 0.0

    def add(
        self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> bool:
        # The library adds a 0 whenever it looks. Stored, those of made-up tokens and names could
        # push real counts out of the cache.
        return value != 0 and bool(self._ask("add", key, value, timeout, version))

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        return self._ask("get", key, default, version)

    def incr(self, key: str, delta: int = 1, version: int | None = None) -> int:
        return int(self._ask("incr", key, delta, version))

    def _ask(self, method: str, *arguments: Any) -> Any:
        if time.monotonic() >= SharedOrOwnCache.rests_until:
            try:
                return getattr(shared_cache(), method)(*arguments)
            except redis_errors(OSError) as error:
                SharedOrOwnCache.rests_until = time.monotonic() + REST_SECONDS
                logger.warning("The cache is away; each process counts alone: %s", error)
        return getattr(super(), method)(*arguments)
