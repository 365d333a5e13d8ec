"""Chance from a secret seed and a counter, so that undo rewinds the dice too."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

from rules.engines.core.values import record

T = TypeVar("T")


@record
class Draws:
    seed: str
    count: int = 0

    def below(self, limit: int) -> tuple[int, "Draws"]:
        digest = hashlib.blake2b(f"{self.seed}:{self.count}".encode(), digest_size=16).digest()
        return int.from_bytes(digest) % limit, Draws(self.seed, self.count + 1)

    def pick(self, items: Sequence[T]) -> tuple[T, "Draws"]:
        index, draws = self.below(len(items))
        return items[index], draws

    def shuffled(self, items: Sequence[T]) -> tuple[list[T], "Draws"]:
        return self.sample(items, len(items))

    def sample(self, items: Sequence[T], count: int) -> tuple[list[T], "Draws"]:
        result: list[T] = []
        left, draws = list(items), self
        while left and len(result) < count:
            index, draws = draws.below(len(left))
            result.append(left.pop(index))
        return result, draws
