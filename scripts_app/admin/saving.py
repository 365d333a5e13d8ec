"""Write form data to a draft's rows."""

from typing import Any

from scripts_app import pictures
from scripts_app.admin.form_data import FormData
from scripts_app.admin.references import HANDLES, followed, free_ids, ids_in_use, renames
from scripts_app.drafts import document_of
from scripts_app.format.values import Document
from scripts_app.models import Script


def save_script(script: Script, now: FormData, edited: FormData) -> None:
    """`now` is the draft as stored, and `edited` was made from it."""
    later_rows = {name: {row.origin: row for row in edited.lists[name]} for name in HANDLES}
    moved = renames(now, edited, later_rows)
    # Where two rows swap names, text typed in this same save already uses the new ones.
    unswapped = {
        name: {old: new for old, new in moves.items() if old == new or old not in moves.values()}
        for name, moves in moved.items()
    }
    form_data = followed(edited, now, moved, unswapped)
    _fill_ids(script, now, form_data)
    if edited.values["truth_culprits"] != now.values["truth_culprits"]:
        _flag_culprits(form_data)
    _write(script, now, form_data)


def tidy_up(script: Script, before: Document) -> None:
    """Let go of the pictures that a save took out. Earlier versions keep their own list."""
    had = pictures.in_use(before, script.pictures)
    dropped = had.keys() - pictures.in_use(document_of(script), had).keys() if had else set()
    script.pictures = {name: each for name, each in script.pictures.items() if name not in dropped}
    script.save(update_fields=["pictures", "updated_at"])


def _fill_ids(script: Script, now: FormData, form_data: FormData) -> None:
    for name in HANDLES:
        if rows := [r for r in form_data.lists[name] if r.origin is None and not r.values["code"]]:
            free = free_ids(name, ids_in_use(script, now, form_data))
            for row in rows:
                row.values["code"] = next(free)


def _flag_culprits(form_data: FormData) -> None:
    """An imported role may carry a `culprit` flag, which no form shows."""
    for role in form_data.lists["roles"]:
        if role.values["culprit"] is not None:
            role.values["culprit"] = role.values["code"] in form_data.values["truth_culprits"]


def _write(instance: Any, base: FormData | None, form_data: FormData, **placing: int) -> None:
    """Only edits are written, so the rest keeps the shape that it was imported in."""
    is_new = base is None or instance.pk is None
    edits = {n: v for n, v in form_data.values.items() if is_new or (base and v != base.values[n])}
    edits |= {name: value for name, value in placing.items() if getattr(instance, name) != value}
    for name, value in edits.items():
        setattr(instance, name, value)
    if is_new or edits:
        instance.save(update_fields=None if is_new else list(edits))
    for name, rows in form_data.lists.items():
        before = base.lists[name] if base and not is_new else []
        if rows != before:
            _write_rows(getattr(instance, name), before, rows)


def _write_rows(related: Any, before: list[FormData], rows: list[FormData]) -> None:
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
