"""Copies the site's first session, with its seats, entries and events, until it has N."""

import os
import sys
import uuid

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from django.db import transaction  # noqa: E402

from games.models import Session  # noqa: E402


@transaction.atomic
def fill(count: int) -> None:
    session = Session.objects.earliest("created_at")
    seats, entries = list(session.seats.all()), list(session.entries.order_by("number"))
    events = list(session.events.select_related("entry"))
    places = [event.entry.number - 1 for event in events]
    for number in range(Session.objects.count(), count):
        session.pk, session.room_code, session.head = uuid.uuid4(), f"-{number}", None
        session.dm_token_digest = uuid.uuid4().hex
        session.save(force_insert=True)
        for seat in seats:
            seat.token_digest = uuid.uuid4().hex
        for rows in (seats, entries, events):
            for row in rows:
                row.pk, row.session_id = None, session.pk
            if rows is events:
                for event, place in zip(events, places, strict=True):
                    event.entry = entries[place]
            type(rows[0]).objects.bulk_create(rows)


if __name__ == "__main__":
    fill(int(sys.argv[1]))
