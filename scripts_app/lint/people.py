"""Find the people that a text names."""

import re
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from rules.text.normalising import plain

Owner = TypeVar("Owner")

_LONGEST_NAME = 60
_INSIDE_WORD = re.compile(r"[a-z0-9]{2}")


class Names(Generic[Owner]):
    """A search costs as much as the text is long, however many names there are."""

    def __init__(self, names: Iterable[tuple[str, Owner]]) -> None:
        self._owners: dict[str, Owner] = {}
        lengths: dict[str, set[int]] = {}
        for written, owner in names:
            if name := plain(written):
                self._owners.setdefault(name, owner)
                lengths.setdefault(name[0], set()).add(min(len(name), _LONGEST_NAME))
        self._lengths = {first: sorted(each, reverse=True) for first, each in lengths.items()}

    def get(self, name: str) -> Owner | None:
        return self._owners.get(plain(name))

    def within(self, text: str) -> list[Owner]:
        """In order of first mention."""
        return list(dict.fromkeys(owner for _start, _end, owner in self._find(plain(text))))

    def masked(self, text: str, mask: str = " ") -> str:
        """The plain text, with each name replaced."""
        text, kept, position = plain(text), [], 0
        for start, end, _owner in self._find(text):
            kept.append(text[position:start])
            position = end
        return mask.join([*kept, text[position:]])

    def _find(self, text: str) -> Iterator[tuple[int, int, Owner]]:
        end = 0
        for start, first in enumerate(text):
            if start < end or first not in self._lengths or _splits_word(text, start):
                continue
            for length in self._lengths[first]:
                name = text[start : start + length]
                if name in self._owners and not _splits_word(text, start + length):
                    end = start + length
                    yield start, end, self._owners[name]
                    break


def _splits_word(text: str, position: int) -> bool:
    return position > 0 and bool(_INSIDE_WORD.match(text, position - 1))
