"""Playing again: a new table with the same people in the same seats, whose tokens still hold."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from games.models import Seat, Session
from games.reads.access import Access
from games.reads.narration import Narration
from games.reads.summaries import metadata_of
from games.reads.table import Table
from games.registry import GAMES
from games.services import journal, scoring, sessions
from games.webhooks import events as webhooks
from rules.engines.core.actors import DM
from rules.engines.core.wording import Refused, _

TABLE_FIELDS = (
    "host_id",
    "dm_token_digest",
    "game",
    "source",
    "title_zh",
    "title_en",
    "content_id",
    "auto_host",
    "pace",
    "language",
    "approve_lines",
)
SEAT_FIELDS = ("position", "person", "name", "token_digest", "invite_digest", "phone", "is_ai")


@dataclass(frozen=True)
class NextGame:
    id: UUID
    # False for a repeat, which changes nothing.
    created: bool


def play_again(access: Access, request: Mapping[str, Any] | None = None) -> NextGame:
    """Open the next game's lobby.

    `request` may give other `options`, or other content as the body of `POST sessions/` does.
    """
    request = request or {}
    with journal.writing(access.session_id) as table:
        if access.holder != DM:
            raise Refused(_("Only the DM can start the next game"), code="not-your-seat")
        game = request.get("game", table.session.game)
        if table.next_game:
            # A repeat changes nothing, but is refused for options that no table could have.
            if game in GAMES:
                GAMES[game].engine.options_type.read(request.get("options") or {})
            return NextGame(table.next_game, created=False)
        if table.session.status != Session.Status.ENDED:
            raise Refused(_("This game has not ended yet"), code="not-your-move")
        # A game that ended under an earlier release has no scores yet.
        scoring.follow(table)
        new_id = _copy(table)
        if request.keys() - {"options"}:
            sessions.change_content(new_id, game, request)
        elif request:
            sessions.set_options(new_id, request["options"])
        webhooks.table_opened(new_id)
        return NextGame(new_id, created=True)


def _copy(table: Table) -> UUID:
    old = table.session
    old.evening = old.evening or old.id
    new = Session.objects.create(
        **{field: getattr(old, field) for field in TABLE_FIELDS},
        room_code=sessions.unused_room_code(),
        evening=old.evening,
        number=old.number + 1,
        narration=None if table.narration is None else Narration().model_dump(),
    )
    Seat.objects.bulk_create(
        Seat(session=new, **{field: getattr(seat, field) for field in SEAT_FIELDS})
        for seat in table.seats.values()
    )
    sessions.attach_metadata(new.id, metadata_of([old])[old.id])
    # A code that is still on show works once, and so only at the new table.
    old.seats.update(invite_digest="")
    return new.id
