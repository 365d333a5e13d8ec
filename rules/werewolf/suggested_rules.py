"""The rules text and night priority of a composed role whose editor gave none."""

from collections.abc import Iterable
from typing import Final

from django.utils import translation
from django.utils.translation import gettext_lazy as _

from rules.common.translation import word
from rules.engines.core.wording import Bilingual
from rules.engines.werewolf.cards import (
    ABILITY_KINDS,
    NEUTRAL,
    TEAM_LABELS,
    VILLAGE,
    WOLVES,
    Ability,
    RoleCard,
)

_ABILITIES: Final = {
    "hunt": _("Each night you vote with the pack on whom to attack."),
    "attack": _("At night you may attack %(players)s."),
    "poison": _("At night you may poison %(players)s."),
    "protect": _("At night you may protect %(players)s from an attack."),
    "check": _("At night you may learn the team of %(players)s."),
    "compare": _("At night you may learn whether two players share a team."),
    "track": _("At night you may follow %(players)s, and learn whom they visited."),
    "watch": _("At night you may watch %(players)s, and learn who visited them."),
    "block": _("At night you may stop the night move of %(players)s."),
    "shoot": _("When you are killed or voted out you shoot %(players)s, unless you were poisoned."),
    "reprieve": _("When you are voted out, you show your card and live."),
    "check_card": _("At night you may learn the exact card of %(players)s."),
    "charm": _("At night you may charm %(players)s. When you die, so does your latest choice."),
    "swap": _("At night you may swap two players, so that moves on one land on the other."),
    "wins_with": _("On night 1 you choose a model, and you win only if your model does."),
    "apart": _("You and the pack do not know each other. Once it is dead, the kill is yours."),
    "sees_wolves": _("On night 1 you are shown the other wolves."),
    "no_self_reveal": _("You cannot self-reveal."),
    "safe_from_pack": _("The pack cannot attack you."),
    "immune_to_pack": _("The pack's attack does not kill you."),
    "immune_to_poison": _("Poison does not kill you."),
    "not_twice_running": _("You cannot choose the same player two nights running."),
    "never_twice": _("You cannot choose the same player twice in a game."),
    "from_second_night": _("You move only from night 2."),
}
_GOALS: Final = {
    WOLVES: _("You win with the wolves."),
    VILLAGE: _("You win with the village."),
    NEUTRAL: _("You belong to neither side, and win by being alive at the end."),
}
# Those of the bundled roles that do the same. Any other ability comes right after the pack.
_PRIORITIES: Final = {
    "wins_with": 1,
    "swap": 2,
    "check_card": 5,
    "block": 4,
    "check": 5,
    "compare": 5,
    "track": 6,
    "watch": 6,
    "protect": 7,
}
_AFTER_THE_PACK: Final = 9


def suggested_priority(abilities: Iterable[Ability]) -> int | None:
    """None if no ability needs a step of the role's own."""
    waking = [ability.kind for ability in abilities if ABILITY_KINDS[ability.kind].wakes]
    return min((_PRIORITIES.get(kind, _AFTER_THE_PACK) for kind in waking), default=None)


def suggested_rules(card: RoleCard) -> Bilingual:
    with translation.override("zh-hans"):
        chinese = "".join(_sentences(card))
    with translation.override("en"):
        return Bilingual(chinese, " ".join(_sentences(card)))


def _sentences(card: RoleCard) -> list[str]:
    sentences = [sentence for each in card.abilities or () for sentence in _of_ability(each)]
    if not sentences:
        sentences.append(str(_("You have no special ability.")))
    if card.seen_as and card.seen_as != card.team:
        team = word(TEAM_LABELS[card.seen_as])
        sentences.append(_("A check on you reports: %(team)s.") % {"team": team})
    follows = any(each.kind == "wins_with" for each in card.abilities or ())
    return sentences if follows else [*sentences, str(_GOALS[card.team])]


def _of_ability(ability: Ability) -> list[str]:
    if ability.kind not in _ABILITIES:
        return [word(kind.label)] if (kind := ABILITY_KINDS.get(ability.kind)) else []
    several = _("%(count)s players") % {"count": ability.targets}
    players = _("one player") if ability.targets == 1 else several
    sentences = [_ABILITIES[ability.kind] % {"players": players}]
    if ability.uses == 1:
        sentences.append(str(_("This works once a game.")))
    elif ability.uses:
        sentences.append(_("This works %(count)s times a game.") % {"count": ability.uses})
    return sentences
