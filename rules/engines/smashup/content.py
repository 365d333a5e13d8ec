"""The content frozen into a session, and the cards as that table plays them."""

from collections.abc import Iterable, Mapping
from typing import Any, Final

from rules.engines.core.wording import Refused, _
from rules.engines.smashup.bases import BASES
from rules.engines.smashup.cards import Ability, Base, Card
from rules.engines.smashup.effects import PlayFromHand
from rules.engines.smashup.factions import CARDS, FACTIONS
from rules.engines.smashup.options import SmashUpOptions
from rules.engines.smashup.tree import walk
from rules.engines.smashup.triggers import Trigger

LEAST_SEATS: Final = 2
MOST_SEATS: Final = 4
FACTIONS_IN_A_DECK: Final = 2


def build_content(decks: object, options: Mapping[str, object] | None = None) -> dict[str, Any]:
    """Content for these decks, each a pair of faction ids, in seat order. Raises Refused."""
    if not isinstance(decks, list | tuple):
        raise Refused(_("Give the decks as a list, with a pair of factions for each player"))
    content = build_draft_content(len(decks), options)
    return content | {"decks": [_deck(deck, number) for number, deck in enumerate(decks, 1)]}


def build_draft_content(
    seats: object, options: Mapping[str, object] | None = None
) -> dict[str, Any]:
    """Content for a table whose players pick their factions. Raises Refused."""
    if not isinstance(seats, int) or not LEAST_SEATS <= seats <= MOST_SEATS:
        raise Refused(
            _("Smash Up takes %(least)s to %(most)s players", least=LEAST_SEATS, most=MOST_SEATS)
        )
    return {"seats": seats, "options": SmashUpOptions.read(options or {}).model_dump()}


def _deck(deck: object, number: int) -> list[str]:
    names = deck if isinstance(deck, list | tuple) else ()
    factions = [name.strip().lower() for name in names if isinstance(name, str)]
    if not len(names) == len(set(factions)) == FACTIONS_IN_A_DECK:
        raise Refused(_("Deck %(number)s needs two different factions", number=number))
    if not set(factions) <= FACTIONS.keys():
        raise Refused(
            _(
                "Deck %(number)s names an unknown faction. The factions are: %(factions)s",
                number=number,
                factions=tuple(FACTIONS),
            )
        )
    return factions


class Rulebook:
    def __init__(self, content: Mapping[str, Any], replacing: Iterable[Card | Base] = ()) -> None:
        if "decks" in content:
            content = build_content(content["decks"], content.get("options"))
        else:
            content = build_draft_content(content.get("seats"), content.get("options"))
        self.seats = tuple(f"p{number}" for number in range(1, content["seats"] + 1))
        self.decks: list[list[str]] | None = content.get("decks")
        self.options = SmashUpOptions.read(content["options"])
        self.cards = {card.id: card.under(content["options"]) for card in CARDS.values()}
        self.bases = dict(BASES)
        for stand_in in replacing:
            if isinstance(stand_in, Card) and stand_in.id in self.cards:
                self.cards[stand_in.id] = stand_in.under(content["options"])
            elif isinstance(stand_in, Base) and stand_in.id in self.bases:
                self.bases[stand_in.id] = stand_in
            else:
                raise Refused(_("There is no card or base named %(id)s", id=stand_in.id))
        self.printed: dict[str, Card | Base] = {**self.cards, **self.bases}
        self._abilities: dict[type[Trigger], dict[str, list[Ability]]] = {}
        self._specials: dict[type[Trigger], list[str]] = {}
        for printed in self.printed.values():
            for ability in printed.abilities:
                self._file(printed.id, ability)

    def _file(self, card: str, ability: Ability) -> None:
        trigger = type(ability.on)
        if any(isinstance(part, PlayFromHand) for part in walk(ability.do)):
            self._specials.setdefault(trigger, []).append(card)
        else:
            self._abilities.setdefault(trigger, {}).setdefault(card, []).append(ability)

    def abilities(self, trigger: type[Trigger]) -> Mapping[str, list[Ability]]:
        """By the id of each card or base that has some with this trigger."""
        return self._abilities.get(trigger, {})

    def specials(self, window: type[Trigger]) -> list[str]:
        return self._specials.get(window, [])
