"""What roles and stages add to views. Like an event, each fact names its audience."""

from typing import TypeAlias

from rules.engines.core.actors import SeatId
from rules.engines.core.events import Audience
from rules.engines.core.values import record
from rules.engines.core.wording import Wording


@record
class Marked:
    """A badge on a seat."""

    seat: SeatId
    id: str
    label: Wording
    audience: Audience


@record
class RoleKnown:
    seat: SeatId
    audience: Audience


@record
class Learned:
    """A line under a seat's own card."""

    line: Wording
    audience: Audience


@record
class Listed:
    """Seats under a key of `roleStates`. A viewer's own list hides other lists of that key."""

    key: str
    seats: tuple[SeatId, ...]
    owner: SeatId
    audience: Audience
    # What people call the list. Programs know it by its key.
    label: Wording = ""


Fact: TypeAlias = Marked | RoleKnown | Learned | Listed


@record
class Signal:
    """Something for the DM to show in silence, at a table with no phones."""

    to: tuple[SeatId, ...]
    text: Wording
