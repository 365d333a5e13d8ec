from functools import cache

import redis
from django.conf import settings


@cache
def redis_client(url: str) -> redis.Redis:
    """One pool a process."""
    return redis.Redis.from_url(url, health_check_interval=10, **settings.REDIS_TIMEOUTS)
