"""One module a faction. Each names its cards `FACTION`, and is found without being listed."""

import importlib
import pkgutil
from collections.abc import Mapping
from typing import Final

from rules.engines.smashup.cards import Card, Faction


def _discover() -> dict[str, Faction]:
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    factions = [importlib.import_module(f"{__name__}.{name}").FACTION for name in names]
    return {faction.id: faction for faction in factions}


FACTIONS: Final[Mapping[str, Faction]] = _discover()
CARDS: Final[Mapping[str, Card]] = {
    card.id: card for faction in FACTIONS.values() for card in faction.cards
}
FACTION_OF: Final[Mapping[str, str]] = {
    card.id: faction.id for faction in FACTIONS.values() for card in faction.cards
}
