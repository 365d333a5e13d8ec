"""Whom a seat suspects, and why, from what the whole table has seen and heard.

It weighs who is named where, and what it saw itself. It does not solve the case.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.engines.core.actors import SeatId
from rules.engines.core.draws import Draws
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha.bot.mind import Mind
from rules.engines.jubensha.bot.scene import whole_text
from rules.engines.jubensha.bot.talk import Utterance, is_question
from rules.engines.jubensha.views.clues import ClueView
from rules.text.sentences import sentences
from rules.text.terms import all_keywords, mass
from rules.text.times import Time, clock_label, minutes, times

_ACCUSES = re.compile(
    r"怀疑|凶手|可疑|[杀干害]的|[撒说]谎|我投|就是你"
    r"|\b(?:suspect|accuse|killer|murderer|culprit|killed|did it|lying|lied|guilty|vote for)\b",
    re.I,
)
_CLEARS = re.compile(
    r"不是|不可能|不怀疑|清白|排除|\b(?:not|innocent|cannot|never)\b|n['’]t\b", re.I
)
_ALL_THE_WHILE = re.compile(
    r"一直|始终|全程|连续|未停|没有?(?:停|断|离开)|挂锁|作证|不在场"
    r"|\b(?:all the while|the whole time|throughout|never left|alibi)\b",
    re.I,
)
SIGHTING = re.compile(r"[看听撞][见到]|\b(?:saw|heard|seen)\b", re.I)
_A_CLUE, _OWN_EYES, _A_SIGHTING, _NEAR_THE_DEATH = 2.0, 2.1, 1.0, 1.0
# A person who plays alone must be able to win the table over, above all with evidence.
_A_PERSONS_WORD, _WITH_EVIDENCE, _A_SEATS_WORD = 2.0, 6.0, 0.25
# A vote should follow the statement before it, unless something weighty came between.
_ITS_OWN_WORD = 1.5
# A clue with more times is a log, which names people to clear them as often as not.
_MOST_TIMES = 3


@dataclass(frozen=True, slots=True)
class Ground:
    seat: SeatId
    weight: float
    reason: Wording


def suspect(mind: Mind, among: Sequence[SeatId]) -> Ground | None:
    """The best ground against the seat with most against it. Never the seat itself."""
    others = [seat for seat in among if seat != mind.me]
    if not others:
        return None
    cleared = {seat for clue in mind.clues for seat in cleared_by(mind, clue)}
    others = [seat for seat in others if seat not in cleared] or others
    sources = (_from_clues, _from_own_eyes, _from_sightings, _from_accusations)
    grounds = [ground for source in sources for ground in source(mind)]
    # Each seat breaks ties its own way, and the same way each time.
    order, _draws = Draws(mind.me).shuffled(others)
    seat = max(order, key=lambda s: sum(g.weight for g in grounds if g.seat == s))
    hunch = _("Nothing on the table clears %(name)s yet.", name=mind.names[seat])
    against = (ground for ground in grounds if ground.seat == seat and ground.reason)
    return max(against, key=lambda ground: ground.weight, default=Ground(seat, 0, hunch))


def implicated_by(mind: Mind, clue: ClueView) -> list[SeatId]:
    is_a_log = len(times(clue.text)) > _MOST_TIMES
    return [] if is_a_log or _is_an_alibi(mind, clue) else mind.singled_out_by(clue)


def cleared_by(mind: Mind, clue: ClueView) -> list[SeatId]:
    """Those whom a clue shows to have been in one place all the while, at the hour of death."""
    # An alibi for one death is none for another.
    return mind.named_in(clue.text) if len(mind.victims) == 1 and _is_an_alibi(mind, clue) else []


def _is_an_alibi(mind: Mind, clue: ClueView) -> bool:
    if not mind.windows or not _ALL_THE_WHILE.search(clue.text):
        return False
    if not (spans := times(clue.text)):
        return True
    whole = Time(spans[0].start, spans[-1].near(spans[0]).end)
    return any(map(whole.may_meet, mind.windows))


def _from_own_eyes(mind: Mind) -> Iterator[Ground]:
    for line in mind.part.knows:
        for seat in mind.named_in(line)[:1]:
            reason = _(
                "%(line)s That is what I hold against %(name)s.", line=line, name=mind.names[seat]
            )
            yield Ground(seat, _OWN_EYES if SIGHTING.search(line) else _OWN_EYES / 2, reason)


def _from_clues(mind: Mind) -> Iterator[Ground]:
    for clue in mind.clues:
        named = implicated_by(mind, clue)
        for seat in named:
            title, name = clue.title or _("Untitled clue"), mind.names[seat]
            reason = _("The clue “%(clue)s” leads to %(name)s.", clue=title, name=name)
            yield Ground(seat, _A_CLUE / len(named), reason)


def _from_sightings(mind: Mind) -> Iterator[Ground]:
    told = {s: line.seat for line in mind.talk.aloud for s in sentences(line.text)}
    counted = set()
    for sentence, witness in told.items():
        if not SIGHTING.search(sentence) or not times(sentence) or is_question(sentence):
            continue
        at = times(sentence)[0]
        near = bool(mind.window and at.may_meet(mind.window))
        for seat in mind.named_in(sentence):
            if seat != witness and (witness, seat) not in counted:
                counted.add((witness, seat))
                reason = _(
                    "We have heard what %(name)s was up to at %(time)s, and it needs explaining.",
                    name=mind.names[seat],
                    time=clock_label(at.start, twelve_hour=at.twelve_hour),
                )
                yield Ground(seat, _A_SIGHTING + _NEAR_THE_DEATH * near, reason)


def _from_accusations(mind: Mind) -> Iterator[Ground]:
    """Only each speaker's latest counts."""
    charges = {line.seat: (seat, line) for line in mind.talk.aloud if (seat := accused(mind, line))}
    for speaker, (seat, line) in charges.items():
        if speaker not in mind.people:
            yield Ground(seat, _ITS_OWN_WORD if speaker == mind.me else _A_SEATS_WORD, "")
            continue
        who, name = mind.names[speaker], mind.names[seat]
        reason = mind.fresh(
            (
                _("I find what %(who)s says about %(name)s convincing.", who=who, name=name),
                _("%(who)s has made a case, and I cannot fault it.", who=who),
                _("I have listened to %(who)s, and I agree.", who=who),
            )
        )
        yield Ground(seat, _WITH_EVIDENCE if _cites(mind, line.text) else _A_PERSONS_WORD, reason)


def accused(mind: Mind, line: Utterance) -> SeatId | None:
    for clause in re.split(r"(?<=[，,。.;；!！?？])", line.text):
        if _ACCUSES.search(clause) and not _CLEARS.search(clause) and not is_question(clause):
            named = [seat for seat in mind.named_in(clause) if seat != line.seat]
            if named or line.target:
                return named[0] if named else line.target
    return None


def _cites(mind: Mind, text: str) -> bool:
    evidence = [whole_text(clue) for clue in mind.clues]
    shared = mass(mind.topics(text) & all_keywords(evidence))
    return shared >= 4 or any(minutes(text) & minutes(clue) for clue in evidence)
