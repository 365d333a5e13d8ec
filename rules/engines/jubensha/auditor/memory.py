"""The rule `contradiction`: one seat's words against its own earlier words."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Generic, TypeAlias, TypeVar

from rules.engines.core.wording import Text, _
from rules.engines.jubensha.auditor.clauses import Clause, Motion, agree, coincide, gap, moment_of
from rules.engines.jubensha.auditor.places import Places
from rules.text.normalising import plain
from rules.text.numerals import NUMBER, amount
from rules.text.terms import Terms, heft, share, terms
from rules.text.times import HOUR, Hedge, Time, without_times
from rules.text.words import CHINESE, stem

_DETAIL = re.compile(
    r"\b(?P<month>january|february|march|april|(?:(?<=in )|(?<=last )|(?<=since ))may|june|july"
    r"|august|september|october|november|december)\b|(?P<month_>[0-9一二三四五六七八九十]{1,2})月"
    r"|\b(?P<weekday>mon|tues|wednes|thurs|fri|satur|sun)days?\b|(?:周|星期)(?P<weekday_>[一二三四五六日])"
    r"|\b(?P<season>spring|summer|autumn|winter)\b|(?P<season_>[春夏秋冬])[天季]"
    r"|\b(?P<colour>red|blue|green|yellow|brown|black|white|grey)\b|(?P<colour_>[红蓝绿黄黑白灰])色"
    r"|(?P<day_>前天|昨天|上周|上个月|去年|前年)"
    rf"|(?<![a-z第])(?P<amount>{NUMBER})"
    r"(?P<unit>年|个月|天|岁|次|趟|回|盘|瓶|支|封|张|杯|块|元|斤|公斤"
    # A sum of money often goes without its unit: 三万, 一万五, 一万五千.
    r"|(?<=[万亿])|(?<=万[一二两三四五六七八九1-9])|(?<=万.千)"
    r"|(?:year|month|week|day|night|time|mile|yard|pound|dollar|glasse|bottle|letter)s?\b)"
)
Detail: TypeAlias = tuple[str, str | float | None]
_SAME_UNIT = {"趟": "次", "回": "次", "元": "块", "": "块"}


@dataclass(frozen=True, slots=True)
class Telling:
    sentence: str
    # What it is about, less its details.
    topic: Terms
    # Pairs of a kind and a value, such as ("month", "may") or ("year", 19).
    details: frozenset[Detail]

    def differences(self, other: "Telling") -> frozenset[Detail]:
        """Its details of a kind that the other gives too, and never with the same value."""
        agreed = {kind for kind, _value in self.details & other.details}
        kinds = {kind for kind, _value in other.details} - agreed
        return frozenset(detail for detail in self.details if detail[0] in kinds)


def telling(sentence: str, text: str) -> Telling:
    """`text` is the sentence without people's names."""
    text = without_times(plain(text))
    details = {_detail(match) for match in _DETAIL.finditer(text)}
    # "One day" and 一次 are seldom counts, and a rough count has no value to compare.
    counted = frozenset(detail for detail in details if detail[1] not in (None, 1))
    return Telling(sentence, terms(_DETAIL.sub(" ", text)), counted)


def _detail(match: re.Match[str]) -> Detail:
    if match["amount"]:
        return stem(_SAME_UNIT.get(match["unit"], match["unit"])), amount(match["amount"])
    kind = str(match.lastgroup)
    return kind, amount(match[kind]) if kind == "month_" else match[kind]


Said = TypeVar("Said", Clause, Telling)

# These bound the cost of a statement, however long the game has run.
_TIMED_CLAIMS = 100
_SAYINGS_A_TERM = 12
_ANOTHER_OCCASION = 4 * HOUR


@dataclass(frozen=True, slots=True)
class Clash:
    earlier: Clause
    how: Text


class _Index(Generic[Said]):
    def __init__(self) -> None:
        self._by_term: dict[str, deque[Said]] = {}

    def add(self, said: Said, keys: Iterable[str]) -> None:
        for key in keys:
            recent = self._by_term.setdefault(key, deque(maxlen=_SAYINGS_A_TERM))
            if said not in recent:
                recent.append(said)

    def forget(self, sentence: str, keys: Iterable[str]) -> None:
        for key in self._by_term.keys() & keys:
            _drop(self._by_term[key], sentence)

    def sharing(self, keys: Iterable[str]) -> Iterable[Said]:
        return {id(s): s for key in sorted(keys) for s in self._by_term.get(key, ())}.values()


class Memory:
    def __init__(self, places: Places, book: Iterable[Telling]) -> None:
        self._places = places
        self._book = [each for each in book if each.details]
        self._timed: deque[Clause] = deque(maxlen=_TIMED_CLAIMS)
        self._clauses: _Index[Clause] = _Index()
        self._tellings: _Index[Telling] = _Index()

    def keep(self, clause: Clause) -> None:
        if clause.time and not clause.follows and clause not in self._timed:
            self._timed.append(clause)
        self._clauses.add(clause, _keys(clause))

    def forget(self, clause: Clause) -> None:
        _drop(self._timed, clause.sentence)
        self._clauses.forget(clause.sentence, _keys(clause))

    def keep_telling(self, told: Telling) -> None:
        # The book's sentence lends more words by which to know the same event again.
        dated = {detail for detail in told.details if detail[0].startswith("month")}
        lenders = self._in_book(told) + [each for each in self._book if each.details & dated]
        topics = (each.topic for each in lenders)
        told = replace(told, topic=told.topic.union(*topics))
        self._tellings.add(told, told.topic)

    def clashes(self, clause: Clause) -> Iterator[Clash]:
        if clause.time and not clause.follows and not clause.denied:
            for earlier in reversed(self._timed):
                is_alike = earlier.who == clause.who and not earlier.denied
                if is_alike and (how := self._timing(clause, earlier)):
                    yield Clash(earlier, how)
        for earlier in self._clauses.sharing(_keys(clause)):
            if earlier.who == clause.who and earlier.denied != clause.denied:
                no, yes = (clause, earlier) if clause.denied else (earlier, clause)
                if self._denies(no, yes):
                    yield Clash(earlier, _("says both that it happened and that it did not"))

    def retold(self, told: Telling) -> Telling | None:
        """An earlier telling of the same thing with another detail."""
        for earlier in self._tellings.sharing(told.topic):
            changed = told.differences(earlier)
            common = told.topic & earlier.topic
            if not changed or self._in_book(replace(told, details=changed)):
                continue
            if heft(common) >= 4 or share(told.topic, common) >= (0.5 if heft(common) >= 2 else 1):
                return earlier
        return None

    def _in_book(self, told: Telling) -> list[Telling]:
        return [
            b for b in self._book if b.details & told.details and heft(b.topic & told.topic) > 1
        ]

    def _timing(self, new: Clause, old: Clause) -> Text | None:
        if not new.time or not old.time:
            return None
        places = self._places
        if coincide(new.time, old.time, max(new.leeway, old.leeway)) and places.apart(
            new.places, old.places
        ):
            is_one_move = new.motion is not old.motion and _is_point(new.time, old.time)
            if not is_one_move:
                return _("gives two places for one time")
        if self._is_inside_too_early(new, old) or self._is_inside_too_early(old, new):
            return _("is inside before arriving")
        if new.qualified or old.qualified or gap(new.time, old.time) > _ANOTHER_OCCASION:
            return None
        for motion in (Motion.LEAVES, Motion.ARRIVES):
            at, then = moment_of(new, motion), moment_of(old, motion)
            is_meant = motion in (new.motion, old.motion) and self._is_same_place(new, old)
            is_return = motion is Motion.ARRIVES and new.comes_back != old.comes_back
            if at and then and is_meant and not is_return and not agree(at, then):
                if motion is Motion.LEAVES:
                    return _("gives two times for one departure")
                return _("gives two times for one arrival")
        is_same_event = _is_alike(new.topic, old.topic) and new.met == old.met
        if is_same_event and not places.apart(new.places, old.places):
            return None if agree(new.time, old.time) else _("gives two times for one event")
        return None

    def _is_same_place(self, new: Clause, old: Clause) -> bool:
        is_general = (
            all(map(self._places.is_venue, c.places)) and (c.is_bare or c.places)
            for c in (new, old)
        )
        return self._places.same(new.places, old.places) or all(is_general)

    def _is_inside_too_early(self, inside: Clause, arrival: Clause) -> bool:
        places, at = self._places, moment_of(arrival, Motion.ARRIVES)
        if not at or not inside.time or arrival.motion is not Motion.ARRIVES or arrival.qualified:
            return False
        is_entry = any(map(places.is_way_in, arrival.places)) and not arrival.comes_back
        is_within = any(map(places.is_inner, inside.places)) and not inside.qualified
        is_exact = inside.time.hedge is Hedge.EXACT and at.hedge is Hedge.EXACT
        is_sooner = inside.time.start < at.start and (is_exact or not agree(inside.time, at))
        return is_entry and is_within and is_sooner

    def _denies(self, no: Clause, yes: Clause) -> bool:
        places = self._places
        if no.time and not no.follows:
            if not yes.time or yes.follows or not coincide(no.time, yes.time):
                return False
        elif no.qualified:
            return False
        if no.met != yes.met and no.met:
            return False
        if no.places and not places.same(no.places, yes.places):
            return False
        if no.motion is Motion.LEAVES:
            return yes.motion is Motion.LEAVES and bool(no.places)
        if (no.places or no.met) and heft(no.topic) < 2:
            return True
        common = no.topic & yes.topic
        # One shared word is the same matter only if it is much of what was said.
        least = 0.2 if len(common) > 1 else 0.5
        # Chinese parts a verb from its object: 没带伞 denies 带了一把伞.
        characters = frozenset(term for term in no.topic if len(term) == 1 and CHINESE.match(term))
        is_whole = len(common) > 1 and bool(characters) and characters <= common
        is_most = heft(common) >= 2 and share(no.topic, common) >= 0.6
        return (is_whole or is_most) and share(yes.topic, common) >= least


def _drop(sayings: deque[Said], sentence: str) -> None:
    for said in [each for each in sayings if each.sentence == sentence]:
        sayings.remove(said)


def _keys(clause: Clause) -> Terms:
    return clause.terms | {key for key in (clause.met, *clause.places) if key}


def _is_point(*times: Time) -> bool:
    return all(time.start == time.end for time in times)


def _is_alike(one: Terms, other: Terms) -> bool:
    return heft(one & other) >= 2 and min(share(one, other), share(other, one)) >= 0.4
