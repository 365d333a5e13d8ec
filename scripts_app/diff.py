"""What differs between two versions of a script, in an editor's terms."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any, TypeAlias

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from rules.text.sentences import UP_TO_A_STOP
from scripts_app.format.fields import Field, Flag, Group, Keyword, Range, Rows
from scripts_app.format.schema import SCRIPT
from scripts_app.format.values import Document, KeyPath, readable

# Chinese has no spaces, so each of its characters counts as a word.
WORD = re.compile(r"[0-9A-Za-zÀ-ɏ]+|\s+|.")
# Matching is quadratic. A longer rewritten passage is marked as a whole.
MAX_COMPARISONS = 250_000
# The keys that tell rows apart for a reader.
NAMING_KEYS = ("id", "name", "title", "heading", "at", "who", "from", "to", "object")

Labels: TypeAlias = tuple[str, ...]


@dataclass(frozen=True)
class Change:
    """`old` is blank for what was added, and `new` for what was removed."""

    label: str
    old: str
    new: str


@dataclass(frozen=True)
class Segment:
    text: str
    changed: bool


def changes(before: Document, after: Document) -> list[Change]:
    return list(_group(SCRIPT, before, after, ()))


def picture_changes(before: Mapping[str, str], after: Mapping[str, str]) -> list[Change]:
    """Pictures replaced under one name, of which the documents show nothing."""
    return [
        Change(_("Picture file %(name)s") % {"name": name}, digest[:12], after[name][:12])
        for name, digest in before.items()
        if after.get(name, digest) != digest
    ]


def marked(change: Change) -> tuple[list[Segment], list[Segment]]:
    """The old text and the new, each cut into what changed and what did not."""
    old: list[Segment] = []
    new: list[Segment] = []
    for same_sentences, was, now in _runs(UP_TO_A_STOP, change.old, change.new):
        for same, left, right in [(True, was, now)] if same_sentences else _runs(WORD, was, now):
            old += [Segment(left, not same)] if left else []
            new += [Segment(right, not same)] if right else []
    return old, new


def label_of(path: KeyPath, document: Document) -> str:
    """A place in a document, in words. A row's id is used only if it has no name."""
    part: Any = SCRIPT
    written: Any = document
    labels = []
    for step in path:
        if isinstance(part, Rows) and isinstance(step, int):
            items = part.items(written)
            written = part.mapping(items[step] if step < len(items) else None)
            name = _row_name({**written, "id": None}) or _row_name(written)
            labels.append(name or str(step + 1))
        elif isinstance(part, Group) and isinstance(step, str):
            part, written = part.part(step), part.mapping(written).get(step)
            labels.append(str(part.label) if part else step)
    return " › ".join(labels)


def _row_name(row: Mapping[str, Any]) -> str:
    names = (readable(row[key]) for key in NAMING_KEYS if row.get(key))
    return Truncator(" ".join(names)).chars(30)


def _runs(unit: re.Pattern[str], old: str, new: str) -> list[tuple[bool, str, str]]:
    a, b = unit.findall(old), unit.findall(new)
    start = _alike_from_start(a, b)
    end = _alike_from_start(a[start:][::-1], b[start:][::-1])
    head, tail = "".join(a[:start]), "".join(a[len(a) - end :])
    a, b = a[start : len(a) - end], b[start : len(b) - end]
    middle = [(False, "".join(a), "".join(b))]
    if len(a) * len(b) <= MAX_COMPARISONS:
        middle = [
            (tag == "equal", "".join(a[i:j]), "".join(b[k:m]))
            for tag, i, j, k, m in SequenceMatcher(None, a, b).get_opcodes()
        ]
    return [(True, head, head), *middle, (True, tail, tail)]


def _alike_from_start(a: list[str], b: list[str]) -> int:
    differing = (n for n, (left, right) in enumerate(zip(a, b, strict=False)) if left != right)
    return next(differing, min(len(a), len(b)))


def _group(group: Group, before: Any, after: Any, labels: Labels) -> Iterator[Change]:
    known = group.known(before), group.known(after)
    for part in group.parts:
        was, now = (each.get(part.key) for each in known)
        if was == now:
            continue
        if isinstance(part, Rows):
            yield from _rows(part, part.items(was), part.items(now), (*labels, str(part.label)))
        elif isinstance(part, Group):
            yield from _group(part, was, now, (*labels, str(part.label)))
        else:
            yield from _change((*labels, str(part.label)), _shown(part, was), _shown(part, now))
    old, new = group.unknown(before), group.unknown(after)
    for key in old | new:
        yield from _change((*labels, key), readable(old.get(key)), readable(new.get(key)))


def _change(labels: Labels, old: str, new: str) -> Iterator[Change]:
    if old != new:
        yield Change(" › ".join(labels), old, new)


def _shown(field: Field, written: Any) -> str:
    value = field.tidy(written)
    if isinstance(field, Flag) and value is not None:
        return _("Yes") if value else _("No")
    if isinstance(field, Keyword):
        return str(field.choices.get(value, value))
    return "-".join(map(str, value)) if isinstance(field, Range) else readable(value)


def _rows(rows: Rows, before: list[Any], after: list[Any], labels: Labels) -> Iterator[Change]:
    old, new = [rows.mapping(item) for item in before], [rows.mapping(item) for item in after]
    origin = origins(old, new)
    old_names = [_row_name(row) or str(n) for n, row in enumerate(old, start=1)]
    for index, row in enumerate(new):
        place = (*labels, _row_name(row) or str(index + 1))
        if index in origin:
            yield from _group(rows, before[origin[index]], after[index], place)
        else:
            yield Change(" › ".join(place), "", _whole(rows, row))
    for index in sorted(set(range(len(old))) - set(origin.values())):
        yield Change(" › ".join((*labels, old_names[index])), _whole(rows, old[index]), "")
    kept = [origin[index] for index in sorted(origin)]
    if kept != sorted(kept):
        was, now = ("\n".join(old_names[n] for n in order) for order in (sorted(kept), kept))
        yield Change(" › ".join((*labels, _("Order of the list"))), was, now)


def _whole(rows: Rows, row: dict[str, Any]) -> str:
    lines = (f"{change.label}: {change.new}".rstrip() for change in _group(rows, {}, row, ()))
    return "\n".join(lines) or _("(a blank row)")


def origins(old: list[dict[str, Any]], new: list[dict[str, Any]]) -> dict[int, int]:
    """Which old row each new row was: by the surest sign first, so an edited id still matches."""
    signs: list[Callable[[dict[str, Any]], str]] = [repr, lambda row: readable(row.get("id"))]
    for key in (
        "name",
        "title",
        "doing",
        "detail",
        "setup",
        "text",
        "label",
        "at",
        "from",
        "picture",
    ):
        signs.append(lambda row, key=key: readable(row.get(key)))  # type: ignore[misc]
    origin: dict[int, int] = {}
    for sign in signs:
        waiting: dict[str, deque[int]] = defaultdict(deque)
        for index in sorted(set(range(len(old))) - set(origin.values())):
            waiting[sign(old[index])].append(index)
        for index, row in enumerate(new):
            if index not in origin and (value := sign(row)) and waiting[value]:
                origin[index] = waiting[value].popleft()
    # What is left has no id to go by: a row that stands where one stood is that row, edited.
    for index in set(range(min(len(old), len(new)))) - set(origin) - set(origin.values()):
        if not (old[index].get("id") and new[index].get("id")):
            origin[index] = index
    return origin
