"""When an ability applies. Those that follow an event wait until its cause has fully resolved."""

from dataclasses import dataclass
from enum import auto

from rules.engines.smashup.selectors import It, Kind, Minions, Player, Where
from rules.engines.smashup.tree import Node, Word


class Timing(Word):
    AFTER_ITS_ABILITY = auto()
    BEFORE_ITS_ABILITY = auto()


@dataclass(frozen=True)
class Trigger(Node):
    pass


@dataclass(frozen=True)
class Played(Trigger):
    """This card is played."""


@dataclass(frozen=True)
class Ongoing(Trigger):
    """While this card is in play. Its effect is a Bonus, an Unplayable or an Immune."""

    on_turns_of: Player = Player.ANY


@dataclass(frozen=True)
class YourTurn(Trigger):
    """Once in each of your turns: as it starts, or as this card is played in it."""


@dataclass(frozen=True)
class YourTurnEnds(Trigger):
    pass


@dataclass(frozen=True)
class MinionPlayed(Trigger):
    """Names that minion, and its player as Player.THAT. Moving is not playing."""

    at: Where = Where.ANYWHERE
    by: Player = Player.ANY
    timing: Timing = Timing.AFTER_ITS_ABILITY


@dataclass(frozen=True)
class Destroyed(Trigger):
    """Names that minion and its owner. Fires once for each minion."""

    minions: It | Minions


@dataclass(frozen=True)
class WouldBeDestroyed(Trigger):
    """Interrupts, after every WouldAffect."""

    minions: It | Minions


@dataclass(frozen=True)
class Affecting(Trigger):
    """A card destroys, moves or returns a minion, changes its power, or is attached to it.

    Names that minion, and the card's player as Player.THAT.
    """

    minions: It | Minions
    by: Player = Player.ANY
    # None is a card of either kind.
    source: Kind | None = None


@dataclass(frozen=True)
class Affected(Affecting):
    """Fires once for each ability that does it, even if the minion is then gone."""


@dataclass(frozen=True)
class WouldAffect(Affecting):
    """Interrupts before any of the ability's targets is touched."""


@dataclass(frozen=True)
class Scoring(Trigger):
    """Names the base that scores."""

    at: Where = Where.ANYWHERE


@dataclass(frozen=True)
class BeforeScoring(Scoring):
    pass


@dataclass(frozen=True)
class WhenScoring(Scoring):
    """With the places' awards, before the after-scoring window."""


@dataclass(frozen=True)
class AfterScoring(Scoring):
    """While the cards are still on the base."""
