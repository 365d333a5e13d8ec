"""Write a sheet to a draft's rows."""

from itertools import count
from typing import Any

from scripts_app import casting, pictures
from scripts_app.admin.sheets import Sheet
from scripts_app.drafts import document_of
from scripts_app.format.values import Document
from scripts_app.models import Role, Script

# How the ids of each list's new rows begin, and the number of the first.
NEW_IDS = {"roles": ("p", 0), "clues": ("c", 1), "phases": ("phase-", 1)}


def save_script(script: Script, base: Sheet, sheet: Sheet) -> None:
    for name, (stem, first) in NEW_IDS.items():
        _fill_ids(sheet.lists[name], stem, first)
    _write(script, base, sheet)
    casting.follow_renamed_roles(script, _new_ids(base, sheet, "roles"))
    casting.follow_renamed_phases(script, _new_ids(base, sheet, "phases"))
    if sheet.values["truth_culprits"] != base.values["truth_culprits"]:
        casting.follow_new_culprit(script)


def save_role(role: Role, base: Sheet, sheet: Sheet) -> None:
    _write(role, base, sheet)
    casting.follow_renamed_roles(role.script, {base.values["code"]: role.code})


def tidy_up(script: Script, before: Document) -> None:
    """Let go of the pictures that a save took out. Earlier versions keep their own list."""
    had = pictures.in_use(before, script.pictures)
    dropped = had.keys() - pictures.in_use(document_of(script), had).keys() if had else set()
    script.pictures = {name: each for name, each in script.pictures.items() if name not in dropped}
    script.save(update_fields=["pictures", "updated_at"])


def _fill_ids(rows: list[Sheet], stem: str, first: int) -> None:
    taken = {row.values["code"] for row in rows}
    free = (f"{stem}{n}" for n in count(first) if f"{stem}{n}" not in taken)
    for row in rows:
        if row.origin is None and not row.values["code"]:
            row.values["code"] = next(free)


def _new_ids(base: Sheet, sheet: Sheet, name: str) -> dict[str, str]:
    kept = (row for row in sheet.lists[name] if not row.removed)
    return {
        base.lists[name][row.origin].values["code"]: row.values["code"]
        for row in kept
        if row.origin is not None
    }


def _write(instance: Any, base: Sheet | None, sheet: Sheet, **placing: int) -> None:
    """Only edits are written, so the rest keeps the shape that it was imported in."""
    is_new = base is None or instance.pk is None
    edits = {n: v for n, v in sheet.values.items() if is_new or (base and v != base.values[n])}
    edits |= {name: value for name, value in placing.items() if getattr(instance, name) != value}
    for name, value in edits.items():
        setattr(instance, name, value)
    if is_new or edits:
        instance.save(update_fields=None if is_new else list(edits))
    for name, rows in sheet.lists.items():
        before = base.lists[name] if base and not is_new else []
        if rows != before:
            _write_rows(getattr(instance, name), before, rows)


def _write_rows(related: Any, before: list[Sheet], rows: list[Sheet]) -> None:
    stored = list(related.all())
    for position, row in enumerate(rows):
        if row.origin is None:
            _write(
                related.model(**{related.field.name: related.instance}),
                None,
                row,
                position=position,
            )
        elif row.removed:
            stored[row.origin].delete()
        else:
            _write(stored[row.origin], before[row.origin], row, position=position)
