"""The abilities from which an editor composes a role."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from rules.engines.core.text import Text, _


@dataclass(frozen=True, slots=True)
class Ability:
    # A key of ABILITY_KINDS.
    kind: str
    # Seats named at each use.
    targets: int = 1
    # In the whole game. None is no limit.
    uses: int | None = None


@dataclass(frozen=True, slots=True)
class AbilityKind:
    label: Text
    # Whether it needs the role's own night priority.
    wakes: bool = True
    # The numbers of targets that an editor may choose from.
    targets: range = range(1, 4)
    counts_uses: bool = True


ONE: Final = range(1, 2)

ABILITY_KINDS: Final[Mapping[str, AbilityKind]] = {
    "hunt": AbilityKind(_("Votes with the pack"), wakes=False, targets=ONE, counts_uses=False),
    "attack": AbilityKind(_("Attacks at night")),
    "poison": AbilityKind(_("Poisons at night")),
    "protect": AbilityKind(_("Protects at night")),
    "check": AbilityKind(_("Learns a seat's team")),
    "compare": AbilityKind(_("Learns whether two seats share a team"), targets=range(2, 3)),
    "track": AbilityKind(_("Learns whom a seat visited")),
    "watch": AbilityKind(_("Learns who visited a seat")),
    "block": AbilityKind(_("Stops a seat's night move")),
    "shoot": AbilityKind(_("Shoots on dying"), wakes=False, counts_uses=False),
    "reprieve": AbilityKind(_("Survives being voted out"), wakes=False, targets=ONE),
}
