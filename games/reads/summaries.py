"""Tables in brief, for a host's list and for webhooks: who sits where, and how each ended.

The result is read from the stored state, as a view's is, so it is right for a game of any release.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any
from uuid import UUID

from django.db.models import TextField
from django.db.models.functions import Cast

from games.cache import process_cache
from games.models import Content, Entry, MetadataItem, Seat, Session
from games.reads.table import Table, seat_name
from games.registry import GAMES
from games.tokens import digest
from rules.common.translation import to_json, word
from rules.engines.core.engine import Engine, Place, Result
from rules.engines.core.wording import Bilingual

# Roughly what a cached seat takes, with its share of the result.
BYTES_A_SEAT = 1500

Outline = tuple[Sequence[Place], Result | None]


def public_summary(table: Table) -> dict[str, Any]:
    """Only what the big screen's view has, in the active language."""
    has_ended = table.session.status == Session.Status.ENDED
    result = table.engine.result(table.state) if has_ended else None
    return _public(table.session, table.seats.values(), (table.places, result))


def session_rows(sessions: Sequence[Session]) -> list[dict[str, Any]]:
    """For their host, in the active language. At most four queries, however many there are."""
    seats = defaultdict(list)
    for seat in Seat.objects.filter(session__in=sessions).only("session", "name", "is_ai"):
        seats[seat.session_id].append(seat)
    metadata = metadata_of(sessions)
    return [
        _public(session, seats[session.id], outline)
        | {
            "room_code": session.room_code,
            "listing": session.source,
            "auto_host": session.auto_host,
            "evening": session.evening,
            "created_at": session.created_at,
            "ended_at": session.ended_at,
            "metadata": metadata[session.id],
        }
        for session, outline in zip(sessions, _outlines(sessions), strict=True)
    ]


def metadata_of(sessions: Sequence[Session]) -> dict[UUID, dict[str, str]]:
    found: dict[UUID, dict[str, str]] = {session.id: {} for session in sessions}
    items = MetadataItem.objects.filter(session__in=sessions).order_by("pk")
    for session_id, key, value in items.values_list("session", "key", "value"):
        found[session_id][key] = value
    return found


def _public(session: Session, seats: Iterable[Seat], outline: Outline) -> dict[str, Any]:
    places, result = outline
    # Not strict: an unlocked read can straddle a change of board.
    seated = list(zip(places, seats, strict=False))
    names = {place.id: word(seat_name(place, seat.name)) for place, seat in seated}
    return {
        "id": str(session.id),
        "game": session.game,
        "title": word(Bilingual(session.title_zh, session.title_en)),
        "status": session.status,
        "number": session.number,
        "players": [
            {"id": place.id, "label": word(place.label), "name": seat.name, "ai": seat.is_ai}
            for place, seat in seated
        ],
        "result": to_json(result, names),
    }


def _outlines(sessions: Sequence[Session]) -> Iterator[Outline]:
    """Makes engines of its own, so that a page of old games pushes no running game's out."""
    heads = [s.head_id for s in sessions if s.head_id and s.status == Session.Status.ENDED]
    texts = Entry.objects.filter(pk__in=heads).annotate(text=Cast("state", TextField()))
    endings: dict[int | None, str] = dict(texts.values_list("pk", "text"))
    keys = [("outline", s.content_id, digest(endings.get(s.head_id, ""))) for s in sessions]
    known = {key: outline for key in keys if (outline := process_cache.get(key))}
    contents = Content.objects.in_bulk({key[1] for key in keys if key not in known})

    @cache
    def engine_of(content: Content) -> Engine[Any]:
        return GAMES[content.game].engine(content.data)

    for session, key in zip(sessions, keys, strict=True):
        if key not in known and session.content_id in contents:
            engine, text = engine_of(contents[session.content_id]), endings.get(session.head_id)
            result = engine.result(engine.upgrade(json.loads(text))) if text else None
            places = tuple(engine.places())
            known[key] = process_cache.keep(key, (places, result), BYTES_A_SEAT * len(places))
        # A table may have been pruned in the middle of this read.
        yield known.get(key, ((), None))
