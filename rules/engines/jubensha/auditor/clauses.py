"""Read a text as clauses: who did what, when and where, and whether it is asserted at all."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import reduce

from rules.engines.jubensha.auditor import cues
from rules.engines.jubensha.auditor.people import People
from rules.engines.jubensha.auditor.places import Places
from rules.engines.jubensha.auditor.values import Noted
from rules.text.normalising import plain
from rules.text.sentences import sentences
from rules.text.terms import Terms, heft, terms
from rules.text.times import MINUTE, Hedge, Time, day_in, find_times

# The subject of a clause about someone whom it does not name.
SOMEONE = " someone"
_LONGEST_SENTENCE = 400
_REACH_OF_A_VERB = 24


class Motion(Enum):
    NONE = auto()
    ARRIVES = auto()
    LEAVES = auto()


@dataclass(frozen=True, slots=True)
class Clause:
    sentence: str
    who: str
    terms: Terms
    time: Time | None = None
    # What happened, apart from where.
    topic: Terms = frozenset()
    # The time is only that of an earlier clause, which this one follows.
    follows: bool = False
    places: tuple[str, ...] = ()
    motion: Motion = Motion.NONE
    denied: bool = False
    # "Again", "after that", "except": it speaks of one occasion among several.
    qualified: bool = False
    # "Went back", "came down": no first arrival.
    comes_back: bool = False
    # "I did go in": into the place that the table was talking about.
    goes_in: bool = False
    # Whom the subject saw, heard or met.
    met: str = ""
    # Where that person was.
    met_at: tuple[str, ...] = ()
    # How far the time may be from what was said, in seconds, if it was rounded to a button.
    leeway: int = 0

    @property
    def tells_whereabouts(self) -> bool:
        return bool(self.places) or self.motion is not Motion.NONE

    @property
    def is_bare(self) -> bool:
        """It says who came or went, and hardly more."""
        # What follows "went to" is a place, even one that is not known as such.
        names_a_goal = self.motion is Motion.ARRIVES and not self.places
        return heft(self.topic) < 1 if names_a_goal else heft(self.topic) <= 2.5


def assertions(text: str) -> Iterator[str]:
    """A text's sentences, less what they ask. "I left at nine, did you?" still asserts."""
    for whole in sentences(re.sub(r"(?<=[?!])(?=[^\s\W])", " ", text.replace("**", ""))):
        for start in range(0, len(whole), _LONGEST_SENTENCE):
            sentence = whole[start : start + _LONGEST_SENTENCE]
            if not cues.QUESTION.search(sentence) or sentence.rstrip("。. ").endswith("什么"):
                yield sentence
            elif not cues.TAG.search(sentence):
                *before, _last = re.split(r"[，,；;]", sentence)
                told = "，".join(before) if "，" in sentence else ",".join(before)
                if cues.ME.search(plain(told)) and not cues.ASKS.search(plain(told)):
                    yield told


def is_guess(sentence: str) -> bool:
    return bool(cues.GUESS.search(plain(sentence)))


class Reader:
    """Every time that it reads is set on the day of `anchor`, so that any two can be compared."""

    def __init__(self, people: People, places: Places, anchor: Time) -> None:
        self.people, self.places, self.anchor = people, places, anchor

    def clauses(self, text: str, seat: str, *, is_book: bool = False) -> list[Clause]:
        """A book calls its own seat "you"; a speaker calls it "I"."""
        found: list[Clause] = []
        last_named = SOMEONE
        for sentence in assertions(text):
            who, is_supposed = seat, False
            own: list[Clause] = []
            for part in cues.BREAK.split(plain(sentence)):
                is_supposed = is_supposed or (not is_book and bool(cues.SUPPOSED.search(part)))
                if not is_supposed and any(map(str.isalnum, part)):
                    who = self._subject(part, seat, is_book, last_named) or who
                    own += self._timed(part.strip(), sentence, who, "" if is_book else last_named)
                last_named = [last_named, *self.people.named_in(part)][-1]
            if day_in(sentence):
                own = [replace(clause, time=None, qualified=True) for clause in own]
            _join(found, own)
        return found

    def noted(self, sentence: str, seat: str, noted: Noted) -> Clause:
        """A claim that came as a time and a place, so that there is no grammar to read."""
        mentions = [] if day_in(noted.when) else find_times(noted.when)
        time = mentions[0].time.near(self.anchor) if mentions else None
        place = plain(noted.where).removeprefix("the ")
        return Clause(sentence, seat, terms(place), time, places=(place,), leeway=noted.leeway)

    def _subject(self, part: str, seat: str, is_book: bool, last_named: str) -> str | None:
        found = [(match, seat) for match in cues.ME.finditer(part)]
        for match in (*cues.YOU.finditer(part), *cues.THIRD.finditer(part)):
            if is_book:
                found.append((match, seat if cues.YOU.fullmatch(match[0]) else SOMEONE))
            else:
                is_known = cues.PRONOUN.fullmatch(match[0]) and last_named != seat
                found.append((match, last_named if is_known else SOMEONE))
        found += [(name, self.people.who(name[0])) for name in self.people.pattern.finditer(part)]
        for match, who in sorted(found, key=lambda pair: pair[0].start()):
            before = part[: match.start()]
            if not cues.OBJECT_MARK.search(before) and not cues.MEETS.search(before):
                return who
        return None

    def _timed(self, part: str, sentence: str, who: str, last_named: str) -> Iterator[Clause]:
        mentions = find_times(part)
        if not mentions:
            yield self._clause(part, sentence, who, last_named)
            return
        # Chinese puts a time before its verb, and English mostly after.
        leads = not part.isascii() or mentions[0].start < len("at about ")
        cuts = [m.start for m in mentions[1:]] if leads else [m.end for m in mentions[:-1]]
        for mention, start, end in zip(mentions, [0, *cuts], [*cuts, len(part)], strict=True):
            before, time = part[start : mention.start], mention.time.near(self.anchor)
            rest = f"{before} {part[mention.end : end]}"
            clause = replace(self._clause(rest, sentence, who, last_named), time=time)
            if cues.UNTIL.search(before):
                clause = replace(clause, motion=Motion.LEAVES if clause.places else Motion.NONE)
                # "I did not leave until ten" is a departure at ten.
                clause = replace(clause, denied=clause.denied and "til" not in before)
            yield clause

    def _met(self, part: str, last_named: str) -> str:
        meeting = cues.MEETS.search(part)
        after = part[meeting.end() : meeting.end() + _REACH_OF_A_VERB] if meeting else ""
        if named := self.people.pattern.search(after):
            is_owner = after.startswith(("的", "'s", "’s"), named.end())
            return "" if is_owner else self.people.who(named[0])
        return last_named if cues.OBJECT_PRONOUN.match(after) and last_named != SOMEONE else ""

    def _clause(self, part: str, sentence: str, who: str, last_named: str) -> Clause:
        bare = self.people.without_names(part)
        own, *perceived = cues.PERCEIVES.split(bare, maxsplit=1)
        motion = Motion.NONE
        if cues.LEAVES.search(own) and not cues.MOVES_ON.search(own):
            motion = Motion.LEAVES
        elif cues.ARRIVES.search(own) and not cues.STAYS.search(own):
            motion = Motion.ARRIVES
        places = self.places.find(own)
        return Clause(
            sentence=sentence,
            who=who,
            terms=terms(bare),
            topic=terms(reduce(lambda text, place: text.replace(place, " "), places, bare)),
            # "From the yard back to the lodge" arrives at the lodge.
            places=places[-1:] if motion is Motion.ARRIVES and "从" in own else places,
            motion=motion,
            denied=bool(cues.DENIAL.search(bare)),
            qualified=bool(cues.QUALIFIER.search(bare)),
            goes_in=not places and bool(cues.GOES_IN.search(own)),
            comes_back=bool(cues.COMES_BACK.search(own)),
            met=self._met(part, last_named),
            met_at=self.places.find(perceived[0]) if perceived else (),
        )


def _join(found: list[Clause], sentence: list[Clause]) -> None:
    """Add a sentence's clauses, each taking from its neighbours the time or place it leaves out."""
    first, waiting = len(found), None
    for number, clause in enumerate(sentence, 1):
        last = found[-1] if len(found) > first else None
        says_nothing = not (clause.terms or clause.places or clause.met)
        if clause.time and says_nothing and clause.motion is Motion.NONE:
            if found and not found[-1].time and (last or number == len(sentence)):
                found[-1] = replace(found[-1], time=clause.time)  # "I left, that was at nine."
            else:
                waiting = clause.time  # "At nine, I left."
            continue
        if waiting and not clause.time:
            clause = replace(clause, time=waiting)
        elif last and last.time and not clause.time:
            if clause.met and not clause.qualified and not last.follows:
                clause = replace(clause, time=last.time)
            else:
                then = Time(last.time.end, last.time.end, Hedge.AFTER)
                clause = replace(clause, time=then, follows=True)
        if last and last.who == clause.who and clause.motion is Motion.LEAVES and not last.denied:
            clause = replace(clause, places=clause.places or last.places)
        waiting = None
        found.append(clause)


# People round: times this close are the same time.
SLACK = 4 * MINUTE


def agree(one: Time, other: Time, leeway: int = 0) -> bool:
    slack = max(leeway, SLACK)
    return replace(one, start=one.start - slack, end=one.end + slack).may_meet(other)


def within(inner: Time, outer: Time, leeway: int = 0) -> bool:
    ends = (replace(inner, end=inner.start), replace(inner, start=inner.end))
    return all(agree(end, outer, leeway) for end in ends)


def coincide(one: Time, other: Time, leeway: int = 0) -> bool:
    """Whether the two surely share a moment, and not just the minute where one gives way."""
    if {one.hedge, other.hedge} & {Hedge.BEFORE, Hedge.AFTER}:
        return False
    if one.start == one.end and other.start == other.end:
        return abs(one.start - other.start) < MINUTE
    margin = 2 * SLACK if Hedge.ABOUT in (one.hedge, other.hedge) else MINUTE
    margin = max(margin, leeway // 2)
    return one.start + margin < other.end and other.start + margin < one.end


def moment_of(clause: Clause, motion: Motion) -> Time | None:
    """When, by this clause, its subject arrived or left."""
    time = clause.time
    if time is None or clause.follows or clause.denied:
        return None
    if time.start == time.end:
        return time if clause.motion is motion else None
    at = time.start if motion is Motion.ARRIVES else time.end
    return replace(time, start=at, end=at)


def gap(one: Time, other: Time) -> int:
    return max(one.start - other.end, other.start - one.end, 0)
