"""The Redis client, which a site with no Redis never loads: it takes 7 MB."""

import sys
from functools import cache
from typing import TYPE_CHECKING

from django.conf import settings

if TYPE_CHECKING:
    import redis


@cache
def redis_client(url: str) -> "redis.Redis":
    """One pool a process."""
    import redis

    return redis.Redis.from_url(url, health_check_interval=10, **settings.REDIS_TIMEOUTS)


def redis_errors(*others: type[Exception]) -> tuple[type[Exception], ...]:
    """For an `except`. A client that was never loaded has raised nothing."""
    errors = sys.modules.get("redis.exceptions")
    return (errors.RedisError, *others) if errors else others
