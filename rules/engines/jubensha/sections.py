"""A section that says what it is counts as more of the book's field of that name."""

import re
from collections.abc import Iterable
from typing import Any

from rules.engines.jubensha.script import Role, Script, Section

PROSE_KINDS = ("public", "now", "private", "secret", "cover_story", "play")
LIST_KINDS = ("knows", "goals")
KINDS = (*PROSE_KINDS, *LIST_KINDS)

_BULLET = re.compile(r"^\s*(?:[-*+]|\d+[.)])\s+")


def folded(role: Role) -> Role:
    """The role with such text moved into its fields. Only the sections of plain prose are left."""
    if not any(section.kind in KINDS for section in role.sections):
        return role
    fields: dict[str, Any] = dict(role)
    for section in role.sections:
        if section.kind in PROSE_KINDS:
            fields[section.kind] = joined((fields[section.kind], section.text))
        elif section.kind in LIST_KINDS:
            lines = (_BULLET.sub("", line).strip() for line in section.text.splitlines())
            fields[section.kind] += tuple(filter(None, lines))
    fields["sections"] = tuple(each for each in role.sections if each.kind not in KINDS)
    return Role.model_validate(fields)


def all_folded(script: Script) -> Script:
    if not any(role.sections for role in script.roles):
        return script
    return script.model_copy(update={"roles": tuple(map(folded, script.roles))})


def joined(texts: Iterable[str]) -> str:
    """As Markdown paragraphs."""
    return "\n\n".join(text.strip("\n") for text in texts if text.strip())


def in_order(role: Role) -> tuple[Section, ...]:
    """The sections as a book shows them. One with a kind and no text stands for that field.

    A field has one place, and a kind that the format does not know is no kind.
    """
    shown, placed = [], set()
    for section in role.sections:
        kind, text = section.kind, section.text if section.text.strip() else ""
        if kind not in KINDS or (kind in placed and not text):
            kind = ""
        elif not text:
            placed.add(kind)
        shown.append(section.model_copy(update={"kind": kind, "text": text}))
    return tuple(shown)
