"""The engine's definitions of the cards that audits name."""

import hashlib
from typing import Final

from rules.engines.smashup.bases import BASES
from rules.engines.smashup.cards import Base, Card
from rules.engines.smashup.factions import CARDS

GAME: Final = "smashup"


def engine_card(card_key: str, game: str = GAME) -> Card | Base | None:
    key = card_key.lower()
    return (CARDS.get(key) or BASES.get(key)) if game == GAME else None


def effect_digest(card_key: str, game: str) -> str:
    """Of what the card does under every table option. Empty for a card that the engine lacks."""
    card = engine_card(card_key, game)
    if card is None:
        return ""
    others = []
    if isinstance(card, Card):
        others = [card.under({reading.option: reading.value}) for reading in card.readings]
    return digest(*(each.fingerprint for each in (card, *others)))


def digest(*parts: str) -> str:
    return hashlib.sha256(repr([str(part) for part in parts]).encode()).hexdigest()[:16]
