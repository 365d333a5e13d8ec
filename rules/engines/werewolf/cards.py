"""What an editor says about a role: its team, its night priority and its abilities."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from rules.engines.core.wording import Bilingual, Refused, Text, Wording, _

Team: TypeAlias = Literal["werewolf", "village", "neutral"]

WOLVES: Final = "werewolf"
VILLAGE: Final = "village"
NEUTRAL: Final = "neutral"

# The role whose name and priority the wolves' shared night step takes.
PACK: Final = "werewolf"

# In the order that a board lists them.
TEAM_LABELS: Final = {
    WOLVES: _("Werewolf team"),
    VILLAGE: _("Village team"),
    NEUTRAL: _("Neutral team"),
}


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


HUNT: Final = "hunt"
ONE: Final = range(1, 2)


def _trait(label: Text) -> AbilityKind:
    return AbilityKind(label, wakes=False, targets=ONE, counts_uses=False)


ABILITY_KINDS: Final[Mapping[str, AbilityKind]] = {
    HUNT: AbilityKind(_("Votes with the pack"), wakes=False, targets=ONE, counts_uses=False),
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
    "check_card": AbilityKind(_("Learns a seat's exact card")),
    "charm": AbilityKind(_("Charms a seat, which dies when it does")),
    "swap": AbilityKind(_("Swaps two seats for the night"), targets=range(2, 3)),
    "wins_with": AbilityKind(
        _("Wins with a seat chosen on night 1"), targets=ONE, counts_uses=False
    ),
    "apart": _trait(_("Is apart from the pack, and inherits its kill")),
    "sees_wolves": AbilityKind(_("Is shown the other wolves"), targets=ONE, counts_uses=False),
    "no_self_reveal": _trait(_("Cannot self-reveal")),
    "safe_from_pack": _trait(_("The pack cannot name it")),
    "immune_to_pack": _trait(_("Survives the pack's attack")),
    "immune_to_poison": _trait(_("Survives poison")),
    "not_twice_running": _trait(_("Never names a seat two nights running")),
    "never_twice": _trait(_("Never names a seat twice in a game")),
    "from_second_night": _trait(_("Moves only from night 2")),
}
# Each would make no sense for a role of another team, or tell the wolves who holds it.
FOR_WOLVES: Final = (HUNT, "apart", "safe_from_pack")


def check_abilities(role: Wording, team: str, abilities: Sequence[Ability]) -> None:
    """Raises Refused. `role` is the name of the role that has them."""
    held: dict[str, Ability] = {}
    for ability in abilities:
        kind = ABILITY_KINDS.get(ability.kind)
        if kind is None:
            raise Refused(_("There is no ability of the kind %(kind)s", kind=ability.kind[:40]))
        if fault := _("it is listed twice") if ability.kind in held else _fault(ability, kind):
            raise Refused(
                _("%(role)s, “%(ability)s”: %(fault)s", role=role, ability=kind.label, fault=fault)
            )
        held[ability.kind] = ability
    if held.keys() & FOR_WOLVES and team != WOLVES:
        raise Refused(_("%(role)s votes with the pack, so must be on its team", role=role))
    if "apart" in held and "safe_from_pack" in held:
        raise Refused(_("%(role)s is apart, and a bar on naming it would give it away", role=role))
    if (
        team == WOLVES
        and not held.keys() & {HUNT, "apart"}
        and "reprieve" in held
        and not held["reprieve"].uses
    ):
        reason = _(
            "%(role)s can neither hunt nor be voted out, so a game might never end", role=role
        )
        raise Refused(reason)


def _fault(ability: Ability, kind: AbilityKind) -> Text | None:
    least, most = kind.targets[0], kind.targets[-1]
    if ability.targets not in kind.targets:
        if least == most:
            return _("the number of targets must be %(count)s", count=least)
        return _("the number of targets must be %(least)s to %(most)s", least=least, most=most)
    if ability.uses is not None and not kind.counts_uses:
        return _("it takes no number of uses")
    if ability.uses is not None and ability.uses < 1:
        return _("it needs at least one use")
    return None


@dataclass(frozen=True, slots=True)
class RoleCard:
    """What an editor sets for a role. Its behaviour is a `game.Role`."""

    name: Bilingual
    team: Team
    # None for a role that is never woken.
    priority: int | None
    rules: Bilingual
    # Given for a composed role. None for one whose behaviour is the module with its id.
    abilities: tuple[Ability, ...] | None = None
    # The team that checks report, where that is not its own.
    seen_as: Team | None = None


RoleCards = Mapping[str, RoleCard]
