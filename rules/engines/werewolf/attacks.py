"""Which of a night's attacks land (steps 4 to 6 of settling a night)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from rules.engines.core.actors import SeatId

# Causes of death that more than one role's rules speak of.
WOLF_KILL: Final = "wolf_kill"
VIGILANTE_KILL: Final = "vigilante_kill"
WITCH_POISON: Final = "witch_poison"
LOVER_DEATH: Final = "lover_death"
EXECUTION: Final = "execution"
CORRECTION: Final = "correction"


@dataclass(frozen=True, slots=True)
class Attack:
    target: SeatId
    cause: str


@dataclass(frozen=True, slots=True)
class Shield:
    """Stops one attack on its target: the first of `stops` that is there."""

    target: SeatId
    stops: tuple[str, ...]
    # A cure is used after every protection.
    is_cure: bool = False
    # With a cure on the same seat, the attack that was cured lands after all.
    spoils_cure: bool = False


def landing(attacks: Iterable[Attack], shields: Iterable[Shield]) -> list[Attack]:
    made = list(attacks)
    ordered = sorted(shields, key=lambda shield: shield.is_cure)
    left = list(made)
    for shield in ordered:
        stoppable = (Attack(shield.target, cause) for cause in shield.stops)
        if stopped := next((attack for attack in stoppable if attack in left), None):
            left.remove(stopped)
    spoiled = [shield.target for shield in ordered if shield.spoils_cure]
    for cure in (shield for shield in ordered if shield.is_cure and shield.target in spoiled):
        cured = (Attack(cure.target, cause) for cause in cure.stops)
        left += [attack for attack in cured if attack in made and attack not in left]
    return left
