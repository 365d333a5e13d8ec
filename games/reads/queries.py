"""The queries every move makes, in SQL: the ORM takes longer to write them than to run them."""

import json
from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

from django.db import connection

from games.cache import process_cache
from games.models import HOST_EVENTS, Job, LoggedEvent, Seat, Session
from games.rows import load, select
from rules.common.fields import JSONText

EVENT_BYTES = 900


def session(session_id: UUID, *, lock: bool) -> Session | None:
    locking = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    return next(iter(load(Session, f"id = %s{locking}", _stored(session_id))), None)


def seats(session_id: UUID) -> list[Seat]:
    return load(Seat, "session_id = %s ORDER BY position", _stored(session_id))


def state_text(entry_id: int) -> str | None:
    found = select("SELECT state FROM games_entry WHERE id = %s", entry_id)
    return found[0][0] if found else None


def requests_made_with(session_id: UUID, retry_key: str) -> list[str]:
    sql = "SELECT request_digest FROM games_entry WHERE session_id = %s AND retry_key = %s"
    return [digest for (digest,) in select(sql, _stored(session_id), retry_key)]


def first_job(session_id: UUID, kind: Job.Kind) -> tuple[int, str] | None:
    """Its id and key."""
    sql = "SELECT id, key FROM games_job WHERE session_id = %s AND kind = %s ORDER BY id LIMIT 1"
    return next(iter(select(sql, _stored(session_id), kind.value)), None)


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
    return _shared_events(select(sql, stored, stored, public_count - 1))


def events_for_a_bot(
    session_id: UUID, seat: str, limits: Sequence[tuple[Sequence[str], int]]
) -> list[LoggedEvent]:
    """The engine's events that the seat saw, with only so many of each group of kinds in `limits`.

    Older talk is not even scanned. As in `last_events`, the rows are shared and have no ids.
    """
    seen = """
        SELECT id, kind, data, public, seats, off_record FROM games_loggedevent
        WHERE session_id = %s AND NOT undone AND (public OR REPLACE(seats, %s, '') <> seats)
    """
    who = _stored(session_id), JSONText.of(seat)
    talk: list[Any] = []
    latest = f"{seen} AND kind = %s AND id > %s ORDER BY id DESC LIMIT %s"
    for kinds, lines in limits:
        group: list[Any] = []
        for kind in kinds:
            oldest = group[0][0] if len(group) == lines else 0
            group = sorted(group + select(latest, *who, kind, oldest, lines))[-lines:]
        talk += group
    left_out = {*HOST_EVENTS, *(kind for kinds, _lines in limits for kind in kinds)}
    others = [kind for kind in _event_kinds(session_id) if kind not in left_out]
    blanks = ", ".join(["%s"] * len(others))
    rest = select(f"{seen} AND kind IN ({blanks})", *who, *others) if others else []
    return _shared_events(talk + rest)


def _event_kinds(session_id: UUID) -> list[str]:
    """Hops along the index from one kind to the next. DISTINCT would read every event."""
    sql = """
        WITH RECURSIVE kinds (kind) AS (
            SELECT MIN(kind) FROM games_loggedevent WHERE session_id = %s
            UNION ALL
            SELECT (
                SELECT MIN(later.kind) FROM games_loggedevent later
                WHERE later.session_id = %s AND later.kind > kinds.kind
            ) FROM kinds WHERE kind IS NOT NULL
        )
        SELECT kind FROM kinds WHERE kind IS NOT NULL
    """
    stored = _stored(session_id)
    return [kind for (kind,) in select(sql, stored, stored)]


def _shared_events(found: Iterable[Any]) -> list[LoggedEvent]:
    rows = [row[1:] for row in sorted(found)]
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


def _stored(session_id: UUID | str) -> str:
    """SQLite keeps it in this form, and PostgreSQL reads it too."""
    return (session_id if isinstance(session_id, UUID) else UUID(session_id)).hex
