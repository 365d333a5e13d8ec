from functools import cache

import redis


@cache
def redis_client(url: str) -> redis.Redis:
    """One pool a process. It gives up soon, since every caller can do without Redis."""
    return redis.Redis.from_url(
        url, socket_connect_timeout=1, socket_timeout=2, health_check_interval=10
    )
