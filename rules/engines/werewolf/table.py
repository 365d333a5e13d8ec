"""The shapes of `View.table`. A viewer's shape has no field for what it may not know."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import Wording
from rules.engines.werewolf.facts import Signal
from rules.engines.werewolf.state import Count


@dataclass(frozen=True, slots=True)
class Mark:
    id: str
    label: Wording


@dataclass(frozen=True, slots=True)
class RoleBadge:
    id: str
    name: Wording
    team: str


@dataclass(frozen=True, slots=True)
class Vote:
    # None is an abstention.
    target: SeatId | None
    label: Wording


@dataclass(frozen=True, slots=True)
class SeatView:
    id: SeatId
    alive: bool
    role: RoleBadge | None
    # Where false, a phone shows the role only while held, like the secret marks.
    role_is_public: bool
    marks: tuple[Mark, ...]
    secret_marks: tuple[Mark, ...]
    vote: Vote | None


@dataclass(frozen=True, slots=True)
class BoardEntry:
    id: str
    name: Wording
    team: str
    team_label: Wording
    count: int
    rules: Wording


@dataclass(frozen=True, slots=True)
class Me:
    seat: SeatId
    alive: bool
    role: str
    name: Wording
    team: str
    team_label: Wording
    rules: Wording
    learned: tuple[Wording, ...]


@dataclass(frozen=True, slots=True)
class StepView:
    roles: tuple[str, ...]
    names: tuple[Wording, ...]
    # The living holders of those roles.
    seats: tuple[SeatId, ...]
    current: bool
    done: bool
    # The step is being called for show: nobody in it has a move.
    idle: bool


@dataclass(frozen=True, slots=True)
class SpeakingOrder:
    spoken: tuple[SeatId, ...]
    current: SeatId
    # The next speaker first.
    waiting: tuple[SeatId, ...]


@dataclass(frozen=True, slots=True)
class PollView:
    round: int
    kind: str
    label: Wording
    counts: tuple[Count, ...]


@dataclass(frozen=True, slots=True)
class Table:
    round: int
    seats: tuple[SeatView, ...]
    board: tuple[BoardEntry, ...]
    # None for the DM and the big screen.
    me: Me | None
    # None but during speeches.
    speaking: SpeakingOrder | None = field(default=None, kw_only=True)
    # Every finished vote, oldest first.
    polls: tuple[PollView, ...] = field(default=(), kw_only=True)


@dataclass(frozen=True, slots=True)
class TableWithRoleStates(Table):
    roleStates: Mapping[str, tuple[SeatId, ...]]


@dataclass(frozen=True, slots=True)
class DmTable(TableWithRoleStates):
    # Empty by day.
    steps: tuple[StepView, ...]
    signals: tuple[Signal, ...]
