"""Counts of wrong tries, shared between processes through the cache."""

import logging
import time
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any

from django.core.cache import caches
from django.core.cache.backends.base import DEFAULT_TIMEOUT
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest
from django_ratelimit.core import get_usage
from redis import RedisError

logger = logging.getLogger(__name__)

# Each try at a cache that is down may cost a timeout.
REST_SECONDS = 10


@dataclass(frozen=True)
class RateCounter:
    name: str
    whose: str
    # Wrong tries, and in how many seconds.
    rate: tuple[int, int]

    def wait(self, request: HttpRequest) -> int:
        """Seconds until another try is allowed: 0 if one is now."""
        usage = self._usage(request, increment=False)
        return usage["time_left"] + 1 if usage and usage["count"] >= usage["limit"] else 0

    def add(self, request: HttpRequest) -> None:
        self._usage(request, increment=True)

    def _usage(self, request: HttpRequest, *, increment: bool) -> dict[str, int] | None:
        usage: dict[str, int] | None = get_usage(
            request, self.name, key=lambda *_: self.whose, rate=self.rate, increment=increment
        )
        return usage


def address_of(request: HttpRequest) -> str:
    """One IPv6 subscriber holds a whole /64."""
    with suppress(ValueError):
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
        if isinstance(address, IPv6Address):
            return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
        return str(address)
    return "unknown"


class SharedOrOwnCache(LocMemCache):
    """The default cache or, while that is down, this process's memory."""

    rests_until = 0.0

    def add(
        self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> bool:
        return bool(self._ask("add", key, value, timeout, version))

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        return self._ask("get", key, default, version)

    def incr(self, key: str, delta: int = 1, version: int | None = None) -> int:
        return int(self._ask("incr", key, delta, version))

    def _ask(self, method: str, *arguments: Any) -> Any:
        if time.monotonic() >= SharedOrOwnCache.rests_until:
            try:
                return getattr(caches["default"], method)(*arguments)
            except (RedisError, OSError) as error:
                SharedOrOwnCache.rests_until = time.monotonic() + REST_SECONDS
                logger.warning("The cache is away; each process counts alone: %s", error)
        return getattr(super(), method)(*arguments)
