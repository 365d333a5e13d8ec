"""Warnings on the script as a whole: its auditor, its relations and its keys."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from django.utils.translation import gettext as _

from rules.text.normalising import plain
from scripts_app.format.fields import Group, Rows
from scripts_app.format.schema import SCRIPT
from scripts_app.format.values import readable
from scripts_app.lint.draft import Draft
from scripts_app.lint.findings import Finding, excerpt, warning
from scripts_app.lint.people import Names
from scripts_app.lint.spots import Spot

MOST_KEYS_NAMED = 10


def audit_focus_missing(draft: Draft) -> Iterator[Finding]:
    if not (focus := draft.top["audit"]["focus"]) and not draft.is_a_kit:
        message = _(
            "The auditor is not told what to watch for, and will judge by the wrong standard. "
            "List what to watch for, such as “says what the role cannot know”."
        )
        yield warning("audit-focus-missing", focus, message)


def unknown_people(draft: Draft) -> Iterator[Finding]:
    ends = [row[end] for row in draft.scene["relations"] if row for end in ("from", "to")]
    strangers = [end for end in ends if draft.person(end.text) is None]
    if not strangers:
        return
    # Someone who is neither role nor victim is no slip if the story speaks of them.
    story = Spot({**draft.top.value, "scene": {**draft.scene.value, "relations": []}})
    seen = set(Names((end.text, plain(end.text)) for end in strangers).within(story.text))
    for end in strangers:
        if not end:
            message = _(
                "This relation lacks one of its two people, so it is not drawn. Add a name."
            )
            yield warning("unknown-person", end, message)
        elif plain(end.text) not in seen:
            seen.add(plain(end.text))
            message = _(
                "A relation names “%(name)s”, whom the script mentions nowhere else. Correct the "
                "name, list it as a nickname, or bring this person into the story."
            )
            yield warning("unknown-person", end, message, name=excerpt(end.text))


def unknown_keys(draft: Draft) -> Iterator[Finding]:
    """One finding a mapping, and one for a key that every row of a list repeats."""
    reported: set[tuple[Group, str]] = set()
    for group, spot, keys in _strays(SCRIPT, draft.top, draft.document):
        keys = [key for key in keys if (group, key) not in reported]
        if not keys:
            continue
        reported.update((group, key) for key in keys)
        named = keys[:MOST_KEYS_NAMED]
        known = [part.key for part in group.parts]
        meant = (hit for key in named for hit in get_close_matches(key[:40], known, 1, 0.75))
        listed = ", ".join(excerpt(key, limit=40) for key in named) + "…" * (named != keys)
        if guess := next(meant, ""):
            message = _(
                "Play ignores these keys, and only the DM sees them: %(keys)s. "
                "Did you mean “%(guess)s”?"
            )
        else:
            message = _(
                "Play ignores these keys, and only the DM sees them: %(keys)s. "
                "Move their text to a key that play uses: %(known)s."
            )
        place = spot[keys[0]].about(sorted(keys))
        usable = ", ".join(f"{part.label} ({part.key})" for part in group.parts)
        yield warning("unknown-key", place, message, keys=listed, guess=guess, known=usable)


def _strays(group: Group, spot: Spot, written: Any) -> Iterator[tuple[Group, Spot, list[str]]]:
    mapping = group.known(written)
    yield group, spot, [readable(key) for key in group.mapping(written) if not group.part(key)]
    for part in group.parts:
        value = mapping.get(part.key)
        if isinstance(part, Rows):
            for row, item in zip(spot[part.key], part.items(value), strict=True):
                yield from _strays(part, row, item)
        elif isinstance(part, Group):
            yield from _strays(part, spot[part.key], value)


RULES = (audit_focus_missing, unknown_people, unknown_keys)
