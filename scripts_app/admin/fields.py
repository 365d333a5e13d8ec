"""Each kind of value as the texts that a page shows and a browser posts."""

import re
from typing import Any

from scripts_app.format import fields

LINE_END = re.compile(r"\r\n?|\n")


def shown(field: fields.Field, value: Any) -> list[str]:
    match field:
        case fields.Window():
            return [*value, *[""] * (2 - len(value))]
        case fields.Texts():
            return list(value)
        case fields.Range():
            return ["-".join(map(str, value))]
        case fields.Flag():
            return ["" if value is None else str(value).lower()]
    return ["" if value is None else str(value)]


def edited(field: fields.Field, before: Any, posted: list[str]) -> Any:
    """The value after a post. What a browser does to untouched text is no edit.

    Raises ValueError.
    """
    texts = _normal(field, posted)
    if texts == _normal(field, shown(field, before)):
        return before
    match field:
        case fields.Window():
            return texts if any(texts) else []
        case fields.Texts():
            return field.tidy(texts)
        case fields.Number() | fields.Flag() | fields.Range():
            return field.tidy(field.read(texts[0]) if texts[0].strip() else None)
    return texts[0]


def _normal(field: fields.Field, texts: list[str]) -> list[str]:
    texts = [LINE_END.sub("\n", text).replace("\0", "") for text in texts]
    match field:
        case fields.Line():
            return [text.replace("\n", "").strip() for text in texts]  # As an <input> does.
        case fields.Texts() if not isinstance(field, fields.Window):
            return [text for text in texts if text.strip()]
    return texts
