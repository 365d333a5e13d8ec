"""The cards and the audit that ship with the site."""

from collections.abc import Sequence
from typing import Final

from django.conf import settings
from django.db import transaction
from django.utils import translation
from simple_history.utils import bulk_create_with_history

from rules.audits.checks.drafting import draft_audit
from rules.audits.engine_cards import GAME
from rules.audits.import_export import relink_cards
from rules.audits.models import Audit, Card, CardGame, Faction
from rules.engines.core.wording import Bilingual
from rules.engines.smashup import cards as printed
from rules.engines.smashup.bases import BASES
from rules.engines.smashup.factions import FACTIONS

_GAME_NAME: Final = Bilingual("大杀四方", "Smash Up")
_AUDITED_FACTION: Final = "tricksters"


@transaction.atomic
def load_bundled_cards() -> CardGame:
    """Adds what is missing of Smash Up, its factions, cards and bases, and changes nothing else."""
    game, _is_new = CardGame.objects.get_or_create(engine_id=GAME, defaults=_names(_GAME_NAME))
    held = set(game.cards.values_list("engine_id", flat=True))
    new = _rows(game, None, list(BASES.values()), held)
    for faction in FACTIONS.values():
        row, _is_new = game.factions.get_or_create(
            engine_id=faction.id, defaults=_names(faction.name)
        )
        new += _rows(game, row, faction.cards, held)
    if new:
        bulk_create_with_history(new, Card)
        for audit in Audit.objects.filter(chains__card=None).distinct():
            relink_cards(audit)
    return game


@transaction.atomic
def load_bundled_audit() -> Audit:
    """Drafts the Tricksters' audit in the site's language, unless they have a drafted one."""
    faction = load_bundled_cards().factions.get(engine_id=_AUDITED_FACTION)
    for audit in faction.audits.order_by("pk"):
        if any(audit.chains.values_list("drafted", flat=True)):
            return audit
    with translation.override(settings.LANGUAGE_CODE):
        return draft_audit(faction)


def _names(name: Bilingual) -> dict[str, str]:
    return {"name_zh": name.zh, "name_en": name.en}


def _rows(
    game: CardGame,
    faction: Faction | None,
    cards: Sequence[printed.Card | printed.Base],
    held: set[str],
) -> list[Card]:
    return [
        Card(
            **_names(card.name),
            game=game,
            faction=faction,
            engine_id=card.id,
            text_zh=card.text.zh,
            text_en=card.text.en,
        )
        for card in cards
        if card.id not in held
    ]
