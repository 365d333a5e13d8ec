"""Finding a table by its room code, and how long it is open to those with no token."""

from datetime import datetime, timedelta
from uuid import UUID

from games.models import Session
from games.reads.access import NoAccess
from rules.engines.core.wording import _
from rules.text.normalising import narrowed

OPEN_AFTER_PLAY = timedelta(hours=6)
# Long enough to set a table up the day before, and not a whole number of days, which would close it
# just as a daily game's players arrive.
LOBBY_STAYS_OPEN = timedelta(hours=36)
ROOM_CLOSED = _(
    "This room has closed, since nobody has played here for hours. Ask the DM for today's code."
)


class RoomClosed(NoAccess):
    """The table now opens only to its seats and its DM."""


def tidy_code(typed: str) -> str:
    return "".join(filter(str.isalnum, narrowed(typed))).upper()


def session_with_code(typed: str) -> UUID | None:
    return Session.objects.filter(room_code=tidy_code(typed)).values_list("id", flat=True).first()


def closing_time(session: Session) -> datetime | None:
    """When the room code stops working.

    A game that is never finished counts from its last move: it may have stopped in the reveal.
    A lobby counts from when it was made, came back from a deal, or was opened again.
    """
    if session.head_id is None:
        latest = session.entries.filter(number=session.entry_count)
        used_at = session.entry_count and latest.values_list("created_at", flat=True).first()
        return (used_at or session.created_at) + LOBBY_STAYS_OPEN
    if session.status == Session.Status.ENDED:
        last = session.entries.filter(pk=session.head_id)
    else:
        last = session.entries.filter(number=session.entry_count)
    played_at = last.values_list("created_at", flat=True).first()
    return played_at + OPEN_AFTER_PLAY if played_at else None
