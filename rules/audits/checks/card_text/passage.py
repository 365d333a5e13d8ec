"""A text's tokens, with its sentences, clauses and conditions. Tokens are known by their places."""

from collections.abc import Collection, Iterable
from itertools import accumulate, takewhile
from typing import Final

from rules.audits.checks.card_text.senses import Sense as S
from rules.audits.checks.card_text.tokens import is_chinese, tokens_of
from rules.engines.core.wording import Refused, _

MAX_TEXT: Final = 2000
# Each term is weighed against its neighbours. The longest card has about 30.
MAX_TERMS: Final = 120

CLAUSE_ENDS: Final = frozenset({S.STOP, S.COMMA, S.THEN})
JOINS: Final = CLAUSE_ENDS | {S.AND}
TIMES: Final = frozenset({S.WHEN, S.AFTER, S.BEFORE})
_EVENTS: Final = frozenset({S.PLAY, S.PLAYED, S.AFFECT, S.SCORE, S.DESTROYED})
_ORDERS: Final = frozenset({S.DESTROY, S.DRAW, S.DISCARD, S.MOVE, S.MAY})
_ASIDES: Final = frozenset({S.ABILITY_FIRST, S.ABILITY_LAST, S.ON_BASE, S.ON_MINION})
# What may stand between a noun and a word that qualifies it.
_QUALIFIERS: Final = frozenset(
    {S.NUMBER, S.SO_MANY, S.ALL, S.ANY_NUMBER, S.COUNT, S.HERE, S.THERE, S.ELSEWHERE, S.FACTION}
    | {S.POWER, S.BELOW, S.AT_MOST, S.OR_LESS, S.ABOVE, S.AT_LEAST, S.OR_MORE, S.WEAKEST}
    | {S.YOUR, S.YOURS, S.OWN, S.RANDOM, S.EXTRA, S.SAME_NAME}
)


class Passage:
    def __init__(self, text: str, names: Iterable[str]) -> None:
        if len(text) > MAX_TEXT or len(tokens := tokens_of(text, names)) > MAX_TERMS:
            raise Refused(
                _(
                    "The text is too long to check: the limit is %(characters)s characters, "
                    "with %(terms)s game terms.",
                    characters=MAX_TEXT,
                    terms=MAX_TERMS,
                )
            )
        self.is_chinese = is_chinese(text)
        # Phrases that stand apart from the sentence round them.
        self.asides = {token.sense for token in tokens} & _ASIDES
        self.tokens = [token for token in tokens if token.sense not in _ASIDES]
        self.places = range(len(self.tokens))
        # The places of what a card waits for, as against what it does.
        self.conditions = self._conditions()
        self._stops = [0, *accumulate(token.sense is S.STOP for token in self.tokens)]
        self._joins = [0, *accumulate(token.sense in JOINS for token in self.tokens)]

    def sense(self, at: int) -> S:
        return self.tokens[at].sense if at in self.places else S.STOP

    def find(self, *senses: S, among: Iterable[int] | None = None) -> list[int]:
        return [at for at in (self.places if among is None else among) if self.sense(at) in senses]

    def has(self, *senses: S, among: Iterable[int] | None = None) -> bool:
        return bool(self.find(*senses, among=among))

    def stated(self, *senses: S) -> list[int]:
        """Outside conditions."""
        return [at for at in self.find(*senses) if at not in self.conditions]

    def after(self, at: int, until: Collection[S] = JOINS) -> list[int]:
        return self._run(range(at + 1, len(self.tokens)), until)

    def before(self, at: int, until: Collection[S] = JOINS) -> list[int]:
        """Nearest first."""
        return self._run(range(at - 1, -1, -1), until)

    def around(self, at: int, until: Collection[S] = CLAUSE_ENDS) -> list[int]:
        """Its clause, on its own side of a condition's edge."""
        places = [*reversed(self.before(at, until)), at, *self.after(at, until)]
        return [near for near in places if (near in self.conditions) == (at in self.conditions)]

    def sentence(self, at: int) -> list[int]:
        return [*reversed(self.before(at, {S.STOP})), at, *self.after(at, {S.STOP})]

    def distance(self, word: int, verb: int) -> tuple[int, int, bool, int]:
        """Sorts the verbs that a word might belong to, the likeliest first."""
        stops, joins = (abs(passed[word] - passed[verb]) for passed in (self._stops, self._joins))
        return stops, joins, verb > word, abs(word - verb)

    def noun_after(self, at: int) -> S:
        """What the word at this place qualifies."""
        at += 1
        while self.sense(at) in _QUALIFIERS or self._is_compared(at):
            at += 1
        return self.sense(at)

    def _is_compared(self, at: int) -> bool:
        return self.sense(at) in (S.THIS, S.IT) and self.sense(at - 1) in (S.BELOW, S.AT_MOST)

    def _run(self, places: range, until: Collection[S]) -> list[int]:
        return list(takewhile(lambda at: self.sense(at) not in until, places))

    def _conditions(self) -> set[int]:
        found: set[int] = set()
        for at in self.find(S.IF, *TIMES):
            earlier, later = self.before(at, CLAUSE_ENDS), self.after(at, CLAUSE_ENDS)
            if not self.is_chinese:
                found |= {at, *self._up_to_the_order(later)}
            elif self.sense(at) is not S.IF:
                found |= {at, *earlier}
            elif not self.has(*TIMES, among=later):
                found |= {at, *earlier, *self._up_to_the_order(later)}
        return found

    def _up_to_the_order(self, places: list[int]) -> list[int]:
        """With no comma, a condition ends where an order follows its event."""
        event = next(iter(self.find(*_EVENTS, among=places)), len(self.tokens))
        return list(takewhile(lambda at: at <= event or self.sense(at) not in _ORDERS, places))
