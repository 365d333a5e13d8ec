"""Words that an engine says without knowing the reader's language or the players' names."""

from collections.abc import Mapping
from dataclasses import field
from functools import cache
from typing import TypeAlias

from rules.engines.core.values import record


@record
class Text:
    """A gettext message, with the values for its `%(name)s` places."""

    msgid: str
    params: Mapping[str, "Wording | int | float | tuple[Wording, ...]"] = field(
        default_factory=dict
    )


@record
class Who:
    """A seat, which the host words with its label and its player's name."""

    seat: str


@record
class Bilingual:
    """Content that an editor wrote in both languages."""

    zh: str
    en: str


# A plain str is a user's own text, shown as it is.
Wording: TypeAlias = Text | Who | Bilingual | str


def _(msgid: str, **params: "Wording | int | float | tuple[Wording, ...]") -> Text:
    """Mark a message for translation. A tuple is worded as a list."""
    return Text(msgid, params) if params else _plain(msgid)


@cache
def _plain(msgid: str) -> Text:
    return Text(msgid)


class Refused(Exception):
    """A move or request that is not allowed, and has changed nothing."""

    def __init__(self, text: Wording, code: str = "refused") -> None:
        super().__init__(text)
        self.text = text
        self.code = code
