"""Rules on which steps there are, and whether a player or chance decides them."""

from collections.abc import Iterator

from rules.audits.checks.card_text.case import STEP_NAMES, Case
from rules.audits.checks.card_text.findings import (
    Direction,
    TextFinding,
    both_ways,
    effect_only,
    finding,
)
from rules.audits.checks.card_text.senses import Sense as S
from rules.engines.core.wording import _
from rules.engines.smashup.effects import Discard


def steps(case: Case) -> Iterator[TextFinding]:
    for step, name in STEP_NAMES.items():
        said, done = case.says(step), case.does(step)
        rule = "self-destroy" if step is S.SELF_DESTROY else "step"
        if not done:
            yield from both_ways(rule, name, said=any(each.sure for each in said), done=False)
        elif not said:
            yield from both_ways(rule, name, said=False, done=any(each.sure for each in done))
        elif step in (S.DRAW, S.DISCARD, S.POINTS, S.EXTRA, S.BOOST) and len(done) > len(said):
            again = _("%(step)s, once more", step=name)
            yield effect_only(rule, again)


def may(case: Case) -> Iterator[TextFinding]:
    forced, optional = [], []
    for said, done in case.pairs():
        if done.may_do_nothing or not done.sure:
            continue
        if said.optional and not done.under_may:
            forced.append(STEP_NAMES[done.step])
        # By the game's rules every extra play is optional, and so is "up to one".
        goes_unsaid = done.step is S.EXTRA or case.bounds.up_to
        if done.under_may and said.optional is False and not goes_unsaid:
            optional.append(STEP_NAMES[done.step])
    if forced:
        message = _(
            "The text says “may”, so %(steps)s should be up to the player. "
            "But the effect makes it compulsory: the player cannot skip it.",
            steps=tuple(forced),
        )
        yield finding("may", Direction.TEXT_ONLY, message)
    if optional:
        message = _(
            "The text has no “may”, so %(steps)s should be compulsory. "
            "But the effect lets the player skip it.",
            steps=tuple(optional),
        )
        yield finding("may", Direction.EFFECT_ONLY, message)


def random(case: Case) -> Iterator[TextFinding]:
    by_chance = [
        (said.at_random, done.effect.at_random)
        for said, done in case.pairs()
        if isinstance(done.effect, Discard)
    ]
    if (True, False) in by_chance or (case.text.has(S.RANDOM) and not case.says(S.DISCARD)):
        message = _("The text says “at random”, but the effect leaves nothing to chance there.")
        yield finding("random", Direction.TEXT_ONLY, message)
    if (False, True) in by_chance:
        message = _(
            "The effect discards at random, but the text does not say so: the player should choose."
        )
        yield finding("random", Direction.EFFECT_ONLY, message)


RULES = (steps, may, random)
