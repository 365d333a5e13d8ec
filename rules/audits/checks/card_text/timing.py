"""Rules on what sets an effect off, and how long it lasts."""

from collections.abc import Iterator
from itertools import pairwise

from rules.audits.checks.card_text.case import STEP_NAMES, Case
from rules.audits.checks.card_text.findings import TextFinding, both_ways, differs
from rules.audits.checks.card_text.senses import Sense as S
from rules.engines.core.wording import _
from rules.engines.smashup import triggers as t
from rules.engines.smashup.effects import AddPower, Bonus, Forbid, Immune, Unplayable
from rules.engines.smashup.selectors import It, Minions, Player

_WINDOWS = {
    S.BEFORE: (t.BeforeScoring, _("before scoring")),
    S.WHEN: (t.WhenScoring, _("during scoring")),
    S.AFTER: (t.AfterScoring, _("after scoring")),
}


def triggers(case: Case) -> Iterator[TextFinding]:
    text = case.text
    plays = [text.around(at) for at in text.find(S.PLAY, S.PLAYED, among=text.conditions)]
    on_turns_of = {trigger.on_turns_of for trigger in case.parts(t.Ongoing)}
    for what, said, implied, done in (
        (
            _("waiting for a minion to be played"),
            any(text.has(S.MINION, among=c) and not text.has(S.AFFECT, among=c) for c in plays),
            text.has(S.PLAY, S.PLAYED),
            case.has(t.MinionPlayed),
        ),
        (
            _("waiting for a minion to be destroyed"),
            text.has(S.DESTROYED, among=text.conditions),
            text.has(S.DESTROYED) or text.has(S.DESTROY, among=text.conditions),
            case.has(t.Destroyed, t.WouldBeDestroyed),
        ),
        (
            _("waiting for a minion to be affected"),
            text.has(S.AFFECT, among=text.conditions) and not case.has(Immune),
            text.has(S.AFFECT, S.SHIELD),
            case.has(t.Affecting),
        ),
        (_("waiting for a base to score"), text.has(S.SCORE), False, case.has(t.Scoring)),
        (
            _("working on each of your turns"),
            text.has(S.YOUR_TURN) and Player.OTHER not in on_turns_of,
            False,
            case.has(t.YourTurn) or Player.YOU in on_turns_of,
        ),
        (_("waiting for your turn's end"), text.has(S.TURN_END), False, case.has(t.YourTurnEnds)),
    ):
        yield from both_ways("trigger", what, said=said, done=done, implied=implied)
    watched = [getattr(trigger, "minions", None) for trigger in case.parts(t.Trigger)]
    if text.conditions and any(each is It.THIS or isinstance(each, Minions) for each in watched):
        this, another = (text.has(sense, among=text.conditions) for sense in (S.THIS, S.MINION))
        yield from both_ways(
            "trigger",
            _("waiting for this minion alone"),
            said=this and not another,
            done=any(each is It.THIS for each in watched),
            implied=this or not another,
        )


def moments(case: Case) -> Iterator[TextFinding]:
    text = case.text
    for at in text.find(S.SCORE, among=text.conditions)[:1]:
        times = text.find(*_WINDOWS, among=text.around(at))
        said = S.BEFORE if text.has(S.WOULD, among=text.around(at)) else None
        said = said or next(map(text.sense, times), None)
        done = [name for window, name in _WINDOWS.values() if case.has(window)]
        if said and done and _WINDOWS[said][1] not in done:
            yield differs("timing", _("The moment"), _WINDOWS[said][1], done[0])
    if played := case.parts(t.MinionPlayed):
        is_early = any(trigger.timing is t.Timing.BEFORE_ITS_ABILITY for trigger in played)
        what = _("acting before the played minion's ability resolves")
        yield from both_ways("timing", what, said=S.ABILITY_LAST in text.asides, done=is_early)
    if case.has(t.Affecting, t.Destroyed, t.WouldBeDestroyed):
        # 会 alone may only mean "does".
        would = text.find(S.WOULD, among=text.conditions)
        yield from both_ways(
            "timing",
            _("stepping in before it happens"),
            said=any(text.tokens[at].words != "会" for at in would),
            done=case.has(t.WouldAffect, t.WouldBeDestroyed),
            implied=text.has(S.WOULD) or bool(case.says(S.SHIELD)),
        )


def durations(case: Case) -> Iterator[TextFinding]:
    text = case.text
    if case.has(AddPower, Bonus):
        what = _("lasting only for this turn")
        yield from both_ways("timing", what, said=text.has(S.THIS_TURN), done=case.has(AddPower))
    if case.has(Forbid, Unplayable):
        what = _("lasting only for the next turn")
        yield from both_ways("timing", what, said=text.has(S.NEXT_TURN), done=case.has(Forbid))


def order(case: Case) -> Iterator[TextFinding]:
    """Only where the text insists on one, with "then"."""
    in_turn = sorted(
        (said.at, case.done.index(done), done.step)
        for said, done in case.pairs()
        if said.sure and done.sure
    )
    for (at, place, first), (next_at, next_place, second) in pairwise(in_turn):
        is_ordered = case.text.has(S.THEN, among=range(at, next_at))
        if is_ordered and place > next_place and len(case.card.abilities) == 1:
            yield differs("timing", _("The earlier step"), STEP_NAMES[first], STEP_NAMES[second])


RULES = (triggers, moments, durations, order)
