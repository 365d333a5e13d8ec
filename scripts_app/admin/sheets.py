"""A sheet is what a page edits: the values of a script or a row, and the rows under it.

Sheets know no database, so what an editor typed survives whatever became of the draft's rows.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from scripts_app import diff
from scripts_app.format.kinds import Field, Group, Rows
from scripts_app.format.values import KeyPath


@dataclass
class Sheet:
    group: Group
    written: dict[str, Any]
    values: dict[str, Any]
    lists: dict[str, list["Sheet"]]
    # Its index in its list, in the version that the page was made from. None for a new row.
    origin: int | None = None
    removed: bool = False
    # The fields that two editors changed differently.
    clashes: set[str] = field(default_factory=set)

    def content(self) -> Any:
        lists = {
            name: [row.content() for row in rows if not row.removed]
            for name, rows in self.lists.items()
        }
        return self.values, lists

    def as_new(self) -> "Sheet":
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


def sheet_of(group: Group, written: Any, origin: int | None = None) -> Sheet:
    sheet = Sheet(group, group.mapping(written), {}, {}, origin)
    for name, (path, part) in columns(group).items():
        holder: Any = group
        value = written
        for key in path:
            holder, value = holder.part(key), holder.mapping(value).get(key)
        if isinstance(part, Rows):
            sheet.lists[name] = [sheet_of(part, row, n) for n, row in enumerate(part.items(value))]
        else:
            sheet.values[name] = part.tidy(value)
    return sheet


def successors(base: list[Sheet], theirs: list[Sheet]) -> dict[int | None, Sheet]:
    """What each row of an earlier version has become, by its index there."""
    origins = diff.origins([row.written for row in base], [row.written for row in theirs])
    return {old: theirs[new] for new, old in origins.items()}


def merged(base: Sheet, mine: Sheet, theirs: Sheet) -> Sheet:
    """My edits of `base`, made again on what someone else has since made of it."""
    edits = {name: value for name, value in mine.values.items() if value != base.values[name]}
    return replace(
        theirs,
        values=theirs.values | edits,
        lists={
            name: _merged_rows(base.lists[name], mine.lists[name], rows)
            for name, rows in theirs.lists.items()
        },
        removed=mine.removed,
        clashes={n for n in edits if theirs.values[n] not in (base.values[n], edits[n])},
    )


def _merged_rows(base: list[Sheet], mine: list[Sheet], theirs: list[Sheet]) -> list[Sheet]:
    now = successors(base, theirs)
    rows = []
    for row in mine:
        if row.origin is None:
            rows.append(row)
        elif row.origin in now:
            rows.append(merged(base[row.origin], row, now[row.origin]))
        elif not row.removed and row.content() != base[row.origin].content():
            rows.append(row.as_new())  # They removed a row that I was writing in.
    known = {row.origin for row in rows}
    rows += [row for row in theirs if row.origin not in known]
    my_order = [row.origin for row in mine if row.origin is not None]
    if my_order == sorted(my_order):
        rows.sort(key=lambda row: len(theirs) if row.origin is None else row.origin)
    return rows
