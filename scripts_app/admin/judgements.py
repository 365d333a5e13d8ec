"""The checker's findings and reviews on an editing page, and what the editor says to them."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.http import QueryDict

from rules.engines.core.text import Refused
from rules.wording import word
from scripts_app import checking, diff
from scripts_app.admin.layout import Place
from scripts_app.format.values import Document, KeyPath
from scripts_app.lint import Finding
from scripts_app.models import Script, Waiver


@dataclass
class Note:
    """A finding. `token` names it in the form, and `id` on any page that shows it."""

    finding: Finding
    waiver: Waiver | None
    token: str
    id: str
    where: str
    typed_reason: str
    # The page that has the field at fault, if that is another.
    page_url: str = ""


@dataclass
class Asked:
    review: checking.Review
    typed: str


def notes_on(
    findings: list[checking.Reported], document: Document, posted: QueryDict
) -> list[Note]:
    notes = []
    for each in findings:
        token = f"{each.finding.rule} {each.finding.anchor.encode().hex()}"
        identity = f"{token} {each.finding.path} {each.finding.message}"
        digest = hashlib.sha256(identity.encode()).hexdigest()[:12]
        where = diff.label_of(each.finding.path, document)
        reason = "".join(posted.getlist(f"_reason {token}"))
        notes.append(Note(each.finding, each.waiver, token, f"finding-{digest}", where, reason))
    return notes


def pin(notes: list[Note], places: Mapping[KeyPath, Place]) -> None:
    """Stand each note at the nearest place to its fault, and count it there and further out."""
    for note in notes:
        path = note.finding.path
        while path not in places:
            path = path[:-1]
        place: Place | None = places[path]
        places[path].notes.append(note)
        while place and not note.waiver:
            place.errors += note.finding.severity == "error"
            place.warnings += note.finding.severity == "warning"
            place = place.within


def asked(reviews: list[checking.Review], posted: QueryDict) -> list[Asked]:
    typed = dict(_answers(posted))
    return [Asked(review, typed.get(review.key, review.answer)) for review in reviews]


def record(posted: QueryDict, script: Script, by: User) -> list[str]:
    """Store the waivers and answers of a page that has been saved. Returns what was refused."""
    refusals = []

    def attempt(act: Callable[..., Any], *arguments: Any, typed: str = "") -> None:
        try:
            act(script, *arguments)
        except Refused as refusal:
            refusals.append(word(refusal.text) + (f" ({typed.strip()})" if typed.strip() else ""))

    for name, texts in posted.lists():
        token, reason = name.removeprefix("_reason "), "".join(map(str, texts))
        if token != name and (reason.strip() or posted.get("_waive") == token):
            attempt(checking.waive, *_finding_of(token), reason, by, typed=reason)
    if token := posted.get("_unwaive") or "":
        attempt(checking.unwaive, *_finding_of(token))
    for key, answer in _answers(posted):
        attempt(checking.answer_review, key, answer, by, typed=answer)
    return refusals


def _finding_of(token: str) -> tuple[str, str]:
    """An anchor holds an author's text, which travels as hex so that no browser rewrites it."""
    rule, _space, anchor = token.partition(" ")
    try:
        return rule, bytes.fromhex(anchor).decode()
    except ValueError:
        return rule, ""


def _answers(posted: QueryDict) -> Iterator[tuple[str, str]]:
    """Those typed or confirmed. An untouched stale answer must stay stale."""
    for name in posted:
        key, text = name.removeprefix("_answer "), str(posted[name]).replace("\r\n", "\n")
        was = str(posted.get(f"_answered {key}", ""))
        if key != name and (text.split() != was.split() or posted.get("_confirm") == key):
            yield key, text
