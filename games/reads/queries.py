"""The queries every move makes, in SQL: the ORM takes longer to write them than to run them."""

import json
from typing import Any
from uuid import UUID

from django.db import connection

from games.cache import process_cache
from games.models import Job, LoggedEvent, Seat, Session

EVENT_BYTES = 900


def session(session_id: UUID, *, lock: bool) -> Session | None:
    locking = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    sql = f"SELECT * FROM games_session WHERE id = %s{locking}"
    return next(iter(Session.objects.raw(sql, [_stored(session_id)])), None)


def seats(session_id: UUID) -> list[Seat]:
    sql = "SELECT * FROM games_seat WHERE session_id = %s ORDER BY position"
    return list(Seat.objects.raw(sql, [_stored(session_id)]))


def state_text(entry_id: int) -> str | None:
    found = _select("SELECT state FROM games_entry WHERE id = %s", entry_id)
    return found[0][0] if found else None


def requests_made_with(session_id: UUID, retry_key: str) -> list[str]:
    sql = "SELECT request_digest FROM games_entry WHERE session_id = %s AND retry_key = %s"
    return [digest for (digest,) in _select(sql, _stored(session_id), retry_key)]


def first_job(session_id: UUID, kind: Job.Kind) -> tuple[int, str] | None:
    """Its id and key."""
    sql = "SELECT id, key FROM games_job WHERE session_id = %s AND kind = %s ORDER BY id LIMIT 1"
    return next(iter(_select(sql, _stored(session_id), kind.value)), None)


def last_events(session_id: UUID, public_count: int) -> list[LoggedEvent]:
    """The last so many public events, and the private ones since the first of them.

    They are shared with other readers, and have no ids.
    """
    sql = """
        SELECT id, kind, data, public, seats, off_record FROM games_loggedevent
        WHERE session_id = %s AND public IN (TRUE, FALSE) AND NOT undone AND id >= COALESCE((
            SELECT id FROM games_loggedevent WHERE session_id = %s AND public = TRUE AND NOT undone
            ORDER BY id DESC LIMIT 1 OFFSET %s
        ), 0)
    """
    stored = _stored(session_id)
    rows = [row[1:] for row in sorted(_select(sql, stored, stored, public_count - 1))]
    return [
        process_cache.get(row)
        or process_cache.keep(row, _event(*row), EVENT_BYTES + 4 * len(row[1]))
        for row in rows
    ]


def _event(kind: str, data: str, public: int, seats: str, off_record: int) -> LoggedEvent:
    return LoggedEvent(
        kind=kind,
        data=json.loads(data),
        public=bool(public),
        seats=json.loads(seats),
        off_record=bool(off_record),
    )


def _select(sql: str, *parameters: Any) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        found: list[Any] = cursor.fetchall()
        return found


def _stored(session_id: UUID) -> Any:
    return Session._meta.pk.get_db_prep_value(session_id, connection)
