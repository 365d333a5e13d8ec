"""The kinds of content that are kept as Markdown, and telling them from a script."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from django.db.models import Model
from django.utils.translation import gettext as _

from rules.audits.import_export import export_audit, import_audit
from rules.audits.markdown.reading import is_audit, read_audit
from rules.common import markdown
from rules.common.errors import Unreadable
from rules.werewolf.documents.import_export import export_role, import_role
from rules.werewolf.documents.reading import is_role_document, read_role_document
from scripts_app.files.reading import ScriptFile, read_script


@dataclass(frozen=True)
class MarkdownKind:
    name: str
    recognises: Callable[[str], bool]
    read: Callable[[bytes], Any]
    # Gives the row, and whether it is new.
    store: Callable[[Any], tuple[Model, bool]]
    export: Callable[[str], str | None]


@dataclass(frozen=True)
class MarkdownFile:
    kind: MarkdownKind
    document: Any


MARKDOWN_KINDS = {
    kind.name: kind
    for kind in (
        MarkdownKind("audit", is_audit, read_audit, import_audit, export_audit),
        MarkdownKind("role", is_role_document, read_role_document, import_role, export_role),
    )
}


def read_content(path: PurePath, data: bytes) -> ScriptFile | MarkdownFile:
    """What the file holds decides its kind. Its name only chooses whose refusal to give."""
    is_yaml = path.suffix.lower() in (".yml", ".yaml")
    try:
        script = read_script(data)
    except Unreadable:
        if not is_yaml and (file := _markdown_file(data)):
            return file
        if path.suffix.lower() in (".md", ".markdown") and not _holds_a_script(data):
            message = _("This is not a script, a card audit or a role document.")
            raise Unreadable.at(None, message) from None
        raise
    # An audit or a role document may quote something that reads as a script.
    may_be_quoted = script.was_fenced and not is_yaml and len(data) <= markdown.MAX_BYTES
    return (_markdown_file(data) if may_be_quoted else None) or script


def is_content(path: PurePath, data: bytes) -> bool:
    """Whether the file is meant as a script, a card audit or a role document, faults and all."""
    if path.suffix.lower() in (".yml", ".yaml", ".json"):
        return True
    try:
        text = markdown.decode(data)
    except Unreadable:
        return False
    return _holds_a_script(data) or any(kind.recognises(text) for kind in MARKDOWN_KINDS.values())


def _markdown_file(data: bytes) -> MarkdownFile | None:
    text = markdown.decode(data)
    for kind in MARKDOWN_KINDS.values():
        if kind.recognises(text):
            return MarkdownFile(kind, kind.read(data))
    return None


def _holds_a_script(data: bytes) -> bool:
    return re.search(r"^(meta|roles)[:：]", markdown.decode(data), re.M) is not None
