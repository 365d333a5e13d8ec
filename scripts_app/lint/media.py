"""Warnings on sections, pages, documents and files."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from scripts_app import pictures
from scripts_app.format.fields import Group, Rows
from scripts_app.format.media import AUDIENCES, SECTION_KINDS
from scripts_app.format.schema import SCRIPT
from scripts_app.format.values import KeyPath
from scripts_app.lint.draft import Draft
from scripts_app.lint.findings import Finding, excerpt, warning
from scripts_app.lint.spots import Spot


def files_missing(draft: Draft) -> Iterator[Finding]:
    if draft.pictures is None:
        return
    message = _("The script has no file called “%(name)s”. Upload it, or clear the name.")
    for spot in _files(draft):
        if spot.text not in draft.pictures:
            yield warning("picture-missing", spot, message, name=excerpt(spot.text))


def hidden_pictures_in_public(draft: Draft) -> Iterator[Finding]:
    """The same file in a book or the solution, and where everyone sees it."""
    message = _(
        "Everyone sees “%(name)s” here, but it is also a page of a book or of the solution. "
        "If it gives anything away, take it out of the public part."
    )
    pages = (page for holder in (*draft.roles, draft.truth) for page in holder["pages"])
    hidden = {page["picture"].text for page in pages if page["picture"]}
    public = [draft.top["meta"]["cover"], *(each["picture"] for each in draft.scene["maps"])]
    for document in draft.public_documents:
        public += (*document["pictures"], *(page["picture"] for page in document["pages"]))
    for spot in public:
        if spot.text in hidden:
            yield warning("page-in-public", spot, message, name=excerpt(spot.text))


def unknown_words(draft: Draft) -> Iterator[Finding]:
    message = _("“%(word)s” is no kind of section, so this is plain prose. Use one of: %(words)s.")
    for kind in (section["kind"] for role in draft.roles for section in role["sections"]):
        if kind and kind.text not in SECTION_KINDS:
            words = ", ".join(SECTION_KINDS)
            yield warning(
                "unknown-section-kind", kind, message, word=excerpt(kind.text), words=words
            )
    message = _("“%(word)s” is neither dm nor everyone, so only the DM reads this document.")
    for audience in (document["audience"] for document in draft.top["documents"]):
        if audience and audience.text not in AUDIENCES:
            yield warning("unknown-audience", audience, message, word=excerpt(audience.text))


def closed_without_pages(draft: Draft) -> Iterator[Finding]:
    closed = draft.top["meta"]["closed"]
    if closed.value and not any(role["pages"] for role in draft.roles):
        message = _(
            "The script is closed, but no book has pages to turn, so nothing is held back. "
            "To hold back text, put it in a later act."
        )
        yield warning("closed-without-pages", closed, message)


def misshapen_keys(draft: Draft) -> Iterator[Finding]:
    message = _(
        "“%(key)s” is not in the shape that the format gives it, so play ignores it and only "
        "the DM sees it. It should be %(expected)s."
    )
    for spot, key, expected in _misshapen(SCRIPT, draft.top, draft.document):
        yield warning("misshapen-key", spot, message, key=key, expected=expected)


def _misshapen(group: Group, spot: Spot, written: Any) -> Iterator[tuple[Spot, str, str]]:
    known, unknown = group.known(written), group.unknown(written)
    for part in group.parts:
        if part.key in unknown and isinstance(part, Group):
            keys = ", ".join(inner.key for inner in part.parts)
            yield spot[part.key], part.key, _("made of the keys %(keys)s") % {"keys": keys}
        elif part.key in unknown and not isinstance(part, Group):
            yield spot[part.key], part.key, str(part.expected)
        elif isinstance(part, Rows):
            for row, item in zip(spot[part.key], part.items(known.get(part.key)), strict=True):
                yield from _misshapen(part, row, item)
        elif isinstance(part, Group):
            yield from _misshapen(part, spot[part.key], known.get(part.key))


def _files(draft: Draft) -> Iterator[Spot]:
    # Each list is walked once, however many of its rows name a file.
    lists: dict[KeyPath, list[Spot]] = {}
    for path, _name in pictures.named_in(draft.document):
        spot = draft.top
        for step in path:
            if isinstance(step, str):
                spot = spot[step]
            else:
                lists[spot.path] = lists.get(spot.path) or list(spot)
                spot = lists[spot.path][step]
        yield spot


RULES = (
    files_missing,
    hidden_pictures_in_public,
    unknown_words,
    closed_without_pages,
    misshapen_keys,
)
