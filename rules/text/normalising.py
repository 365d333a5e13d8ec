"""Typed text without the width and case that people vary."""

import re
import unicodedata
from typing import Final

from rules.text.caching import cache_short

# Normalising sorts each run of accents, at a cost that grows with the square of its length.
# No language has a run this long, so cutting one changes no real text.
_LONG_RUN: Final = re.compile(r"((?:[^\w\x00-\x7f]|[\uff9e\uff9f]){32})")


def narrowed(text: str) -> str:
    """NFKC, which turns ｐ１ into p1."""
    if text.isascii():
        return text
    return "".join(unicodedata.normalize("NFKC", piece) for piece in _LONG_RUN.split(text))


def caseless(text: str) -> str:
    return narrowed(text).casefold()


@cache_short(longest=500, most=1024)
def plain(text: str) -> str:
    """Text with letter case, full-width forms and spacing evened out."""
    return " ".join(caseless(text).split())
