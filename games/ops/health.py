"""Whether the database and Redis answer."""

import redis
from django.conf import settings
from django.db import Error, connection
from psycopg import Error as PostgresError

from games.postgres import answers_within
from games.redis_client import redis_client

PATIENCE_SECONDS = 2


def database_answers() -> bool:
    # Any table would do. A bare SELECT 1 does not touch SQLite's file.
    question = "SELECT 1 FROM django_migrations LIMIT 1"
    try:
        if pool := getattr(connection, "pool", None):
            # Django would wait half a minute for a connection.
            pool.open()
            with answers_within(PATIENCE_SECONDS), pool.connection(PATIENCE_SECONDS) as pooled:
                pooled.execute(question)
        else:
            with connection.cursor() as cursor:
                cursor.execute(question)
    except (Error, PostgresError):
        return False
    return True


def redis_answers() -> bool:
    try:
        return bool(redis_client(settings.REDIS_URL).ping())
    except redis.RedisError:
        return False
