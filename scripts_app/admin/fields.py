"""Each kind of value as the texts that a page shows and a browser posts."""

import re
from typing import Any

from scripts_app.format import kinds

LINE_END = re.compile(r"\r\n?|\n")


def shown(field: kinds.Field, value: Any) -> list[str]:
    match field:
        case kinds.Window():
            return [*value, *[""] * (2 - len(value))]
        case kinds.Texts():
            return list(value)
        case kinds.Range():
            return ["-".join(map(str, value))]
        case kinds.Flag():
            return ["" if value is None else str(value).lower()]
    return ["" if value is None else str(value)]


def edited(field: kinds.Field, before: Any, posted: list[str]) -> Any:
    """The value after a post. What a browser does to untouched text is no edit.

    Raises ValueError.
    """
    texts = _normal(field, posted)
    if texts == _normal(field, shown(field, before)):
        return before
    match field:
        case kinds.Window():
            return texts if any(texts) else []
        case kinds.Texts():
            return field.tidy(texts)
        case kinds.Number() | kinds.Flag() | kinds.Range():
            return field.tidy(field.read(texts[0]) if texts[0].strip() else None)
    return texts[0]


def _normal(field: kinds.Field, texts: list[str]) -> list[str]:
    texts = [LINE_END.sub("\n", text).replace("\0", "") for text in texts]
    match field:
        case kinds.Line():
            return [text.replace("\n", "").strip() for text in texts]  # As an <input> does.
        case kinds.Texts() if not isinstance(field, kinds.Window):
            return [text for text in texts if text.strip()]
    return texts
