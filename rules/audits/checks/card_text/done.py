"""The steps that an effect takes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final

from rules.audits.checks.card_text.senses import Sense as S
from rules.engines.smashup import effects as e
from rules.engines.smashup.cards import Ability
from rules.engines.smashup.selectors import ChooseAny, ChooseUpTo, It, Player
from rules.engines.smashup.tree import walk

STEPS: Final[dict[type[e.Effect], S]] = {
    e.Destroy: S.DESTROY,
    e.Move: S.MOVE,
    e.ReturnToHand: S.TO_HAND,
    e.TakeIntoHand: S.TO_HAND,
    e.AddPower: S.BOOST,
    e.Bonus: S.BOOST,
    e.LowerBreakpoint: S.BREAKPOINT,
    e.Cancel: S.SHIELD,
    e.Prevent: S.SHIELD,
    e.Immune: S.SHIELD,
    e.Unplayable: S.FORBID,
    e.Forbid: S.FORBID,
    e.ExtraPlay: S.EXTRA,
    e.PlayAsExtra: S.EXTRA,
    e.PlayFromHand: S.SPECIAL,
    e.GainPoints: S.POINTS,
    e.Draw: S.DRAW,
    e.Discard: S.DISCARD,
    e.Reveal: S.REVEAL,
    e.ReorderRest: S.REORDER,
    e.Search: S.SEARCH,
    e.ShuffleDeck: S.SHUFFLE,
    e.PutUnderDeck: S.UNDER_DECK,
    e.NameFaction: S.FACTION,
}


@dataclass(frozen=True)
class Done:
    step: S
    effect: e.Effect
    under_may: bool = False
    # Whom an enclosing Each makes Player.THAT.
    each: Player | None = None
    # Otherwise it comes with another step, and the text need not spell it out.
    sure: bool = True

    @property
    def may_do_nothing(self) -> bool:
        """Without a prompt to decline: an allowance, or a choice of none."""
        free = e.ExtraPlay | e.PlayFromHand | ChooseUpTo | ChooseAny
        own_part = getattr(self.effect, "target", None)
        return any(isinstance(part, free) for part in (self.effect, *walk(own_part)))


def steps_done(abilities: tuple[Ability, ...]) -> list[Done]:
    return [done for each in abilities for done in _steps(Done(S.SKIP, each.do))]


def _steps(outer: Done) -> Iterator[Done]:
    effect = outer.effect
    if isinstance(effect, e.Destroy) and effect.target is It.THIS:
        yield replace(outer, step=S.SELF_DESTROY)
    elif type(effect) in STEPS:
        yield replace(outer, step=STEPS[type(effect)])
    match effect:
        case e.Search():
            yield from (replace(outer, step=step, sure=False) for step in (S.REVEAL, S.TO_HAND))
        case e.Steps(inner) | e.OneOf(inner):
            yield from (done for each in inner for done in _steps(replace(outer, effect=each)))
        case e.May(optional):
            yield from _steps(replace(outer, effect=optional, under_may=True))
        case e.Each(who, repeated):
            yield from _steps(replace(outer, effect=repeated, each=who))
        case e.Instead(other):
            yield replace(outer, step=S.SHIELD, sure=False)
            yield from _steps(replace(outer, effect=other))
        case e.If(then=then) | e.Pick(then=then) | e.Reveal(then=then):
            yield from _steps(replace(outer, effect=then))
