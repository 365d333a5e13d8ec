"""What is printed on a card or a base."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import auto
from typing import Self

from rules.engines.core.wording import Bilingual
from rules.engines.smashup.effects import Effect
from rules.engines.smashup.selectors import Kind
from rules.engines.smashup.tree import Node, Word, encode
from rules.engines.smashup.triggers import Trigger


class PlayOn(Word):
    BASE = auto()
    MINION = auto()


@dataclass(frozen=True)
class Ability(Node):
    on: Trigger
    do: Effect


@dataclass(frozen=True)
class Reading:
    """The text and abilities that a card has when a table option (by its JSON name) has a value."""

    option: str
    value: str
    text: Bilingual
    abilities: tuple[Ability, ...]


@dataclass(frozen=True, kw_only=True)
class Card:
    id: str
    name: Bilingual
    text: Bilingual
    copies: int
    # Minions have one; the rest are actions.
    power: int | None = None
    # Where an action stays. Without it, an action is discarded once it has resolved.
    play_on: PlayOn | None = None
    abilities: tuple[Ability, ...] = ()
    readings: tuple[Reading, ...] = ()

    @property
    def kind(self) -> Kind:
        return Kind.ACTION if self.power is None else Kind.MINION

    @property
    def fingerprint(self) -> str:
        """Changes with what the card does, and not with its name or text."""
        return _digest(self.power, self.play_on, self.abilities)

    def under(self, options: Mapping[str, object]) -> Self:
        """The card as a table with these options plays it."""
        for reading in self.readings:
            if options.get(reading.option) == reading.value:
                return replace(self, text=reading.text, abilities=reading.abilities, readings=())
        return self


@dataclass(frozen=True, kw_only=True)
class Base:
    id: str
    name: Bilingual
    text: Bilingual
    breakpoint: int
    awards: tuple[int, int, int]
    abilities: tuple[Ability, ...] = ()

    @property
    def fingerprint(self) -> str:
        return _digest(self.breakpoint, self.awards, self.abilities)

    def award(self, place: int) -> int:
        """First place is 1."""
        return self.awards[place - 1] if place <= len(self.awards) else 0


@dataclass(frozen=True)
class Faction:
    id: str
    name: Bilingual
    cards: tuple[Card, ...]

    @property
    def deck(self) -> list[str]:
        return [card.id for card in self.cards for _copy in range(card.copies)]


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(encode(parts), sort_keys=True).encode()).hexdigest()[:16]
