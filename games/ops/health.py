"""Whether the database and Redis answer."""

from django.conf import settings
from django.db import Error, connection

from games.redis_client import redis_client, redis_errors

PATIENCE_SECONDS = 2


def database_answers() -> bool:
    # Any table would do. A bare SELECT 1 does not touch SQLite's file.
    question = "SELECT 1 FROM django_migrations LIMIT 1"
    try:
        if pool := getattr(connection, "pool", None):
            from games.postgres import answers_within

            # Django would wait half a minute for a connection.
            with connection.wrap_database_errors, answers_within(PATIENCE_SECONDS):
                pool.open()
                with pool.connection(PATIENCE_SECONDS) as pooled:
                    pooled.execute(question)
        else:
            with connection.cursor() as cursor:
                cursor.execute(question)
    except Error:
        return False
    return True


def redis_answers() -> bool:
    try:
        return bool(redis_client(settings.REDIS_URL).ping())
    except redis_errors():
        return False
