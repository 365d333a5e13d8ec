"""Tell when one text repeats another, in Chinese or English, without comparing every pair.

Two texts share the `stems` that lie in a common run: three Chinese characters, or two words.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from rules.text.caching import cache_short
from rules.text.words import size, stems, weight

Key = TypeVar("Key")
Run: TypeAlias = tuple[str, ...]

_RUN_WEIGHT = 3
# A run that more passages have is a commonplace. Following it to them all would be quadratic.
_MOST_PASSAGES_A_RUN = 8


@cache_short(longest=300, most=256)
def runs(text: str) -> frozenset[Run]:
    return frozenset(run for _start, run in _runs(stems(text)))


@dataclass(frozen=True, slots=True)
class Likeness:
    """Of a passage that weighs `whole`, another text repeats `shared`."""

    shared: int
    whole: int

    @property
    def share(self) -> float:
        return self.shared / self.whole if self.whole else 0.0


def likeness(passage: str, other: frozenset[Run]) -> Likeness:
    """How much of a passage is among the `runs` of another text."""
    own = stems(passage)
    if runs(passage).isdisjoint(other):
        return Likeness(0, weight(passage))
    places = {start + n for start, run in _runs(own) if run in other for n in range(len(run))}
    return Likeness(sum(size(own[place]) for place in places), weight(passage))


class Passages(Generic[Key]):
    """Many passages, indexed so that a search costs only as much as the text searched."""

    def __init__(self, passages: Iterable[tuple[Key, str]]) -> None:
        self._passages: list[tuple[Key, int]] = []
        self._places: dict[Run, list[tuple[int, int]]] = {}
        for number, (key, text) in enumerate(passages):
            own = stems(text)
            self._passages.append((key, sum(map(size, own))))
            for start, run in _runs(own):
                places = self._places.setdefault(run, [])
                if len(places) < _MOST_PASSAGES_A_RUN:
                    places.append((number, start))

    def repeated_in(self, text: str) -> list[tuple[Key, Likeness]]:
        """Each passage that the text repeats some of, the most fully repeated first."""
        shared: dict[int, dict[int, int]] = {}
        for run in dict.fromkeys(run for _start, run in _runs(stems(text))):
            for number, start in self._places.get(run, ()):
                shared.setdefault(number, {}).update(enumerate(map(size, run), start))
        found = [
            (self._passages[number][0], Likeness(sum(each.values()), self._passages[number][1]))
            for number, each in shared.items()
        ]
        return sorted(found, key=lambda pair: -pair[1].share)


def _runs(row: tuple[str, ...]) -> Iterator[tuple[int, Run]]:
    weights = list(map(size, row))
    for start in range(len(row) - 1):
        end = start + (2 if weights[start] + weights[start + 1] >= _RUN_WEIGHT else 3)
        if end <= len(row):
            yield start, row[start:end]
