"""Move a document into a draft's rows, and back out."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from django.db import transaction

from scripts_app.files.comments import Comment, carry_comments, with_comments
from scripts_app.files.writing import write_script
from scripts_app.format.fields import Field, Group, Rows
from scripts_app.format.schema import META, SCRIPT
from scripts_app.format.values import Document, KeyPath, is_empty
from scripts_app.models import FormatModel, Script
from scripts_app.stored_rows import StoredRows, read_rows


def find_script(script_id: str) -> Script | None:
    """By the site's own id. "01" is an author's numbering, and must not find script 1."""
    is_ours = script_id.isascii() and script_id.isdigit() and len(script_id) < 19
    return Script.objects.filter(pk=script_id).first() if is_ours and script_id[0] != "0" else None


def draft_revised_by(document: Document) -> Script | None:
    """Everyone numbers their scripts from 01, so the title must match too."""
    meta = META.tidy(document.get(META.key))
    if not meta["title"]:
        return None
    return (
        Script.objects.filter(meta_id=meta["id"], meta_title=meta["title"]).order_by("pk").first()
    )


@transaction.atomic
def store(
    document: Document, script: Script | None = None, comments: list[Comment] | None = None
) -> Script:
    """Replace a draft's whole content, or make a new draft.

    With no `comments` given, the draft keeps those whose keys are still in the document.
    """
    script = script or Script()
    if comments is None and script.comments:
        comments = carry_comments(comments_of(script), document_of(script), document)
    script.comments = comments or []
    lists = _fill(script, SCRIPT, document)
    script.save()
    for name, rows, items in lists:
        getattr(script, name).all().delete()
        _create_rows(name, rows, [(script, items)])
    return script


def _create_rows(name: str, rows: Rows, lists: list[tuple[FormatModel, list[Any]]]) -> None:
    """One list for each of several owners, such as every role's acts, in one query."""
    created, nested = [], defaultdict(list)
    for owner, items in lists:
        related = getattr(owner, name)
        for position, item in enumerate(items):
            row = related.model(**{related.field.name: owner}, position=position)
            created.append(row)
            for inner_name, inner_rows, inner_items in _fill(row, rows, item):
                nested[inner_name, inner_rows].append((row, inner_items))
    if created:
        type(created[0]).objects.bulk_create(created)
    for (inner_name, inner_rows), inner_lists in nested.items():
        _create_rows(inner_name, inner_rows, inner_lists)


def adopt(model: Any, group: Group, *names: str) -> None:
    """For a migration: fill new columns and lists from keys that were unknown when stored.

    `model` is the migration's own, and `group` is its part of the format.
    """
    for pk in list(model.objects.values_list("pk", flat=True)):
        row = model.objects.get(pk=pk)
        for name, part, value in _written_columns(group, row.as_written):
            if name not in names or is_empty(value):
                continue
            if isinstance(part, Rows):
                _create_rows(name, part, [(row, part.items(value))])
            else:
                model.objects.filter(pk=pk).update(**{name: part.tidy(value)})


def fingerprint(script: Script) -> str:
    """A digest of the draft, which changes whenever its content or its pictures do."""
    draft = [document_of(script), sorted(script.pictures.items())]
    return hashlib.sha256(json.dumps(draft).encode()).hexdigest()


def document_of(script: Script) -> Document:
    return _document(script, read_rows([script]))


def documents_of(scripts: Sequence[Script]) -> list[Document]:
    """In as many queries as one script takes."""
    stored = read_rows(scripts)
    return [_document(script, stored) for script in scripts]


def _document(script: Script, stored: StoredRows) -> Document:
    document: Document = _compose(stored, script, SCRIPT, script.as_written)
    # Even a draft with nothing in it must export as something that imports.
    if not document.get("meta") and "roles" not in document:
        return {**document, "meta": {"title": ""}}
    return document


def comments_of(script: Script) -> list[Comment]:
    """The author's comments, at their paths in `document_of(script)`."""
    if not script.comments:
        return []
    stored = read_rows([script])
    origins = dict(_origins(stored, script, SCRIPT, ()))
    return carry_comments(script.comments, script.as_written, _document(script, stored), origins)


def export_script(script: Script) -> str:
    """The draft as YAML, with its comments."""
    document = document_of(script)
    return with_comments(write_script(document), document, comments_of(script))


def _origins(
    stored: StoredRows, row: FormatModel, group: Group, path: KeyPath, prefix: str = ""
) -> Iterator[tuple[KeyPath, list[Any]]]:
    """Each list of rows in its present order, with the rows as they were imported."""
    for part in group.parts:
        name, place = group.column(part, prefix), (*path, part.key)
        if isinstance(part, Rows):
            yield place, [item.as_written for item in stored[row, name]]
            for index, item in enumerate(stored[row, name]):
                yield from _origins(stored, item, part, (*place, index))
        elif isinstance(part, Group):
            yield from _origins(stored, row, part, place, f"{name}_")


def _fill(row: FormatModel, group: Group, written: Any) -> list[tuple[str, Rows, list[Any]]]:
    """Set a row's columns, and return the lists that need rows of their own."""
    row.as_written = written
    lists = []
    for name, part, value in _written_columns(group, written):
        if isinstance(part, Rows):
            lists.append((name, part, part.items(value)))
        else:
            setattr(row, name, part.tidy(value))
    return lists


def _written_columns(
    group: Group, written: Any, prefix: str = ""
) -> Iterator[tuple[str, Field | Rows, Any]]:
    mapping = group.known(written)
    for part in group.parts:
        name, value = group.column(part, prefix), mapping.get(part.key)
        if isinstance(part, Field | Rows):
            yield name, part, value
        else:
            yield from _written_columns(part, value, f"{name}_")


def _compose(
    stored: StoredRows, row: FormatModel, group: Group, written: Any, prefix: str = ""
) -> Any:
    """`written`, with only those values replaced that the row now holds differently."""
    mapping, known = group.mapping(written), group.known(written)
    edits = {}
    for part in group.parts:
        name, before = group.column(part, prefix), known.get(part.key)
        if isinstance(part, Rows):
            items = [_compose(stored, item, part, item.as_written) for item in stored[row, name]]
            if items != part.items(before):
                edits[part.key] = items
        elif isinstance(part, Group):
            if (after := _compose(stored, row, part, before, f"{name}_")) is not before:
                edits[part.key] = after
        elif (value := getattr(row, name)) != part.tidy(before):
            edits[part.key] = part.write(value, before)
    return mapping | edits if edits else written
