"""The protocol between the host and a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Any, ClassVar, Generic, TypeVar

from rules.engines.core.actors import SYSTEM, Actor, SeatId, Viewer
from rules.engines.core.events import Audience, Event
from rules.engines.core.fields import Choice
from rules.engines.core.options import Options
from rules.engines.core.prompts import Move, Prompt, find_action, out_of_turn
from rules.engines.core.values import record
from rules.engines.core.wording import Who, Wording, _

S = TypeVar("S")


@record
class Place:
    """A seat as anyone may see it before the deal."""

    id: SeatId
    label: Wording
    blurb: Wording = ""
    # The lobby starts with the computer in this seat.
    for_ai: bool = False


@record
class LineupEntry:
    """One kind of card in the deck, as anyone may read it before the deal."""

    id: str
    name: Wording
    count: int
    side: Wording
    rules: Wording


@record
class Step(Generic[S]):
    """The state and events after a move. Talk leaves the state equal, so undo skips it."""

    state: S
    events: Sequence[Event]


@record
class SecretSteps:
    """A run of steps, such as a night, whose length must not say who had a move in it."""

    # The kind of public event that opens such a run. The next public event closes it.
    opened_by: str
    # The time that a seat is allowed for one step.
    seconds: int


@record
class Due:
    """A move that the host makes as SYSTEM, on a worker, `delay` seconds after `key` appears."""

    key: str
    move: Move
    delay: float
    # Set if the move stands in for one of these steps.
    stands_in_for: SecretSteps | None = None


@record
class Timer:
    """A countdown that starts when `key` appears. Running out only signals."""

    key: str
    seconds: int
    audience: Audience
    # Where seats share this countdown in turn: the present seat's own, for a table with no DM.
    own: "Timer | None" = None


@record
class SecretQuestion:
    """A question that nobody must be seen to answer. All of this is public."""

    # Stays the same until someone answers in the open.
    key: str
    seats: tuple[SeatId, ...]
    # The most seats that could have an answer. They answer one at a time, in `seconds` each.
    turns: int
    seconds: int


@record
class Award:
    id: str
    label: Wording
    seats: tuple[SeatId, ...]

    @property
    def line(self) -> Wording:
        return _("%(award)s: %(seats)s", award=self.label, seats=tuple(map(Who, self.seats)))


@record
class Result:
    winner: str
    reason: str
    headline: Wording
    winning_seats: tuple[SeatId, ...]
    awards: tuple[Award, ...] = field(default=(), kw_only=True)

    @property
    def is_void(self) -> bool:
        return self.winner == "nobody" and self.reason.startswith("void")

    def points_of(self, seat: SeatId) -> int | None:
        """What the game itself gives the seat. None leaves it to the host's points for a win."""
        return None


@record
class SeatRecord:
    """What a season keeps of one seat in an ended game. Whether it won is in the `Result`."""

    seat: SeatId
    side: str
    side_label: Wording
    role: str
    role_label: Wording
    # Ids from the engine's `awards` and `penalties`, one item for each time given.
    awards: tuple[str, ...] = ()
    penalties: tuple[str, ...] = ()
    # A personal loss, even if its side has won.
    forfeits: bool = False


@record
class View:
    """What one viewer may know. `table` is the game's own part: dataclasses, JSON and wordings."""

    phase: str
    phase_label: Wording
    result: Result | None
    table: object
    # "night" dims the pages.
    mood: str = "day"
    # For the DM alone: what to say now.
    cue: tuple[Wording, ...] = ()
    # For the DM alone: what the cue ends by asking.
    secret_question: SecretQuestion | None = None
    # For the DM alone: the seats that each of a night cue's calls wakes.
    wakes: tuple[tuple[SeatId, ...], ...] = ()


class Engine(ABC, Generic[S]):
    """One game's rules, bound to the content frozen into a session.

    Content is plain JSON whose "options" key fits `options_type`. No method changes a state
    that it is given.
    """

    id: ClassVar[str]
    name: ClassVar[Wording]
    options_type: ClassVar[type[Options]]
    # With no DM, whether a next step waits until the players say that they are ready.
    waits_for_people: ClassVar[bool] = False
    # The kinds of event that seats may add without limit. An AI seat is shown only the latest.
    chatter: ClassVar[tuple[str, ...]] = ()
    # The kinds in which seats speak in turn. An AI seat is shown more, and chatter displaces none.
    speeches: ClassVar[tuple[str, ...]] = ()
    # If its view holds all that matters, an AI seat is shown only the end of the log.
    needs_old_events: ClassVar[bool] = True
    # The slots of extras that players call out, which the DM enters even for a seat with a phone.
    called_out: ClassVar[tuple[str, ...]] = ()
    # Whether its cues can be read out as they stand, by a machine.
    can_be_narrated: ClassVar[bool] = False
    # What a season can give points for: labels, by the ids that `records` uses.
    sides: ClassVar[Mapping[str, Wording]]
    awards: ClassVar[Mapping[str, Wording]] = {}
    penalties: ClassVar[Mapping[str, Wording]] = {}

    @abstractmethod
    def __init__(self, content: Mapping[str, Any]) -> None:
        """Raises Refused for content that cannot be played."""

    @abstractmethod
    def places(self) -> Sequence[Place]: ...

    def deck(self) -> Sequence[Choice]:
        """One card a seat, in a game that deals them. Public, so never in the order dealt."""
        return ()

    def lineup(self) -> Sequence[LineupEntry]:
        """The deck's cards with their rules, for the lobby."""
        return ()

    def language(self) -> str | None:
        """The language of the content's own text, if it has one: "zh-hans" or "en"."""
        return None

    def option_matters(self, name: str) -> bool:
        """Whether the lobby should offer the option with this field name."""
        return True

    @abstractmethod
    def setup(self, seed: str, deal: Sequence[str] | None = None) -> Step[S]:
        """Start a game. `deal` gives the deck's cards in seat order, in place of a shuffle."""

    @abstractmethod
    def prompts(self, state: S) -> Sequence[Prompt]:
        """The moves owed, each of which brings the end closer.

        The DM has one, the next step, exactly when the game is running and no seat has any.
        """

    def owed_by(self, state: S, actor: Actor) -> list[Prompt]:
        return [prompt for prompt in self.prompts(state) if prompt.actor == actor]

    @abstractmethod
    def extras(self, state: S, actor: Actor) -> Sequence[Prompt]:
        """What this actor may do but need not: talk, clues, corrections, forcing a step."""

    def apply(self, state: S, actor: Actor, move: Move) -> Step[S]:
        """The state after a move. Raises Refused."""
        if actor == SYSTEM:
            due = self.due(state)
            if due is None or due.move != move:
                raise out_of_turn()
            return self.play(state, actor, move)
        if found := find_action(self.owed_by(state, actor), move.type):
            return self.play_owed(state, actor, found[1].check(move.data))
        if found := find_action(self.extras(state, actor), move.type):
            return self.play(state, actor, found[1].check(move.data))
        raise out_of_turn()

    def play_owed(self, state: S, actor: Actor, move: Move) -> Step[S]:
        """`play` for a move from `prompts`. Override it to treat those apart from the extras."""
        return self.play(state, actor, move)

    @abstractmethod
    def play(self, state: S, actor: Actor, move: Move) -> Step[S]:
        """Carry out a move that `apply` has checked."""

    def due(self, state: S) -> Due | None:
        return None

    def timer(self, state: S) -> Timer | None:
        return None

    @abstractmethod
    def result(self, state: S) -> Result | None: ...

    @abstractmethod
    def records(self, state: S) -> Sequence[SeatRecord]:
        """One for each seat of an ended game, in seat order."""

    @abstractmethod
    def winning_side(self, state: S) -> Choice:
        """Who has won an ended game, in words that are the same whenever they win."""

    @abstractmethod
    def view(self, state: S, viewer: Viewer) -> View:
        """Built upward from what the viewer may know, never by stripping a copy of the state."""

    def narrated(self, state: S, cue: tuple[Wording, ...]) -> tuple[Wording, ...]:
        """The DM's cue as a machine says it, which has no hands, sees none and hears no answer."""
        return cue

    def voice(self, state: S, seat: SeatId) -> Sequence[str]:
        """Sample speech that the computer in this seat may read, beyond its view."""
        return ()

    @abstractmethod
    def describe(self, event: Event) -> Wording:
        """An event's line in the log, from its data and from content its audience may know."""

    @abstractmethod
    def dump(self, state: S) -> dict[str, Any]:
        """The state as plain JSON, with a "version"."""

    @abstractmethod
    def upgrade(self, stored: Mapping[str, Any]) -> S:
        """Read what `dump` wrote, in this release or an earlier one."""
