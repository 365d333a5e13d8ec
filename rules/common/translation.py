"""Turn an engine's wordings into the active language."""

import dataclasses
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any

from django.utils.functional import lazy
from django.utils.translation import get_language, gettext, override, pgettext

from rules.engines.core.wording import Bilingual, Text, Who, Wording

NO_NAMES: Mapping[str, str] = {}
PLAIN = frozenset({str, int, float, bool, type(None)})


class Worder:
    """Words values in the language that was active when it was made, and must still be.

    It words an object once, however many views hold it, so its results share their parts.
    """

    def __init__(self, names: Mapping[str, str] = NO_NAMES) -> None:
        self.names, self.language = names, get_language() or ""
        # Each object is held, so that no other can take its id.
        self._done: dict[int, tuple[object, Any]] = {}

    def word(self, wording: Wording) -> str:
        if isinstance(wording, Text):
            message, params = translated(self.language, wording.msgid), wording.params
            return message % {k: self._param(v) for k, v in params.items()} if params else message
        if isinstance(wording, Who):
            return self.names.get(wording.seat, wording.seat)
        if isinstance(wording, Bilingual):
            zh, en = wording.zh, wording.en
            return (zh or en) if self.language.startswith("zh") else (en or zh)
        return wording

    def to_json(self, value: Any) -> Any:
        kind: type = type(value)
        if kind in PLAIN:
            return value
        if done := self._done.get(id(value)):
            return done[1]
        result: Any
        if isinstance(value, (tuple, list)):
            result = [item if type(item) in PLAIN else self.to_json(item) for item in value]
        elif isinstance(value, (Text, Who, Bilingual)):
            result = self.word(value)
        elif (fields := _field_names(kind)) is not None:
            result = {}
            for name in fields:
                item = getattr(value, name)
                result[name] = item if type(item) in PLAIN else self.to_json(item)
        elif isinstance(value, (dict, Mapping)):
            result = {k: v if type(v) in PLAIN else self.to_json(v) for k, v in value.items()}
        elif isinstance(value, (str, int, float)):
            return value
        else:
            raise TypeError(f"A view cannot hold a {kind.__name__}")
        self._done[id(value)] = value, result
        return result

    def _param(self, value: Wording | float | tuple[Wording, ...]) -> str:
        if isinstance(value, tuple):
            return pgettext("between the items of a list", ", ").join(map(self.word, value))
        if isinstance(value, (int, float)):
            return f"{value:g}" if isinstance(value, float) else str(value)
        return self.word(value)


def word(wording: Wording, names: Mapping[str, str] = NO_NAMES) -> str:
    """`names` says what to call each seat."""
    return Worder(names).word(wording)


word_lazy = lazy(word, str)


def in_both_languages(say: Callable[[], str]) -> Bilingual:
    """For text that is stored before its reader's language is known."""
    with override("zh-hans"):
        chinese = say()
    with override("en"):
        return Bilingual(chinese, say())


def to_json(value: object, names: Mapping[str, str] = NO_NAMES) -> Any:
    """A view as plain JSON, with every wording in it worded."""
    return Worder(names).to_json(value)


@lru_cache(maxsize=8192)
def translated(active_language: str, msgid: str) -> str:
    return gettext(msgid)


@cache
def _field_names(kind: type) -> tuple[str, ...] | None:
    if not dataclasses.is_dataclass(kind):
        return None
    return tuple(field.name for field in dataclasses.fields(kind))
