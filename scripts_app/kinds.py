"""The kinds of content that are kept as Markdown, and telling them from a script."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from django.db.models import Model
from django.utils.translation import gettext as _

from rules import markdown
from rules.audits.reading import is_audit, read_audit
from rules.audits.storing import export_audit, import_audit
from rules.faults import Unreadable
from rules.role_documents.reading import is_role_document, read_role_document
from rules.role_documents.storing import export_role, import_role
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
    try:
        return read_script(data)
    except Unreadable:
        if path.suffix.lower() in (".yml", ".yaml"):
            raise
        text = markdown.decode(data)
        for kind in MARKDOWN_KINDS.values():
            if kind.recognises(text):
                return MarkdownFile(kind, kind.read(data))
        if path.suffix.lower() not in (".md", ".markdown"):
            raise
    raise Unreadable.at(None, _("This is not a script, a card audit or a role document."))
