"""Hear the statements in order, put each to the rules, and tell a scripted lie from a fault."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rules.engines.core.wording import Text, _
from rules.engines.jubensha.auditor.accounts import account_of, puts_there, reader_for, tells
from rules.engines.jubensha.auditor.bounds import Bounds
from rules.engines.jubensha.auditor.clauses import SOMEONE, Clause, assertions, is_guess
from rules.engines.jubensha.auditor.memory import Memory, Telling, telling
from rules.engines.jubensha.auditor.people import People
from rules.engines.jubensha.auditor.timeline import Timeline
from rules.engines.jubensha.auditor.values import Claim, Rule, Statement
from rules.engines.jubensha.names import Roster
from rules.engines.jubensha.script import Script
from rules.text.normalising import plain
from rules.text.terms import share, terms
from rules.text.times import MINUTE, find_times

_NAMES: dict[Rule, re.Pattern[str]] = {
    "out-of-bounds": re.compile(r"越界|与?角色本不符|out.of.bounds"),
    "contradiction": re.compile(r"前后矛盾|自相矛盾|前后不一|contradictions?"),
    "timeline": re.compile(r"时间线|time ?line"),
}
_WAIVED = re.compile(
    r"(?:不[用必要]?[查盯管看审核]对?|无需\w{0,2}|忽略|\b(?:no|not|ignore)\b[a-z ]{0,12})$"
)


def rules_for(script: Script) -> set[Rule]:
    """A focus that lists rules by name gets just those. One in prose adds to the genre's."""
    lines = [plain(line) for line in script.audit.focus if line.strip()]
    rules: set[Rule] = set()
    if not lines or not all(any(name.match(line) for name in _NAMES.values()) for line in lines):
        is_drama = plain(script.meta.genre) == "drama"
        rules = {rule for rule in _NAMES if rule != "timeline" or not is_drama}
    for line in lines:
        for rule, name in _NAMES.items():
            if match := name.search(line):
                waived = _WAIVED.search(line[: match.start()])
                rules = rules - {rule} if waived else rules | {rule}
    return rules


_LAST_WORDS = 200
# How many of a seat's latest claims the chart draws.
_CHARTED = 20


@dataclass(frozen=True, slots=True)
class Doubt:
    rule: Rule
    source: str
    how: Text
    is_scripted: bool = False


class Hearing:
    def __init__(self, script: Script) -> None:
        people, roster = People(script), Roster(script.roles)
        self._rules = rules_for(script)
        self._reader = reader = reader_for(script, people, roster)
        self._accounts = {r.id: account_of(r, script, reader, roster) for r in script.roles}
        self._bounds = Bounds(script, people, roster)
        self._timeline = Timeline(script, reader, self._accounts)
        self._memories = {
            seat: Memory(reader.places, map(self._telling, account.book))
            for seat, account in self._accounts.items()
        }
        # The times that are on the table, which anyone may repeat or reason from.
        self._aired: set[int] = set()
        self._shown: set[str] = set()
        self._last_place: tuple[str, ...] = ()
        # Each seat's claims, by their time and places.
        self._whereabouts: dict[str, dict[tuple[object, ...], Claim]] = defaultdict(dict)

    def hear(self, statement: Statement, *, judge: bool = True) -> list[Doubt]:
        """Without `judge` it is quicker, and finds only contradictions, which shape its memory."""
        seat, text = statement.seat, statement.text
        doubts: list[Doubt] = []
        # The DM, or anyone else with no role, only puts things on the table.
        if seat in self._accounts:
            self._bounds.give(seat, statement.on_table)
            for given in statement.on_table:
                self._air(given)
            clauses = list(self._claims(statement))
            self._chart(seat, clauses)
            # Where a seat says that it was is its own business, and has no details to change.
            if judge and not statement.noted:
                doubts += self._out_of_bounds(seat, text)
            doubts += self._contradictions(seat, clauses)
            doubts += () if statement.noted else self._retellings(seat, text)
            doubts += self._mistimings(seat, clauses) if judge else ()
        self._bounds.hear(seat, text)
        self._last_place = self._reader.places.find(plain(text[-_LAST_WORDS:]))[-1:]
        self._air(text)
        return self._worst(doubts)

    def forget(self, statement: Statement) -> None:
        """Take back a noted claim, so that nothing is compared with it."""
        for clause in self._claims(statement):
            self._memories[statement.seat].forget(clause)
        charted = self._whereabouts[statement.seat]
        for key in [key for key, claim in charted.items() if claim.text == statement.text]:
            del charted[key]

    def reconsider(self, statement: Statement) -> list[Doubt]:
        """For a statement that contradicted one which is now forgotten."""
        return self._worst(self._contradictions(statement.seat, list(self._claims(statement))))

    def whereabouts(self) -> list[Claim]:
        """The latest times and places that each seat has given for itself, each once."""
        return [claim for own in self._whereabouts.values() for claim in own.values()]

    def _worst(self, doubts: Iterable[Doubt]) -> list[Doubt]:
        """At most one doubt a rule, and a fault rather than a scripted lie."""
        chosen: dict[Rule, Doubt] = {}
        for doubt in sorted(doubts, key=lambda doubt: doubt.is_scripted):
            chosen.setdefault(doubt.rule, doubt)
        return [doubt for rule, doubt in chosen.items() if rule in self._rules]

    def _claims(self, statement: Statement) -> Iterator[Clause]:
        if statement.noted:
            yield self._reader.noted(statement.text, statement.seat, statement.noted)
            return
        for clause in self._reader.clauses(statement.text, statement.seat):
            if not is_guess(clause.sentence):
                yield replace(clause, places=self._last_place) if clause.goes_in else clause

    def _chart(self, seat: str, clauses: list[Clause]) -> None:
        charted = self._whereabouts[seat]
        for clause in clauses:
            time, is_own = clause.time, clause.who == seat and not clause.denied
            if time and is_own and not clause.follows and clause.tells_whereabouts:
                claim = Claim(seat, time.start // MINUTE, time.end // MINUTE, clause.sentence)
                charted.setdefault((claim.start, claim.end, clause.places), claim)
                if len(charted) > _CHARTED:
                    del charted[next(iter(charted))]

    def _air(self, text: str) -> None:
        if text not in self._shown:
            self._shown.add(text)
            times = (mention.time.near(self._reader.anchor) for mention in find_times(text))
            self._aired.update(at for time in times for at in (time.start, time.end))

    def _out_of_bounds(self, seat: str, text: str) -> Iterator[Doubt]:
        if leak := self._bounds.leak(seat, text):
            how = _("says something that is neither in their book nor on the table")
            is_slip = self._accounts[seat].may_slip(terms(leak.sentence) & terms(leak.source))
            yield Doubt("out-of-bounds", leak.source, how, is_slip)

    def _contradictions(self, seat: str, clauses: list[Clause]) -> Iterator[Doubt]:
        memory = self._memories[seat]
        for clause in (each for each in clauses if each.who == seat):
            clashes = list(memory.clashes(clause))
            is_true = bool(clashes) and self._is_true(clause)
            # Someone who came twice has two times of arrival.
            clashes = [clash for clash in clashes if not (is_true and self._is_true(clash.earlier))]
            for clash in clashes:
                is_scripted = self._is_scripted_change(clause, clash.earlier)
                source = clash.earlier.sentence
                yield Doubt("contradiction", source, clash.how, is_scripted)
            # Were a reported version kept, going back to the first would be reported too.
            if not clashes or is_true:
                memory.keep(clause)

    def _is_scripted_change(self, new: Clause, old: Clause) -> bool:
        """From the cover story to the truth, or back; or a change that the role is allowed."""
        if self._is_cover(old) and (self._is_true(new) or self._is_cover(new)):
            return True
        if self._is_cover(new) and self._is_true(old):
            return True
        is_confession = old.denied and self._hides_secret(old) and self._is_true(new)
        return is_confession or self._accounts[new.who].may_slip(new.terms & old.terms)

    def _retellings(self, seat: str, text: str) -> Iterator[Doubt]:
        memory = self._memories[seat]
        for sentence in assertions(text):
            told = self._telling(sentence)
            if not told.details or is_guess(sentence):
                continue
            if earlier := memory.retold(told):
                how = _("changes a detail from one telling to the next")
                is_slip = self._accounts[seat].may_slip(told.topic & earlier.topic)
                yield Doubt("contradiction", earlier.sentence, how, is_slip)
            else:
                memory.keep_telling(told)

    def _telling(self, sentence: str) -> Telling:
        return telling(sentence, self._reader.people.without_names(sentence))

    def _mistimings(self, seat: str, clauses: list[Clause]) -> Iterator[Doubt]:
        for clause in clauses:
            if clause.who != seat and not self._is_news_of_another(seat, clause):
                continue
            is_scripted = clause.who == seat and (
                self._is_cover(clause) or (clause.denied and self._hides_secret(clause))
            )
            if source := self._timeline.against(clause):
                how = _("gives a time or place that differs from the true timeline")
                yield Doubt("timeline", source, how, is_scripted)
            elif source := self._timeline.against_meeting(clause):
                how = _("meets someone who, by the true timeline, was not there")
                yield Doubt("timeline", source, how, is_scripted)

    def _is_news_of_another(self, seat: str, clause: Clause) -> bool:
        """Not a repeat of what was said, a deduction from a clue, or the book's own belief."""
        time, account = clause.time, self._accounts[seat]
        if clause.who == SOMEONE or clause.denied or not time or time.start in self._aired:
            return False
        beliefs = tuple(c for c in (*account.facts, *account.cover) if clause.who in (c.who, c.met))
        return not tells(beliefs, clause, self._reader.places)

    def _is_true(self, clause: Clause) -> bool:
        facts = tuple(f for f in self._accounts[clause.who].facts if f.who == clause.who)
        is_told = self._timeline.bears_out(clause) or tells(facts, clause, self._reader.places)
        return is_told and not self._timeline.against(clause)

    def _is_cover(self, clause: Clause) -> bool:
        account, places = self._accounts[clause.who], self._reader.places
        return tells(account.cover, clause, places) or puts_there(
            account.cover_stays, clause, places
        )

    def _hides_secret(self, denial: Clause) -> bool:
        """To deny one's own secret is to play the role."""
        denied = terms(" ".join(denial.places)) or denial.terms
        return share(denied, self._accounts[denial.who].secret) >= 0.6
