"""Turn an engine's wordings into the active language."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from django.utils.functional import lazy
from django.utils.translation import get_language, gettext, pgettext

from rules.engines.core.text import Bilingual, Text, Who, Wording

NO_NAMES: Mapping[str, str] = {}


def word(wording: Wording, names: Mapping[str, str] = NO_NAMES) -> str:
    """`names` says what to call each seat."""
    match wording:
        case Text(msgid, params):
            message = gettext(msgid)
            return message % {k: _param(v, names) for k, v in params.items()} if params else message
        case Who(seat):
            return names.get(seat, seat)
        case Bilingual(zh, en):
            return (zh or en) if (get_language() or "").startswith("zh") else (en or zh)
    return wording


word_lazy = lazy(word, str)


def to_json(value: object, names: Mapping[str, str] = NO_NAMES) -> Any:
    """A view as plain JSON, with every wording in it worded."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Text | Who | Bilingual):
        return word(value, names)
    if isinstance(value, tuple | list):
        return [to_json(item, names) for item in value]
    if isinstance(value, Mapping):
        return {key: to_json(item, names) for key, item in value.items()}
    if dataclasses.is_dataclass(value):
        return {f.name: to_json(getattr(value, f.name), names) for f in dataclasses.fields(value)}
    raise TypeError(f"A view cannot hold a {type(value).__name__}")


def _param(value: Wording | float | tuple[Wording, ...], names: Mapping[str, str]) -> str:
    if isinstance(value, tuple):
        return pgettext("between the items of a list", ", ").join(word(v, names) for v in value)
    if isinstance(value, int | float):
        return f"{value:g}" if isinstance(value, float) else str(value)
    return word(value, names)
