"""A text and an effect, each read once for all the rules."""

from collections.abc import Iterator
from typing import Final, TypeVar

from rules.audits.checks.card_text.bounds import Bounds
from rules.audits.checks.card_text.done import Done, steps_done
from rules.audits.checks.card_text.passage import Passage
from rules.audits.checks.card_text.said import Said, steps_said
from rules.audits.checks.card_text.senses import Sense as S
from rules.engines.core.wording import _
from rules.engines.smashup.cards import Base, Card
from rules.engines.smashup.selectors import Count, Minions
from rules.engines.smashup.tree import Node, walk

Part = TypeVar("Part")

STEP_NAMES: Final = {
    S.DESTROY: _("destroying another card"),
    S.SELF_DESTROY: _("destroying this card"),
    S.DRAW: _("drawing cards"),
    S.DISCARD: _("discarding cards"),
    S.MOVE: _("moving a minion"),
    S.TO_HAND: _("putting a card into a hand"),
    S.EXTRA: _("an extra play"),
    S.BOOST: _("a change of power"),
    S.BREAKPOINT: _("lowering a breakpoint"),
    S.POINTS: _("gaining VP"),
    S.SHIELD: _("cancelling or warding off an effect"),
    S.FORBID: _("forbidding a play"),
    S.REVEAL: _("revealing cards"),
    S.SEARCH: _("searching a deck"),
    S.SHUFFLE: _("shuffling a deck"),
    S.REORDER: _("putting cards back in a chosen order"),
    S.UNDER_DECK: _("putting a card under a deck"),
    S.SPECIAL: _("playing this card as a Special"),
    S.FACTION: _("naming a faction"),
}


class Case:
    def __init__(self, card: Card | Base, text: str) -> None:
        self.card = card
        self.text = Passage(text, (card.name.zh, card.name.en))
        self.bounds = Bounds(self.text)
        self.said = steps_said(self.text, self.bounds)
        self.done = steps_done(card.abilities)
        # Each once, however often the effect repeats it.
        self.nodes = list(dict.fromkeys(p for p in walk(card.abilities) if isinstance(p, Node)))
        limits = (limit for m in self.parts(Minions) for limit in (m.power_below, m.power_at_most))
        # The minions that a comparison counts, as against those that the effect acts on.
        self.counted = [limit.of for limit in limits if isinstance(limit, Count)]

    def parts(self, kind: type[Part]) -> list[Part]:
        return [node for node in self.nodes if isinstance(node, kind)]

    def has(self, *kinds: type[Node]) -> bool:
        return any(isinstance(node, kinds) for node in self.nodes)

    def says(self, step: S) -> list[Said]:
        """Those that the text insists on come first."""
        return sorted((s for s in self.said if s.step is step), key=lambda said: not said.sure)

    def does(self, step: S) -> list[Done]:
        return [done for done in self.done if done.step is step]

    def pairs(self) -> Iterator[tuple[Said, Done]]:
        """The steps that both have, matched in order."""
        for step in STEP_NAMES:
            yield from zip(self.says(step), self.does(step), strict=False)
