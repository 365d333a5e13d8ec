"""What a text is about: the set of terms that a rewording would keep.

Chinese terms are single characters and neighbouring pairs. English terms are stems.
"""

import re
from collections.abc import Iterable, Set
from functools import lru_cache
from itertools import pairwise
from typing import Final, TypeAlias

from rules.text.normalising import plain
from rules.text.numerals import CHINESE_NUMBER, amount
from rules.text.times import without_times
from rules.text.words import CHINESE, PARTICLES, STOP_WORDS, stem, synonyms, tokens, word_list

Terms: TypeAlias = frozenset[str]


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(sorted(words, key=lambda word: (-len(word), word))))


_SAME_IN_CHINESE, _SAME_IN_ENGLISH = synonyms("zh"), synonyms("en")
_SYNONYM: Final = _any_of(_SAME_IN_CHINESE)
_CHINESE_STOP: Final = _any_of([*filter(CHINESE.match, STOP_WORDS), *PARTICLES])
_WEAK: Final = frozenset(word_list("stop", "weak"))
_THAT_NIGHT: Final = re.compile(r"\b(?:last|that|all) night\b")


def terms(text: str, *, with_weak: bool = False) -> Terms:
    text = _SYNONYM.sub(lambda word: _SAME_IN_CHINESE[word[0]], plain(text))
    text = _THAT_NIGHT.sub(" ", re.sub(CHINESE_NUMBER, _in_figures, text))
    found = {
        stem(_SAME_IN_ENGLISH.get(word, word))
        for word in tokens(CHINESE.sub(" ", text))
        if word not in STOP_WORDS and (len(word) > 1 or word.isdigit())
    }
    weak = frozenset() if with_weak else _WEAK
    for stretch in _stretches(text):
        found.update(set(stretch) - weak)
        found.update(a + b for a, b in pairwise(stretch) if not {a, b} <= weak)
    return frozenset(found)


def heft(some: Iterable[str]) -> float:
    """How much some `terms` say: about 2 a word, in either language."""
    return sum(map(_heft, some))


def share(part: Terms, other: Terms) -> float:
    """How much of `part` the other has too, from 0 to 1."""
    return heft(part & other) / heft(part) if part else 0.0


@lru_cache(maxsize=8192)
def keywords(text: str) -> Terms:
    """The terms that say something alone: no single character, small number or time of day."""
    found = terms(without_times(text))
    return frozenset(term for term in found if len(term) > (1 if CHINESE.match(term) else 2))


def all_keywords(texts: Iterable[str]) -> Terms:
    return frozenset().union(*map(keywords, texts))


def mass(some: Set[str]) -> int:
    """How much some `keywords` say: 2 a word, and 1 each Chinese character."""
    pairs = list(filter(CHINESE.match, some))
    return len(set("".join(pairs))) + 2 * (len(some) - len(pairs))


def _stretches(text: str) -> list[str]:
    return CHINESE.findall(_CHINESE_STOP.sub(" ", text))


def _in_figures(number: re.Match[str]) -> str:
    """A number of two characters or more is one term, and the same as its figures."""
    value = amount(number[0]) if len(number[0]) > 1 and not number[0].isascii() else None
    return number[0] if value is None else f" {value:.15g} "


def _heft(term: str) -> float:
    if not CHINESE.match(term):
        return 1.0 if len(term) == 1 else 2.0
    if len(term) == 1:
        return 0.25 if term in _WEAK else 0.625
    return 0.75 if _WEAK.isdisjoint(term) else 0.375
