"""Copies the site's first session, with its seats, entries and events, until it has N."""

import os
import sys

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from django.db import connection, models, transaction  # noqa: E402

from games.models import Entry, LoggedEvent, Seat, Session  # noqa: E402

RANDOM = "lower(hex(randomblob(16)))"


@transaction.atomic
def fill(count: int) -> None:
    first = Session.objects.earliest("created_at")
    with connection.cursor() as cursor:
        cursor.execute("CREATE TEMP TABLE copies (copy_id)")
        missing = [()] * (count - Session.objects.count())
        cursor.executemany(f"INSERT INTO copies VALUES ({RANDOM})", missing)

        def copy(model: type[models.Model], owner: str, **changes: str) -> None:
            columns = {f.column: f.column for f in model._meta.fields if f.column} | {"id": "NULL"}
            columns |= {owner: "copy_id", **changes}
            table = model._meta.db_table
            cursor.execute(
                f"INSERT INTO {table} ({', '.join(columns)}) SELECT {', '.join(columns.values())}"
                f" FROM copies CROSS JOIN {table} WHERE {owner} = %s",
                [first.pk.hex],
            )

        copy(Session, "id", room_code="copy_id", dm_token_digest=RANDOM)
        copy(Seat, "session_id", token_digest=RANDOM)
        # One state for each copy. The others would take gigabytes, and no index holds them.
        copy(Entry, "session_id", state=f"CASE id WHEN {first.head_id} THEN state END")
        copy(LoggedEvent, "session_id")


if __name__ == "__main__":
    fill(int(sys.argv[1]))
