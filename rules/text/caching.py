"""Cache what is derived from short texts, which the AI seats read again before every move."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

R = TypeVar("R")


def cache_short(*, longest: int, most: int) -> Callable[[Callable[[str], R]], Callable[[str], R]]:
    """Keep the results for `most` texts of up to `longest` characters, so memory is bounded."""

    def decorate(derive: Callable[[str], R]) -> Callable[[str], R]:
        cached = lru_cache(maxsize=most)(derive)

        @wraps(derive)
        def recall(text: str) -> R:
            return cached(text) if len(text) <= longest else derive(text)

        return recall

    return decorate
