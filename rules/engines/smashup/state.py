"""A game in progress. A hidden card is only its kind's id in a list, so it has no id of its own.

Stored games must keep opening: a new field needs a default.
"""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Final, Literal, Self, TypeAlias

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from rules.engines.core.actors import SeatId
from rules.engines.core.draws import Draws
from rules.engines.smashup.selectors import Kind
from rules.engines.smashup.tree import Node, decode, encode

VERSION: Final = 1

Phase: TypeAlias = Literal["factions", "mulligan", "play", "score", "draw", "end", "over"]
# What a question's options are.
About: TypeAlias = Literal[
    "piece", "base", "player", "faction", "card", "revealed", "trigger", "effect", "play", "consent"
]


@dataclass
class SeatState:
    id: SeatId
    factions: list[str] = field(default_factory=list)
    # Sorted, so that its order tells nothing.
    hand: list[str] = field(default_factory=list)
    # Top first.
    deck: list[str] = field(default_factory=list)
    discard: list[str] = field(default_factory=list)
    vp: int = 0
    # How many of the deck's top cards are face up.
    revealed: int = 0
    forbidden_next_turn: list[Kind] = field(default_factory=list)


@dataclass(frozen=True)
class Piece:
    """A card that has been played. Its `uid` is new each time."""

    uid: str
    card: str
    owner: SeatId
    controller: SeatId
    # Empty while an action resolves unattached.
    base: str = ""
    # The minion that an action is attached to.
    host: str = ""
    # Until the turn ends.
    added_power: int = 0
    named_faction: str = ""


@dataclass(frozen=True)
class Allowance:
    """One play left to the current player."""

    kind: Kind
    # The only base where it is good.
    base: str = ""
    # The piece that it lapses with.
    source: str = ""


@dataclass(frozen=True)
class Scope:
    """What the pronouns of one running ability stand for."""

    card: str = ""
    # A piece's uid, or a base's id.
    this: str = ""
    you: SeatId = ""
    # Where this card was last seen.
    here: str = ""
    # Who chooses, if not you.
    chooser: SeatId = ""
    that_minion: str = ""
    that_card: str = ""
    that_base: str = ""
    that_player: SeatId = ""
    owner: SeatId = ""
    # Numbers this use of the ability, and the one that it answers.
    run: int = 0
    answers_run: int = 0
    # What it allows lasts only while this card stays in play.
    ongoing: bool = False


@dataclass(frozen=True)
class Frame:
    """Work to do. It holds the effect itself, so it outlives a change to its card."""

    step: Annotated[Node, PlainValidator(decode), PlainSerializer(encode)]
    scope: Scope = Scope()
    # Its first question may be declined, which drops it.
    optional: bool = False
    answers: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Play:
    card: str
    # Bases or minions. Empty for an action that is not attached.
    targets: tuple[str, ...] = ()


@dataclass(frozen=True)
class PendingQuestion:
    """What the top frame waits for. Only `options` and `plays` may hold secrets."""

    seat: SeatId
    topic: str
    about: About
    options: tuple[str, ...] = ()
    least: int = 1
    most: int = 1
    # The card or base that asks.
    card: str = ""
    # The piece or base that it is about.
    subject: str = ""
    plays: tuple[Play, ...] = ()
    optional: bool = False
    # Where the answer goes among the frame's.
    key: str = ""


@dataclass
class State:
    draws: Draws
    seats: list[SeatState]
    current: SeatId
    phase: Phase
    turn: int = 0
    bases: list[str] = field(default_factory=list)
    base_deck: list[str] = field(default_factory=list)
    base_discard: list[str] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    # These four last one turn.
    allowances: list[Allowance] = field(default_factory=list)
    forbidden: list[Kind] = field(default_factory=list)
    lowered: dict[str, int] = field(default_factory=dict)
    scored: list[str] = field(default_factory=list)
    scoring: str = ""
    base_winners: list[SeatId] = field(default_factory=list)
    # Top last.
    stack: list[Frame] = field(default_factory=list)
    triggers: list[Frame] = field(default_factory=list)
    question: PendingQuestion | None = None
    # Who has yet to keep or redraw a first hand.
    undecided: list[SeatId] = field(default_factory=list)
    # Counters of public happenings.
    pieces_played: int = 0
    runs: int = 0
    questions_asked: int = 0
    winner: SeatId = ""

    def clone(self) -> Self:
        """A copy that can be changed freely. It shares only what is frozen."""
        twin: Self = _with_own_containers(self)
        twin.seats = [_with_own_containers(seat) for seat in self.seats]
        return twin


def _with_own_containers(record: object) -> Any:
    values = vars(record).items()
    return type(record)(**{k: copy(v) if isinstance(v, list | dict) else v for k, v in values})


def dump(state: State) -> dict[str, Any]:
    return {"version": VERSION, **_adapter().dump_python(state, mode="json")}


def load(stored: Mapping[str, Any]) -> State:
    if stored["version"] != VERSION:
        raise ValueError(f"This release cannot read a state of version {stored['version']}")
    return _adapter().validate_python(dict(stored))


@cache
def _adapter() -> TypeAdapter[State]:
    return TypeAdapter(State)
