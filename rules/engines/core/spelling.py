"""Finds misspelt keys in input. If a misspelt `dry_run` were ignored, the import would be real."""

from collections.abc import Collection
from difflib import SequenceMatcher
from itertools import islice
from typing import Final

from rules.engines.core.wording import Text, _

# Enough for one letter dropped from four. Any other unknown key may be the sender's own.
ALIKE: Final = 0.85
MOST_KEYS: Final = 50
LONGEST_KEY: Final = 60


def misspelling(given: Collection[str], known: Collection[str]) -> Text | None:
    """Names an unknown key that looks like a known one which was left out."""
    unknown = (key for key in given if key not in known and len(key) <= LONGEST_KEY)
    for key in islice(unknown, MOST_KEYS):
        for meant in known:
            if meant not in given and _are_alike(_letters(key), _letters(meant)):
                return _(
                    "There is no key “%(key)s”. Did you mean “%(meant)s”?", key=key, meant=meant
                )
    return None


def _letters(key: str) -> str:
    return "".join(filter(str.isalnum, key.lower()))


def _are_alike(one: str, other: str) -> bool:
    return sorted(one) == sorted(other) or SequenceMatcher(None, one, other).ratio() >= ALIKE
