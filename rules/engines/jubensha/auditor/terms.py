"""Reduce a text to the terms that a rewording would keep.

Chinese has no spaces, so its terms are single characters and neighbouring pairs. English terms are
stems. A whole word of either language weighs about 2.
"""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import TypeAlias

from rules.engines.jubensha.auditor import vocabulary
from rules.text.normalising import plain
from rules.text.numerals import amount

Terms: TypeAlias = frozenset[str]

_THAT_NIGHT = re.compile(r"\b(?:last|that|all) night\b")
_TOKEN = re.compile(r"[\u3400-\u9fff]+|[0-9]+(?:\.[0-9]+)?|[a-zà-ÿ]+(?:['’][a-z]+)?")
_PARTICLE = re.compile(f"[{vocabulary.PARTICLES} ]")
_SYNONYM = re.compile("|".join(sorted(vocabulary.SAME_IN_CHINESE, key=len, reverse=True)))
# Spelt in two characters or more, a number is one term, and the same as its digits.
_LONG_NUMBER = re.compile(
    "[一二两三四五六七八九十][一二两三四五六七八九十百千万零〇]{1,11}|[0-9]{1,6}万"
)
_ENDING = re.compile(r"(?<=[a-z]{3})(ing|ed|es|(?<!s)s|e|ly)$")
_DOUBLED = re.compile(r"([b-df-hj-np-tv-z])\1$")


def terms(text: str) -> Terms:
    found: set[str] = set()
    text = _SYNONYM.sub(lambda word: vocabulary.SAME_IN_CHINESE[word[0]], plain(text))
    text = _LONG_NUMBER.sub(lambda number: f" {amount(number[0]):.0f} ", text)
    for token in _TOKEN.findall(_THAT_NIGHT.sub(" ", text)):
        if token[0].isdigit():
            found.add(token.removesuffix(".0"))
        elif is_dense(token):
            found.update(_chinese(token))
        elif not token.endswith(("n't", "n’t")):
            word = re.split("['’]", token)[0]
            if len(word) > 1 and word not in vocabulary.SMALL_WORDS:
                found.add(stem(word))
    return frozenset(found)


def stem(word: str) -> str:
    return _DOUBLED.sub(r"\1", _ENDING.sub("", vocabulary.SAME_IN_ENGLISH.get(word, word)))


def is_dense(term: str) -> bool:
    return term[:1] >= "\u3400"


def weight(term: str) -> float:
    if not is_dense(term):
        return 1.0 if len(term) == 1 else 2.0
    if len(term) == 1:
        return 0.625
    return 0.375 if any(each in vocabulary.WEAK_CHARACTERS for each in term) else 0.75


def heft(some: Iterable[str]) -> float:
    return sum(map(weight, some))


def share(part: Terms, other: Terms) -> float:
    """How much of `part` the other has too, from 0 to 1."""
    return heft(part & other) / heft(part) if part else 0.0


def _chinese(run: str) -> Iterable[str]:
    weak = vocabulary.WEAK_CHARACTERS
    for piece in _PARTICLE.split(vocabulary.FILLERS.sub(" ", run)):
        yield from (each for each in piece if each not in weak)
        yield from (a + b for a, b in pairwise(piece) if a not in weak or b not in weak)
