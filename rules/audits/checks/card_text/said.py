"""The steps that a text orders."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from rules.audits.checks.card_text.bounds import Bounds
from rules.audits.checks.card_text.passage import JOINS, Passage
from rules.audits.checks.card_text.senses import Sense as S

_PLAIN_STEPS: Final = (
    *(S.SELF_DESTROY, S.DRAW, S.MOVE, S.TO_HAND, S.BREAKPOINT, S.POINTS, S.SHIELD, S.FORBID),
    *(S.REVEAL, S.SEARCH, S.SHUFFLE, S.REORDER, S.UNDER_DECK),
)
VERBS: Final = frozenset(
    {*_PLAIN_STEPS, S.DESTROY, S.DESTROYED, S.DISCARD, S.PLAY, S.BOOST, S.BAR, S.AFFECT}
)
_THINGS: Final = (S.THIS, S.IT, S.MINION, S.ACTION, S.BOTH, S.THEY)
_CARD_STEPS: Final = (S.DRAW, S.DISCARD, S.REVEAL)


@dataclass
class Said:
    step: S
    at: int
    # Otherwise the words allow for this step, and do not insist on it.
    sure: bool = True
    # None where a "may" might reach it.
    optional: bool | None = False
    number: int | None = None
    at_random: bool = False


def steps_said(text: Passage, bounds: Bounds) -> list[Said]:
    found = [*_plain(text), *_destructions(text), *_plays(text), *_bars(text)]
    found = sorted([*found, *_boosts(text, bounds)], key=lambda said: said.at)
    _mark_optional(text, found)
    _give_numbers(text, bounds, found)
    _mark_random(text, found)
    return found


def _mark_random(text: Passage, steps: list[Said]) -> None:
    discards = [said for said in steps if said.step is S.DISCARD]
    if discards:
        for at in text.find(S.RANDOM):
            min(discards, key=lambda said: text.distance(at, said.at)).at_random = True


def _is_order(text: Passage, at: int) -> bool:
    return at not in text.conditions and not text.has(S.NOT, among=text.before(at))


def _plain(text: Passage) -> Iterator[Said]:
    for at in text.find(*_PLAIN_STEPS):
        yield Said(text.sense(at), at, _is_order(text, at))
    for at in text.find(S.FACTION)[:1]:
        yield Said(S.FACTION, at, text.has(S.CHOOSE, among=text.before(at)))
    for at in text.find(S.SPECIAL):
        yield Said(S.SPECIAL, at, sure=False)


def _destructions(text: Passage) -> Iterator[Said]:
    for at in text.find(S.DESTROY, S.DESTROYED, S.DISCARD):
        verb, sure = text.sense(at), _is_order(text, at)
        if verb is S.DESTROYED and not sure:
            continue
        objects = _objects(text, at)
        if S.THIS in objects or objects == [S.BOTH]:
            yield Said(S.SELF_DESTROY, at, sure)
        if verb is S.DISCARD:
            if S.THIS not in objects:
                yield Said(S.DISCARD, at, sure)
        elif set(objects) - {S.BOTH} != {S.THIS}:
            # "A minion destroyed here" may be what the card waits for.
            yield Said(S.DESTROY, at, sure and verb is S.DESTROY)


def _objects(text: Passage, verb: int) -> list[S]:
    """The first noun of each thing that a verb acts on, as in "destroy it and this card"."""
    ends = JOINS | VERBS
    run = text.after(verb, ends)
    is_passive = text.sense(verb) is S.DESTROYED or text.tokens[verb].words.endswith("ed")
    if is_passive or not text.has(*_THINGS, S.CARD, S.HAND, S.SO_MANY, S.NUMBER, among=run):
        run = [at for at in text.before(verb, ends - {S.AND}) if at not in text.conditions]
        compared = (S.BELOW, S.AT_MOST)
        things = text.find(*_THINGS, among=run)
        return [text.sense(at) for at in things if text.sense(at - 1) not in compared]
    found = [text.sense(run[0]) if text.sense(run[0]) in _THINGS else S.CARD]
    if found == [S.BOTH] and run[1:]:
        found.append(text.sense(run[1]))
    at = run[-1] + 1
    while text.sense(at) in JOINS - {S.STOP}:
        run = text.after(at, ends)
        at += len(run) + 1
        if text.sense(at) in VERBS or len(text.find(*_THINGS, among=run)) < len(run):
            break
        found += map(text.sense, run[:1])
    return found


def _plays(text: Passage) -> Iterator[Said]:
    extras = [
        at
        for at in text.stated(S.EXTRA)
        if not text.has(S.DRAW, S.DISCARD, S.POINTS, S.BOOST, among=text.around(at, JOINS))
    ]
    yield from (Said(S.EXTRA, at, _is_order(text, at)) for at in extras)
    for at in text.stated(S.PLAY, S.PLAYED):
        sentence = text.sentence(at)
        if text.has(S.NOT, S.BAR, among=text.around(at)) or set(extras) & set(sentence):
            continue
        if text.has(S.SCORE, among=sentence):
            yield Said(S.SPECIAL, at, text.sense(at + 1) is S.THIS)
        if text.sense(at) is S.PLAY and text.sense(at + 1) is not S.THIS:
            yield Said(S.EXTRA, at, sure=False)


def _bars(text: Passage) -> Iterator[Said]:
    for at in text.stated(S.NOT, S.BAR):
        clause = text.around(at)
        if text.has(S.AFFECT, S.DESTROYED, among=clause):
            yield Said(S.SHIELD, at)
        elif text.has(S.PLAY, S.PLAYED, among=clause):
            yield Said(S.FORBID, at)
        elif text.sense(at) is S.BAR:
            yield Said(S.SHIELD, at)


def _boosts(text: Passage, bounds: Bounds) -> Iterator[Said]:
    found = False
    for at in text.find(S.BOOST, S.NUMBER):
        clause = text.around(at, JOINS)
        if at in bounds.numbers or at in bounds.up_to or text.sense(at - 1) in (S.PER, S.ALL):
            continue
        if text.has(S.BREAKPOINT, among=clause) or text.sense(at + 1) is S.POINTS:
            continue
        earlier = at - 2 if text.sense(at - 1) is S.LOSE else at - 1
        is_of_power = text.has(S.POWER, among=[earlier, at + 1])
        if text.sense(at) is S.BOOST or (is_of_power and at not in text.conditions):
            sign = -1 if text.has(S.LOSE, among=clause) and text.sense(at) is S.NUMBER else 1
            found = True
            yield Said(S.BOOST, at, number=sign * text.tokens[at].value)
    if found:
        return
    for at in text.stated(S.POWER):
        if text.has(S.EQUAL, among=text.sentence(at)):
            yield Said(S.BOOST, at, sure=False)


def _mark_optional(text: Passage, steps: list[Said]) -> None:
    for may in text.find(S.MAY):
        if text.has(S.NOT, among=text.around(may, JOINS)):
            continue
        reach = text.after(may, {S.STOP})
        # "You may choose a minion. Destroy it." and "You may discard. If you do, draw."
        following = text.after(may + len(reach) + 1, {S.STOP})
        only_chooses = text.has(S.CHOOSE, among=reach) and not any(s.at in reach for s in steps)
        if only_chooses or text.has(S.IF_DONE, S.THEN, among=following[:1]):
            reach += following
        reached = [said for said in steps if said.at in reach]
        reached = reached or [said for said in steps if said.at in text.sentence(may)]
        for said in reached:
            if said.at == reached[0].at:
                said.optional = True
            elif not said.optional:
                said.optional = None


def _give_numbers(text: Passage, bounds: Bounds, steps: list[Said]) -> None:
    """Each number goes to the nearest step that it could count for."""
    numbers = [at for at in text.stated(S.NUMBER, S.SO_MANY, S.BOOST) if at not in bounds.numbers]
    claims = sorted(
        (text.distance(at, said.at), at, index)
        for index, said in enumerate(steps)
        for at in (set(numbers) & set(text.sentence(said.at)))
        if _could_count(text, at, said.step)
    )
    taken = {said.at for said in steps if said.step is S.BOOST}
    for _distance, at, index in claims:
        if at not in taken and steps[index].number is None:
            taken.add(at)
            steps[index].number = abs(text.tokens[at].value)


def _could_count(text: Passage, at: int, step: S) -> bool:
    if step is S.POINTS:
        return text.sense(at + 1) is S.POINTS
    if step is S.BREAKPOINT:
        return text.sense(at) is not S.SO_MANY and text.sense(at + 1) is not S.MINION
    if text.sense(at - 1) is S.PER or text.sense(at + 1) in (S.POWER, S.POINTS):
        return False
    noun = text.noun_after(at)
    if step is S.EXTRA:
        return noun in (S.MINION, S.ACTION, S.CARD)
    return step in _CARD_STEPS and noun in {S.CARD, S.HAND, S.DECK, *JOINS, *VERBS}
