"""Form data is what a page edits: the values of a script or a row, and the rows under it.

It knows no database, so what an editor typed survives whatever became of the draft's rows.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from scripts_app.format import fields
from scripts_app.format.fields import Field, Group, Rows
from scripts_app.format.values import KeyPath

LINE_END = re.compile(r"\r\n?|\n")


@dataclass
class FormData:
    group: Group
    written: dict[str, Any]
    values: dict[str, Any]
    lists: dict[str, list["FormData"]]
    # Its index in its list, in the version that the page was made from. None for a new row.
    origin: int | None = None
    removed: bool = False
    # The fields that two editors changed differently.
    clashes: set[str] = field(default_factory=set)
    # One editor removed this row while the other wrote in it.
    disputed: bool = False

    def content(self) -> Any:
        lists = {
            name: [row.content() for row in rows if not row.removed]
            for name, rows in self.lists.items()
        }
        return self.values, lists

    def as_new(self) -> "FormData":
        lists = {name: [row.as_new() for row in rows] for name, rows in self.lists.items()}
        return replace(self, origin=None, lists=lists)


@cache
def columns(group: Group) -> dict[str, tuple[KeyPath, Field | Rows]]:
    """Each of a group's columns, with the keys that lead to it."""
    return dict(_columns(group, "", ()))


def _columns(
    group: Group, prefix: str, path: KeyPath
) -> Iterator[tuple[str, tuple[KeyPath, Field | Rows]]]:
    for part in group.parts:
        name = group.column(part, prefix)
        if isinstance(part, Field | Rows):
            yield name, ((*path, part.key), part)
        else:
            yield from _columns(part, f"{name}_", (*path, part.key))


def form_data_of(group: Group, written: Any, origin: int | None = None) -> FormData:
    form_data = FormData(group, group.mapping(written), {}, {}, origin)
    for name, (path, part) in columns(group).items():
        holder: Any = group
        value = written
        for key in path:
            holder, value = holder.part(key), holder.known(value).get(key)
        if isinstance(part, Rows):
            form_data.lists[name] = [
                form_data_of(part, row, n) for n, row in enumerate(part.items(value))
            ]
        else:
            form_data.values[name] = part.tidy(value)
    return form_data


def shown(kind: Field, value: Any) -> list[str]:
    """The value as the texts that a page shows and a browser posts."""
    match kind:
        case fields.Window():
            return [*value, *[""] * (2 - len(value))]
        case fields.Texts():
            return list(value)
        case fields.Range():
            return ["-".join(map(str, value))]
        case fields.Flag():
            return ["" if value is None else str(value).lower()]
    return ["" if value is None else str(value)]


def edited(kind: Field, before: Any, posted: list[str]) -> Any:
    """The value after a post. What a browser does to untouched text is no edit.

    Raises ValueError.
    """
    texts = _normal(kind, posted)
    if texts == _normal(kind, shown(kind, before)):
        return before
    match kind:
        case fields.Window():
            return texts if any(texts) else []
        case fields.Texts():
            return kind.tidy(texts)
        case fields.Number() | fields.Flag() | fields.Range():
            return kind.tidy(kind.read(texts[0]) if texts[0].strip() else None)
    return texts[0]


def _normal(kind: Field, texts: list[str]) -> list[str]:
    texts = [LINE_END.sub("\n", text).replace("\0", "") for text in texts]
    match kind:
        case fields.Line():
            return [text.replace("\n", "").strip() for text in texts]  # As an <input> does.
        case fields.Texts() if not isinstance(kind, fields.Window):
            return [text for text in texts if text.strip()]
    return texts
