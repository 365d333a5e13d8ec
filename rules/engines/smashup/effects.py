"""The verbs of a card's text. Each does as much as it can, and is compulsory outside a May."""

from dataclasses import dataclass
from enum import auto

from rules.engines.smashup.selectors import (
    Amount,
    Bases,
    It,
    Kind,
    Minions,
    Player,
    Players,
    Target,
    Where,
    WholeHand,
)
from rules.engines.smashup.tree import Node, Word


class Destination(Word):
    # Chosen for each minion.
    ANOTHER_BASE = auto()
    # Chosen once for them all.
    ONE_OTHER_BASE = auto()
    SCORING_BASE = auto()


@dataclass(frozen=True)
class Effect(Node):
    pass


# Joining effects


@dataclass(frozen=True)
class Steps(Effect):
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class May(Effect):
    """Always asks, even with a single candidate."""

    effect: Effect


@dataclass(frozen=True)
class OneOf(Effect):
    """The player chooses among effects of different kinds."""

    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class If(Effect):
    minion: It
    is_among: Minions
    then: Effect


@dataclass(frozen=True)
class Pick(Effect):
    """Choose one, which `then` calls THAT_MINION, THAT_BASE or Player.THAT."""

    among: Minions | Bases | Players
    then: Effect


@dataclass(frozen=True)
class Each(Effect):
    """Each player in turn is Player.THAT, and makes the effect's choices."""

    who: Player
    effect: Effect


@dataclass(frozen=True)
class NameFaction(Effect):
    pass


# Cards in play


@dataclass(frozen=True)
class Destroy(Effect):
    target: Target


@dataclass(frozen=True)
class Move(Effect):
    target: Target
    to: Destination = Destination.ANOTHER_BASE


@dataclass(frozen=True)
class ReturnToHand(Effect):
    target: Target


@dataclass(frozen=True)
class AddPower(Effect):
    """For this turn, to the minions that match now. A lasting change is a Bonus."""

    target: Target
    amount: Amount


@dataclass(frozen=True)
class LowerBreakpoint(Effect):
    """For this turn."""

    at: Where
    amount: Amount


# Under WouldAffect and WouldBeDestroyed


@dataclass(frozen=True)
class Cancel(Effect):
    """The interrupted card does nothing more to any target, but still destroys itself."""


@dataclass(frozen=True)
class Prevent(Effect):
    """That minion alone is spared."""


@dataclass(frozen=True)
class Instead(Effect):
    """That minion is spared, and the effect happens."""

    effect: Effect


# Under Ongoing


@dataclass(frozen=True)
class Bonus(Effect):
    minions: It | Minions
    amount: Amount


@dataclass(frozen=True)
class Unplayable(Effect):
    """Minions cannot be played there. They can still be moved there."""

    at: Where
    of_named_faction: bool = False
    by: Player = Player.ANY


@dataclass(frozen=True)
class Immune(Effect):
    minions: It | Minions
    by: Player = Player.ANY
    source: Kind | None = None


# Limits and points


@dataclass(frozen=True)
class ExtraPlay(Effect):
    """An allowance, so it needs no May. One given under YourTurn lapses if this card leaves."""

    kind: Kind
    count: int = 1
    at: Where = Where.ANYWHERE


@dataclass(frozen=True)
class Forbid(Effect):
    """In their next turn the player cannot play that kind of card, extras and Specials included."""

    kind: Kind
    who: Player


@dataclass(frozen=True)
class PlayFromHand(Effect):
    """Under BeforeScoring or AfterScoring, makes this card a Special of that window."""


@dataclass(frozen=True)
class GainPoints(Effect):
    amount: Amount
    who: Player = Player.YOU


# Hands and decks


@dataclass(frozen=True)
class Draw(Effect):
    count: Amount
    who: Player = Player.YOU


@dataclass(frozen=True)
class Discard(Effect):
    """From the hand. Whoever discards chooses, unless it is at random."""

    count: int | WholeHand
    who: Player = Player.YOU
    at_random: bool = False


@dataclass(frozen=True)
class Reveal(Effect):
    """Everyone sees the top cards of a deck. Those that `then` leaves stay on top."""

    count: int
    who: Player
    then: Effect


@dataclass(frozen=True)
class TakeIntoHand(Effect):
    target: Target


@dataclass(frozen=True)
class PlayAsExtra(Effect):
    """A revealed card, at once. It is yours while in play, and leaves play to its owner."""

    target: Target


@dataclass(frozen=True)
class ReorderRest(Effect):
    """Put your remaining revealed cards back in an order that only you know."""


@dataclass(frozen=True)
class Search(Effect):
    """Find one card in your deck, show it, and take it into your hand."""

    kind: Kind


@dataclass(frozen=True)
class ShuffleDeck(Effect):
    with_hand: bool = False


@dataclass(frozen=True)
class PutUnderDeck(Effect):
    """The minion that Destroyed names goes from its owner's discard pile to the deck's bottom."""
