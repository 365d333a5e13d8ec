"""The rule `out-of-bounds`: a sentence matches hidden text better than anything its speaker has."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import fsum, log

from rules.engines.jubensha.auditor.accounts import hidden_texts, public_texts, whole_book
from rules.engines.jubensha.auditor.clauses import assertions, is_guess
from rules.engines.jubensha.auditor.people import People
from rules.engines.jubensha.names import Roster
from rules.engines.jubensha.script import Script
from rules.text.sentences import sentences
from rules.text.terms import Terms, heft, terms
from rules.text.times import minutes, without_times

# Evidence is counted in term weights, where one rare word that the seat never met gives 2.
_ENOUGH = 1.9
_ENOUGH_FOR_A_GUESS = 4.5
# A word that the seat has met, but never in this company.
_KNOWN_ELSEWHERE = 0.5
_NAMES_THE_OWNER = 1.0
_TWO_WORDS = 3.0
# Following a term to every passage that has it would make a long game quadratic.
_PASSAGES_A_TERM = 16


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    terms: Terms
    people: frozenset[str]


@dataclass(frozen=True, slots=True)
class Leak:
    sentence: str
    source: str
    evidence: float


class _Index:
    def __init__(self, passages: Iterable[Passage] = ()) -> None:
        self._by_term: dict[str, tuple[Passage, ...]] = {}
        self._texts: set[str] = set()
        self.add(passages)

    def add(self, passages: Iterable[Passage]) -> None:
        for passage in passages:
            if passage.text not in self._texts:
                self._texts.add(passage.text)
                for term in passage.terms:
                    self._by_term[term] = (*self._by_term.get(term, ()), passage)[
                        -_PASSAGES_A_TERM:
                    ]

    def has(self, term: str) -> bool:
        return term in self._by_term

    def sharing(self, some: Terms) -> Iterable[Passage]:
        return {p.text: p for term in sorted(some) for p in self._by_term.get(term, ())}.values()


class Bounds:
    def __init__(self, script: Script, people: People, roster: Roster) -> None:
        self._people = people
        public = [p for text in public_texts(script) for p in self._passages(text)]
        hidden = [
            passage
            for owner, text in hidden_texts(script, roster)
            for passage in self._passages(text, owner)
        ]
        self._public, self._hidden, self._said = _Index(public), _Index(hidden), _Index()
        self._given: dict[str, _Index] = defaultdict(_Index)
        self._seen: set[tuple[str, str]] = set()
        for role in script.roles:
            self.give(role.id, whole_book(script, role, roster), about=role.id)
        counts = Counter(term for passage in (*public, *hidden) for term in passage.terms)
        # Each sentence is counted alone and with either neighbour, so 3 is as rare as can be.
        self._worth = {t: heft([t]) / (1 + log(max(n / 4, 1)) / 2) for t, n in counts.items()}

    def give(self, seat: str, texts: Iterable[str], about: str = "") -> None:
        for text in texts:
            if (seat, text) not in self._seen:
                self._seen.add((seat, text))
                self._given[seat].add(self._passages(text, about))

    def hear(self, seat: str, text: str) -> None:
        self._said.add(self._passages(text, seat))

    def leak(self, seat: str, text: str) -> Leak | None:
        named = frozenset(self._people.named_in(text)) - {seat}
        told = list(assertions(text))
        leaks = [
            leak
            for sentence in (*told, *map(" ".join, pairwise(told)))
            for leak in self._leaks(seat, sentence, named)
        ]
        return max(leaks, key=lambda leak: (leak.evidence, -len(leak.source)), default=None)

    def _leaks(self, seat: str, sentence: str, named: frozenset[str]) -> Iterator[Leak]:
        said = self._terms(sentence)
        indexes = (self._public, self._given[seat], self._said)
        new = frozenset(t for t in said if not any(index.has(t) for index in indexes))
        known = {p.terms & said for index in indexes for p in index.sharing(said)}
        enough = _ENOUGH_FOR_A_GUESS if is_guess(sentence) else _ENOUGH
        for passage in self._hidden.sharing(said):
            shared = said & passage.terms
            # Any two texts may share a few numbers.
            if heft(shared) < _TWO_WORDS or not any(term[0].isalpha() for term in shared):
                continue
            explained = max((self._value(shared & each) for each in known), default=0)
            fresh = self._value(shared & new)
            evidence = fresh + _KNOWN_ELSEWHERE * (self._value(shared) - fresh - explained)
            if named & passage.people & self._given.keys():
                evidence += _NAMES_THE_OWNER
            if evidence >= enough:
                yield Leak(sentence, passage.text, evidence)

    def _value(self, some: Terms) -> float:
        return fsum(self._worth[term] for term in some)

    def _passages(self, text: str, about: str = "") -> Iterator[Passage]:
        """Each sentence, and each with the next: a fact often runs over two."""
        for paragraph in text.replace("**", "").split("\n\n"):
            single = [
                Passage(each, self._terms(each), frozenset({about, *self._people.named_in(each)}))
                for each in sentences(paragraph)
            ]
            yield from single
            for a, b in pairwise(single):
                gap = " " if a.text[-1].isascii() else ""
                yield Passage(a.text + gap + b.text, a.terms | b.terms, a.people | b.people)

    def _terms(self, text: str) -> Terms:
        """With each time as one term, however it is spelt."""
        named = {f"@{minute}" for minute in minutes(text)}
        return terms(self._people.without_names(without_times(text))) | named
