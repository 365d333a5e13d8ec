"""Rules on numbers and comparisons."""

from collections.abc import Iterator
from typing import Final

from rules.audits.checks.card_text.bounds import Bound, Measure
from rules.audits.checks.card_text.case import STEP_NAMES, Case
from rules.audits.checks.card_text.findings import (
    TextFinding,
    differs,
    effect_only,
    text_only,
)
from rules.audits.checks.card_text.passage import JOINS
from rules.audits.checks.card_text.said import VERBS, Said
from rules.audits.checks.card_text.senses import Sense as S
from rules.engines.core.wording import Wording, _
from rules.engines.smashup import effects as e
from rules.engines.smashup.selectors import (
    Actions,
    AtEachBase,
    Bases,
    ChooseAny,
    ChooseOne,
    ChooseUpTo,
    Count,
    It,
    Minions,
    Per,
    PowerOf,
    Weakest,
    WholeHand,
)

_SIGNS: Final = {S.BELOW: "<", S.AT_MOST: "≤", S.ABOVE: ">", S.AT_LEAST: "≥"}
_MEASURES: Final = {
    Measure.THIS: _("this minion's power"),
    Measure.COUNT: _("a count of minions"),
    Measure.ANOTHER_MINION: _("another minion's power"),
    None: _("a varying amount"),
}
_ALL: Final = _("all of them")
_ANY: Final = _("any number of them")


def numbers(case: Case) -> Iterator[TextFinding]:
    for said, done in case.pairs():
        amount = getattr(done.effect, "count", getattr(done.effect, "amount", None))
        if amount is not None and (clash := _clash(case, said, amount)):
            what = _("The number for %(step)s", step=STEP_NAMES[done.step])
            yield differs("number", what, *clash)


def _clash(case: Case, said: Said, amount: object) -> tuple[Wording, Wording] | None:
    text, number = case.text, said.number
    clause, sentence = text.around(said.at, JOINS), text.sentence(said.at)
    varies = text.has(S.PER, S.EQUAL, among=sentence if len(case.done) == 1 else clause)
    is_all = said.step is S.DISCARD and number is None and not varies
    is_all = is_all and text.has(S.HAND, S.ALL, among=clause)
    is_all = is_all and (not text.is_chinese or text.has(S.ALL, among=text.after(said.at)))
    stated: Wording = _MEASURES[None] if varies else _ALL if is_all else str(number or 1)
    if isinstance(amount, WholeHand):
        return (stated, _ALL) if number is not None or varies else None
    if isinstance(amount, int):
        is_same = not (varies or is_all) and amount == (1 if number is None else number)
        return None if is_same else (stated, str(amount))
    if number is None:
        return None
    if not text.has(S.PER, S.EQUAL, S.ALL, among=sentence):
        return stated, _MEASURES[None]
    rate = (amount.amount, amount.every) if isinstance(amount, Per) else (1, 1)
    units = [at + 1 for at in text.find(S.PER, S.ALL, among=sentence)]
    every = next((text.tokens[at].value for at in text.find(S.NUMBER, S.SO_MANY, among=units)), 1)
    return None if (number, every) == rate else (_rate(number, every), _rate(*rate))


def _rate(amount: int, every: int) -> Wording:
    return _("%(amount)s for every %(every)s", amount=amount, every=every)


def targets(case: Case) -> Iterator[TextFinding]:
    """How many cards are chosen: one, up to so many, any number, or all."""
    said, done = _quantities_said(case), _quantities_done(case)
    unmet = [each for each in said if each not in done]
    unsaid = [each for each in done if each not in said]
    if _up_to(1) in unmet and case.has(e.May):
        unmet.remove(_up_to(1))
    # One card, or all of a kind, often goes without saying. So only their clash is a fault.
    plain, what = ("1", _ALL), _("How many cards it acts on")
    if any(each not in plain for each in (*unmet, *unsaid)) or (unmet and unsaid):
        unstated = _("no number")
        yield differs("number", what, [*unmet, *said, unstated][0], [*unsaid, *done, unstated][0])
    elif _ALL in unmet and case.has(ChooseOne) and not case.has(Per):
        yield differs("number", what, _ALL, "1")
    elif unsaid == ["1"] and not _speaks_of_one(case):
        yield effect_only("number", _("a limit of one card"))
    elif unsaid == [_ALL] and (said.count("1") > done.count("1") or not _speaks_of_a_kind(case)):
        yield differs("number", what, "1", _ALL)


def _speaks_of_one(case: Case) -> bool:
    text = case.text
    nouns = [text.tokens[at].words for at in text.stated(S.MINION, S.ACTION)]
    is_singular = not text.is_chinese and any(not noun.endswith("s") for noun in nouns)
    return is_singular or bool(text.stated(S.CHOOSE, S.SO_MANY, S.NUMBER, S.WEAKEST))


def _speaks_of_a_kind(case: Case) -> bool:
    """As against "it" or "this minion"."""
    return bool(case.text.stated(S.MINION, S.ACTION, S.ALL, S.WEAKEST))


def _quantities_said(case: Case) -> list[Wording]:
    text = case.text
    found: list[Wording] = [_ANY] * len(text.stated(S.ANY_NUMBER))
    extras = {at for said in case.says(S.EXTRA) if said.sure for at in text.around(said.at, JOINS)}
    for at in text.stated(S.NUMBER, S.SO_MANY, S.ALL):
        noun = _counted_noun(case, at)
        is_other_number = at in case.bounds.numbers or text.sense(at - 1) is S.PER
        if noun not in (S.MINION, S.ACTION) or is_other_number:
            continue
        if at in extras and case.has(e.ExtraPlay):
            continue
        if text.sense(at) is S.ALL:
            found.append(_ALL)
        elif at in case.bounds.up_to:
            found.append(_up_to(text.tokens[at].value))
        elif text.sense(at) is S.SO_MANY or text.sense(at + 1) is not S.POWER:
            found.append(str(text.tokens[at].value))
    return found


def _counted_noun(case: Case, at: int) -> S:
    text = case.text
    if text.sense(at) is S.ALL and text.sense(at - 1) is S.MINION and text.sense(at + 1) in VERBS:
        return S.MINION
    is_possessive = text.sense(at + 1) in (S.OTHER, S.THAT_PLAYER)
    return text.noun_after(at + 1 if is_possessive else at)


def _quantities_done(case: Case) -> list[Wording]:
    found: list[Wording] = []
    for node in case.nodes:
        match node:
            case ChooseUpTo(count):
                found.append(_up_to(count))
            case ChooseAny():
                found.append(_ANY)
            case ChooseOne() | e.Pick(Minions()) | e.Search():
                found.append("1")
            case Bases(with_minion_of) if with_minion_of and not case.has(ChooseOne):
                found.append("1")
        acts_on = getattr(node, "target", node.minions if isinstance(node, e.Bonus) else None)
        if isinstance(acts_on, Minions | Actions | Weakest | AtEachBase):
            found.append(_ALL)
    return found


def _up_to(count: int) -> Wording:
    return _("up to %(count)s", count=count)


def comparisons(case: Case) -> Iterator[TextFinding]:
    done = [
        Bound(relation, _limit(limit))
        for minions in case.parts(Minions)
        for relation, limit in ((S.BELOW, minions.power_below), (S.AT_MOST, minions.power_at_most))
        if limit is not None
    ]
    said = case.bounds.on_power
    unmet = [bound for bound in said if not any(_agree(bound, other) for other in done)]
    unsaid = [bound for bound in done if not any(_agree(other, bound) for other in said)]
    for text, effect in zip(unmet, unsaid, strict=False):
        rule = "number" if text.relation is effect.relation else "comparison"
        yield differs(rule, _("The limit on power"), _worded(text), _worded(effect))
    # "The lowest power, with a stronger minion there" is Weakest's own comparison.
    for bound in unmet[len(unsaid) :]:
        if isinstance(bound.limit, int) or not case.has(Weakest):
            yield text_only("comparison", _worded(bound))
    for bound in unsaid[len(unmet) :]:
        yield effect_only("comparison", _worded(bound))


def _limit(amount: object) -> int | Measure | None:
    match amount:
        case int():
            return amount
        case Count():
            return Measure.COUNT
        case PowerOf(of):
            return Measure.THIS if of is It.THIS else Measure.ANOTHER_MINION
    return None


def _agree(said: Bound, done: Bound) -> bool:
    if isinstance(said.limit, int) and isinstance(done.limit, int):
        # Power is whole, so "less than 3" is "2 or less".
        most = done.limit - (done.relation is S.BELOW)
        return said in (Bound(S.AT_MOST, most), Bound(S.BELOW, most + 1))
    is_understood = said.limit is None and not isinstance(done.limit, int)
    return said.relation is done.relation and (is_understood or said.limit == done.limit)


def _worded(bound: Bound) -> Wording:
    limit = str(bound.limit) if isinstance(bound.limit, int) else _MEASURES[bound.limit]
    return _("power %(sign)s %(limit)s", sign=_SIGNS[bound.relation], limit=limit)


def quantities(case: Case) -> Iterator[TextFinding]:
    """An effect's numbers are exact, so a text with a rough count cannot agree with them."""
    counts = (case.text.tokens[at] for at in case.text.find(S.NUMBER, S.SO_MANY, S.BOOST))
    if rough := next((token for token in counts if token.is_rough), None):
        yield text_only("number", _("a rough count, “%(words)s”", words=rough.words))
        return
    for rule in (numbers, targets, comparisons):
        yield from rule(case)


RULES = (quantities,)
