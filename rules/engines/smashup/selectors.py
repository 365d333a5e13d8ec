"""The nouns of a card's text: who, where, which cards and how many.

A field left at its default restricts nothing, as an unqualified noun covers both sides.
"""

from dataclasses import dataclass
from enum import auto
from typing import TypeAlias

from rules.engines.smashup.tree import Node, Word


class Kind(Word):
    MINION = auto()
    ACTION = auto()


class Player(Word):
    """A set of players. As the subject of an effect, it means each of them."""

    ANY = auto()
    YOU = auto()
    OTHER = auto()
    # The one whom the trigger, or an enclosing Pick or Each, names.
    THAT = auto()
    # Of the minion that the trigger names.
    OWNER = auto()
    # Of the base that is scoring.
    WINNER = auto()
    WITH_MINION_HERE = auto()


class Where(Word):
    ANYWHERE = auto()
    HERE = auto()
    ELSEWHERE = auto()
    # The base that the trigger or an enclosing Pick names, or the base of the minion they name.
    THAT_BASE = auto()


class It(Word):
    THIS = auto()
    # Lost once it leaves the base where the trigger or Pick found it.
    THAT_MINION = auto()
    # The minion that this card is attached to.
    HOST = auto()


@dataclass(frozen=True)
class Minions(Node):
    at: Where = Where.ANYWHERE
    controller: Player = Player.ANY
    # Strictly less.
    power_below: "Amount | None" = None
    power_at_most: "Amount | None" = None
    # Of the faction that this card's NameFaction named.
    of_named_faction: bool = False
    # Copies of this card, itself included.
    same_name: bool = False


@dataclass(frozen=True)
class Weakest(Node):
    """Those with the lowest power, or none if no other is stronger."""

    among: Minions


@dataclass(frozen=True)
class Actions(Node):
    """Actions that are attached to a base or a minion."""

    controller: Player = Player.ANY


@dataclass(frozen=True)
class Bases(Node):
    with_minion_of: Player | None = None


@dataclass(frozen=True)
class Players(Node):
    among: Player = Player.ANY


@dataclass(frozen=True)
class Revealed(Node):
    """Cards that the enclosing Reveal turned up."""

    kind: Kind


Selector: TypeAlias = It | Minions | Weakest | Actions | Bases | Players | Revealed


@dataclass(frozen=True)
class ChooseOne(Node):
    """Compulsory if there is a candidate, unless it stands under a May."""

    among: Selector


@dataclass(frozen=True)
class ChooseUpTo(Node):
    """None is allowed."""

    count: int
    among: Selector


@dataclass(frozen=True)
class ChooseAny(Node):
    """Any number, none included."""

    among: Selector


@dataclass(frozen=True)
class AtEachBase(Node):
    """The target once for each base as THAT_BASE. All are chosen before any is touched."""

    target: "Target"


# A bare selector means all that it matches.
Target: TypeAlias = Selector | ChooseOne | ChooseUpTo | ChooseAny | AtEachBase


@dataclass(frozen=True)
class Count(Node):
    of: Minions


@dataclass(frozen=True)
class PowerOf(Node):
    """Current power, summed if there are several minions."""

    of: It | Minions


@dataclass(frozen=True)
class Per(Node):
    """`amount` for every full `every` of a quantity."""

    amount: int
    of: Count | PowerOf
    every: int = 1


@dataclass(frozen=True)
class WholeHand(Node):
    """As many cards as the player holds."""


Amount: TypeAlias = int | Count | PowerOf | Per
