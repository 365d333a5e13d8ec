"""The signs by which the guard scores a sentence: its words, and who vouches for them.

`rules/text/weights/` holds what each sign counts for. After any change here, run `make guard`.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from rules.engines.core.clauses import Clause
from rules.text.words import stem, tokens

_PEOPLE = {
    "we": r"我们|咱们|[我咱]俩|\b(?:we|us|our)\b",
    "me": r"[我俺咱]|\b(?:i|me|my|mine)\b",
    "you": r"[你您]们?|\byour?\b",
    "he": r"[他她]|\b(?:he|she|him|her|his)\b",
}
_SPEAKER = frozenset(("我", "咱", "i", "me", "my", "we", "our", "ME", "WE"))
# How many words to either side of "I" may be about the speaker.
_REACH = 7


def word_kinds(kinds: Mapping[str, str]) -> re.Pattern[str]:
    """Finds words that stand for each other, so that what is learnt of one holds for the rest."""
    return re.compile("|".join(f"(?P<{k}>{words})" for k, words in {**kinds, **_PEOPLE}.items()))


def wording_signs(sentence: Sequence[Clause], kinds: re.Pattern[str]) -> set[str]:
    signs = set(_runs(["^", *(f"({clause.stance})" for clause in sentence), "$"], 2))
    for clause in sentence:
        stance = clause.stance
        for mark, words in (("", _words(clause.text)), ("~", _by_kind(clause.text, kinds))):
            signs.update(mark + run for run in _runs(["^", *words, "$"], 3))
            signs.update(f"{mark}({stance}) {run}" for run in _runs(words, 2))
            signs.update(f"{mark}({clause.hedge}) {pair}" for pair in _near_the_speaker(words))
    return signs


def _words(text: str) -> list[str]:
    return ["#" if token[0].isdigit() else stem(token) for token in tokens(text)]


def _by_kind(text: str, kinds: re.Pattern[str]) -> list[str]:
    words, end = [], 0
    for match in kinds.finditer(text):
        words += [*_words(text[end : match.start()]), str(match.lastgroup).upper()]
        end = match.end()
    return words + _words(text[end:])


def _runs(words: Sequence[str], longest: int) -> Iterator[str]:
    for size in range(1, longest + 1):
        yield from (" ".join(words[at : at + size]) for at in range(len(words) - size + 1))


def _near_the_speaker(words: Sequence[str]) -> Iterator[str]:
    for at, word in enumerate(words):
        if word in _SPEAKER:
            yield from (f"{before}…{word}" for before in words[max(0, at - _REACH) : at])
            yield from (f"{word}…{after}" for after in words[at + 1 : at + 1 + _REACH])
