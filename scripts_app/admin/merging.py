"""The three-way merge: my edits of a base, made again on what someone else has since made of it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from difflib import SequenceMatcher
from typing import TypeAlias

from scripts_app import diff
from scripts_app.admin.form_data import FormData, columns
from scripts_app.admin.references import HANDLES, Renames, followed, free_ids, renames
from scripts_app.format.fields import RoleIds, Texts, Window

# A list's text, and how many like it come before it.
Item: TypeAlias = tuple[str, int]


def successors(base: list[FormData], theirs: list[FormData]) -> dict[int | None, FormData]:
    """What each row of an earlier version has become, by its index there."""
    origins = diff.origins([row.written for row in base], [row.written for row in theirs])
    return {old: theirs[new] for new, old in origins.items()}


def merged_script(
    base: FormData, mine: FormData, theirs: FormData, in_use: Collection[str]
) -> FormData:
    """Also keeps our new ids apart, and points what I typed at the rows that they renamed."""
    mine = followed(mine, base, {}, {})  # A copy, whose new rows can be given other ids.
    mine = followed(mine, base, {}, _give_way(mine, theirs, in_use))
    later_rows = {name: successors(base.lists[name], theirs.lists[name]) for name in HANDLES}
    moved = renames(base, theirs, later_rows)
    return merged(followed(base, None, moved, moved), followed(mine, None, moved, moved), theirs)


def _give_way(mine: FormData, theirs: FormData, in_use: Collection[str]) -> Renames:
    """Give another id to each new row of mine whose id they have taken. Returns those changes."""
    changes: dict[str, dict[str, str]] = {name: {} for name in HANDLES}
    for name, moves in changes.items():
        taken = {row.values["code"]: row.content() for row in theirs.lists[name]}
        free = free_ids(name, in_use)
        for row in mine.lists[name]:
            code = row.values["code"]
            if row.origin is None and code and taken.get(code) not in (None, row.content()):
                row.values["code"] = moves[code] = next(free)
    return changes


def merged(base: FormData, mine: FormData, theirs: FormData) -> FormData:
    values, clashes = dict(theirs.values), set()
    for name, value in mine.values.items():
        was, now = base.values[name], theirs.values[name]
        if value in (was, now):
            continue
        values[name], is_clash = value, now != was
        kind = columns(base.group)[name][1]
        if is_clash and isinstance(kind, Texts) and not isinstance(kind, RoleIds | Window):
            values[name], is_clash = _merged_texts(was, value, now)
        if is_clash:
            clashes.add(name)
    return replace(
        theirs,
        values=values,
        lists={
            name: _merged_rows(base.lists[name], mine.lists[name], rows)
            for name, rows in theirs.lists.items()
        },
        removed=mine.removed,
        clashes=clashes,
        disputed=mine.removed and theirs.content() != base.content(),
    )


def _merged_texts(*versions: list[str]) -> tuple[list[str], bool]:
    """What either added is in, and what either removed is out. Rewriting an item does both.

    So an item that we rewrote differently is there in both versions. That is a clash.
    """
    base, mine, theirs = map(_items, versions)
    dropped = set(base) - (set(mine) & set(theirs))
    is_my_order = [item for item in mine if item in base] != [item for item in base if item in mine]
    items, other = (list(mine), theirs) if is_my_order else (list(theirs), mine)
    place = 0
    last_old = max((n for n, item in enumerate(other) if item in base), default=-1)
    ends_as_before = other[last_old : last_old + 1] == base[-1:]
    for index, item in enumerate(other):
        if item in items:
            place = items.index(item) + 1
        elif item not in base and ends_as_before and index > last_old:
            items.append(item)
        elif item not in base:
            while place < len(items) and items[place] not in other and items[place] not in base:
                place += 1
            items.insert(place, item)
            place += 1
    my_rewrites, their_rewrites = _rewrites(base, mine), _rewrites(base, theirs)
    both = my_rewrites.keys() & their_rewrites.keys()
    is_clash = any(my_rewrites[item] != their_rewrites[item] for item in both)
    return [item[0] for item in items if item not in dropped], is_clash


def _items(texts: list[str]) -> list[Item]:
    seen: Counter[str] = Counter()
    items = []
    for text in texts:
        items.append((text, seen[text]))
        seen[text] += 1
    return items


def _rewrites(base: list[Item], later: list[Item]) -> dict[Item, list[Item]]:
    """Each item that is gone, with the new ones that stand where it stood."""
    runs = SequenceMatcher(None, base, later, autojunk=False).get_opcodes()
    known, kept = set(base), set(later)
    rewrites: dict[Item, list[Item]] = {}
    for _tag, start, end, later_start, later_end in runs:
        new = [item for item in later[later_start:later_end] if item not in known]
        rewrites |= {item: new for item in base[start:end] if item not in kept}
    return rewrites


def _merged_rows(
    base: list[FormData], mine: list[FormData], theirs: list[FormData]
) -> list[FormData]:
    now = successors(base, theirs)
    earlier = {row.origin for row in now.values()}
    # A page that is sent twice finds its own new rows among these.
    added = [row.content() for row in theirs if row.origin not in earlier]
    rows = []
    for row in mine:
        if row.origin is None:
            rows += [] if row.content() in added else [row]
        elif row.origin in now:
            rows.append(merged(base[row.origin], row, now[row.origin]))
        elif not row.removed and row.content() != base[row.origin].content():
            rows.append(replace(row.as_new(), disputed=True))
    known = {row.origin for row in rows}
    rows += [row for row in theirs if row.origin not in known]
    my_order = [row.origin for row in mine if row.origin is not None]
    if my_order == sorted(my_order):
        rows.sort(key=lambda row: len(theirs) if row.origin is None else row.origin)
    return rows
