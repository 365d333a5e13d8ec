"""The causes of death, and which of a night's attacks get past the protections."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final

from rules.engines.core.actors import SeatId

# Causes of death that more than one role's rules speak of.
WOLF_KILL: Final = "wolf_kill"
VIGILANTE_KILL: Final = "vigilante_kill"
WITCH_POISON: Final = "witch_poison"
NIGHT_ATTACK: Final = "night_attack"
LOVER_DEATH: Final = "lover_death"
CHARM_DEATH: Final = "charm_death"
CHECK_DEATH: Final = "check_death"
DREAM_DEATH: Final = "dream_death"
DREAM_LINK: Final = "dream_link"
HUNT_DEATH: Final = "demon_hunt"
DANCE_DEATH: Final = "dance_death"
LAST_NIGHT: Final = "last_night_over"
EXECUTION: Final = "execution"
CORRECTION: Final = "correction"
# Any one of these takes a dying shot away, as poison does.
NO_SHOT: Final = frozenset(
    {CHARM_DEATH, CHECK_DEATH, DREAM_DEATH, DREAM_LINK, HUNT_DEATH, DANCE_DEATH}
)
# In the order that one protection meets them.
ORDINARY_ATTACKS: Final = (WOLF_KILL, NIGHT_ATTACK, VIGILANTE_KILL)


@dataclass(frozen=True, slots=True)
class Attack:
    target: SeatId
    cause: str
    # Who made it, filled in when the night is settled.
    by: SeatId | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Shield:
    """Stops one attack on its target: the first of `stops` that is there."""

    target: SeatId
    stops: tuple[str, ...]
    # A cure is used after every protection.
    is_cure: bool = False
    # With a cure on the same seat, the attack that was cured lands after all.
    spoils_cure: bool = False
    # Stops every attack of those kinds, and nothing spoils it.
    is_wall: bool = False


def landing(attacks: Iterable[Attack], shields: Iterable[Shield]) -> list[Attack]:
    ordered = sorted(shields, key=lambda shield: shield.is_cure)
    walled = {(wall.target, cause) for wall in ordered if wall.is_wall for cause in wall.stops}
    made = [attack for attack in attacks if (attack.target, attack.cause) not in walled]
    left = list(made)
    for shield in ordered:
        stoppable = (Attack(shield.target, cause) for cause in shield.stops)
        if stopped := next((attack for attack in stoppable if attack in left), None):
            left.remove(stopped)
    spoiled = [shield.target for shield in ordered if shield.spoils_cure]
    for cure in (shield for shield in ordered if shield.is_cure and shield.target in spoiled):
        cured = (a for a in made if a.target == cure.target and a.cause in cure.stops)
        left += [attack for attack in cured if attack not in left]
    return left


# The kinds of interruption. The first is also a cause of death.
SELF_REVEAL: Final = "self_reveal"


DUEL: Final = "duel"
