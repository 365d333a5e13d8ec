"""Tell when one text repeats another, in Chinese or English, without comparing every pair.

A text is a row of units: Chinese characters, which weigh 1, and other words, which weigh 2.
Pronouns, punctuation and small English words are dropped, so that "you took the key" and
"she took his key" are alike. Two texts share the units that lie in a common run of weight 3.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from rules.text.normalising import plain

Key = TypeVar("Key")
Run: TypeAlias = tuple[str, ...]

_RUN_WEIGHT = 3
# A run that more passages have is a commonplace. Following it to them all would be quadratic.
_MOST_PASSAGES_A_RUN = 8
_DENSE = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_UNIT = re.compile(rf"[{_DENSE}]|[0-9]+(?::[0-9]+)*|[^\W0-9_{_DENSE}]+(?:['’][a-z]+)?")
_DENSE_UNIT = re.compile(f"[{_DENSE}]")
_SMALL_WORD = re.compile(
    "[你您我他她它们]|an?|the|i|me|my|you|yours?|s?he|hi[ms]|hers?|its?|we|us|our|they|them|their"
    "|[a-z]+sel(f|ves)|am|is|are|was|were|be|been|ha(s|d|ve)|d(o|oes|id)|will|would|to|of|in|on|at"
    "|by|for|from|with|into|and|or|but|so|as|that|this|who|then|there"
)
_ENDING = re.compile(r"(?<=[a-z]{3})(ing|ed|es|(?<!s)s|e)$")
_QUOTED = (
    r"「[^「」]*」|“[^“”]*”|『[^『』]*』|\"[^\"\n]*\"|‘[^‘’]*’"
    r"|(?<![A-Za-z0-9])'(?:[^'\n]|'(?=[a-z])){1,300}'(?![a-z])"
)
QUOTATION = re.compile(_QUOTED)
_SENTENCE_END = re.compile(
    rf"(?P<quoted>{_QUOTED})|[。！？]+|(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bMrs)(?<!\.m)[.!?](?=\s|$)"
    # A line that stops at a comma, or in mid-sentence in English, was only wrapped.
    r"|(?<![，、,])\n(?![a-z])"
)


def sentences(text: str) -> list[str]:
    """A text's sentences, as written. A quotation stays whole."""
    ends = [match.end() for match in _SENTENCE_END.finditer(text) if not match["quoted"]]
    parts = (text[a:b].strip() for a, b in zip([0, *ends], [*ends, len(text)], strict=True))
    return [part for part in parts if any(map(str.isalnum, part))]


def units(text: str) -> list[str]:
    words = (re.sub("['’].*", "", word) for word in _UNIT.findall(plain(text)))
    return [_ENDING.sub("", word) for word in words if not _SMALL_WORD.fullmatch(word)]


def weight(text: str) -> int:
    """How much a text says, less its small words."""
    return sum(map(_weight, units(text)))


def length(text: str) -> int:
    """How long a text is to read: 1 a Chinese character, 2 any other word."""
    return sum(map(_weight, _UNIT.findall(text)))


def is_chinese(text: str) -> bool:
    """Whether characters make up most of the text's length."""
    return 2 * len(_DENSE_UNIT.findall(text)) > length(text)


def runs(text: str) -> set[Run]:
    return {run for _start, run in _runs(units(text))}


@dataclass(frozen=True, slots=True)
class Likeness:
    """Of a passage that weighs `whole`, another text repeats `shared`."""

    shared: int
    whole: int

    @property
    def share(self) -> float:
        return self.shared / self.whole if self.whole else 0.0


def likeness(passage: str, other: set[Run]) -> Likeness:
    """How much of a passage is among the `runs` of another text."""
    own = units(passage)
    places = {start + n for start, run in _runs(own) if run in other for n in range(len(run))}
    return Likeness(sum(_weight(own[place]) for place in places), sum(map(_weight, own)))


class Passages(Generic[Key]):
    """Many passages, indexed so that a search costs only as much as the text searched."""

    def __init__(self, passages: Iterable[tuple[Key, str]]) -> None:
        self._passages: list[tuple[Key, int]] = []
        self._places: dict[Run, list[tuple[int, int]]] = {}
        for number, (key, text) in enumerate(passages):
            own = units(text)
            self._passages.append((key, sum(map(_weight, own))))
            for start, run in _runs(own):
                places = self._places.setdefault(run, [])
                if len(places) < _MOST_PASSAGES_A_RUN:
                    places.append((number, start))

    def repeated_in(self, text: str) -> list[tuple[Key, Likeness]]:
        """Each passage that the text repeats some of, the most fully repeated first."""
        shared: dict[int, dict[int, int]] = {}
        for run in dict.fromkeys(run for _start, run in _runs(units(text))):
            for number, start in self._places.get(run, ()):
                shared.setdefault(number, {}).update(enumerate(map(_weight, run), start))
        found = [
            (self._passages[number][0], Likeness(sum(each.values()), self._passages[number][1]))
            for number, each in shared.items()
        ]
        return sorted(found, key=lambda pair: -pair[1].share)


def _weight(unit: str) -> int:
    return 1 if _DENSE_UNIT.match(unit) else 2


def _runs(row: list[str]) -> Iterator[tuple[int, Run]]:
    weights = list(map(_weight, row))
    for start in range(len(row) - 1):
        end = start + (2 if weights[start] + weights[start + 1] >= _RUN_WEIGHT else 3)
        if end <= len(row):
            yield start, tuple(row[start:end])
