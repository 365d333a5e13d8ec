"""The game's own work, which shares the stack with cards' effects and is stored the same way."""

from dataclasses import dataclass
from enum import auto

from rules.engines.smashup.selectors import Kind
from rules.engines.smashup.tree import Node, Word
from rules.engines.smashup.triggers import Scoring


@dataclass(frozen=True)
class Flow(Node):
    """A step of the turn. Waiting triggers resolve before it."""


@dataclass(frozen=True)
class PickFaction(Flow):
    seat: str


@dataclass(frozen=True)
class DealHands(Flow):
    pass


@dataclass(frozen=True)
class StartTurn(Flow):
    seat: str


@dataclass(frozen=True)
class PlayCards(Flow):
    pass


@dataclass(frozen=True)
class ScoreBases(Flow):
    pass


@dataclass(frozen=True)
class OpenWindow(Flow):
    window: Scoring


@dataclass(frozen=True)
class OfferSpecial(Flow):
    window: Scoring
    seat: str
    passes: int = 0


@dataclass(frozen=True)
class AwardPlaces(Flow):
    pass


@dataclass(frozen=True)
class ReplaceBase(Flow):
    pass


@dataclass(frozen=True)
class DrawForTurn(Flow):
    pass


@dataclass(frozen=True)
class KeepHandLimit(Flow):
    pass


@dataclass(frozen=True)
class EndTurn(Flow):
    pass


@dataclass(frozen=True)
class PassTurn(Flow):
    pass


@dataclass(frozen=True)
class NextTrigger(Node):
    pass


@dataclass(frozen=True)
class PlayAtOnce(Node):
    """An extra play outside its player's play phase, which is used now or lost."""

    kind: Kind
    base: str = ""


@dataclass(frozen=True)
class PutAway(Node):
    """Discard an action that has resolved, unless it is attached by now."""

    piece: str


@dataclass(frozen=True)
class Conceal(Node):
    pass


class How(Word):
    DESTROY = auto()
    MOVE = auto()
    RETURN = auto()
    ADD_POWER = auto()
    ATTACH = auto()


@dataclass(frozen=True)
class Hit(Node):
    """Minions about to be affected all at once, when every interrupt has been heard."""

    how: How
    targets: tuple[str, ...]
    # For a move, one base a target.
    destinations: tuple[str, ...] = ()
    amount: int = 0
    heard: tuple[str, ...] = ()
    spared: tuple[str, ...] = ()
