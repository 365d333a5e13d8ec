"""The checker's findings and reviews on an editing page, and what the editor says to them."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.http import QueryDict
from django.utils.translation import gettext

from rules.common.translation import word
from rules.engines.core.wording import Refused, _
from scripts_app import checking, diff, lint
from scripts_app.admin.layout import Anchor
from scripts_app.drafts import document_of
from scripts_app.format.values import Document, KeyPath
from scripts_app.lint import Finding
from scripts_app.lint.reviews import subject_of
from scripts_app.models import Script, Waiver

# Before the key of a review that the draft has lost, since another may have that key now.
GONE = "gone "


@dataclass
class FindingNote:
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
    clashes: bool = False


@dataclass
class Typed:
    """An editor's answer to a review."""

    text: str
    # Someone else has answered it differently since the page was opened.
    clashes: bool


def notes_on(
    findings: list[checking.Reported], document: Document, posted: QueryDict
) -> list[FindingNote]:
    notes = []
    for each in findings:
        token = f"{each.finding.rule} {each.finding.anchor.encode().hex()}"
        identity = f"{token} {each.finding.path} {each.finding.message}"
        digest = hashlib.sha256(identity.encode()).hexdigest()[:12]
        where = diff.label_of(each.finding.path, document)
        reason = "".join(posted.getlist(f"_reason {token}"))
        notes.append(
            FindingNote(each.finding, each.waiver, token, f"finding-{digest}", where, reason)
        )
    return notes


def pin(notes: list[FindingNote], places: Mapping[KeyPath, Anchor]) -> None:
    """Stand each note at the nearest place to its fault, and count it there and further out."""
    for note in notes:
        path = note.finding.path
        while path not in places:
            path = path[:-1]
        place: Anchor | None = places[path]
        places[path].notes.append(note)
        while place and not note.waiver:
            place.errors += note.finding.severity == "error"
            place.warnings += note.finding.severity == "warning"
            place = place.within


def asked(reviews: list[checking.Review], answers: Mapping[str, Typed]) -> list[Asked]:
    gone = gettext("The draft no longer has this review.")
    lost = [checking.Review(key, gone, (), "", False) for key in answers if key.startswith(GONE)]
    shown = []
    for review in (*reviews, *lost):
        typed = answers.get(review.key, Typed(review.answer, clashes=False))
        shown.append(Asked(review, typed.text, typed.clashes))
    return shown


def typed_answers(posted: QueryDict, base: Document, script: Script) -> dict[str, Typed]:
    """The answers on a page made from `base`, by the keys that their reviews have now."""
    answers = list(_answers(posted))
    if not answers:
        return {}
    keys = _present_keys(base, document_of(script))
    stored = {review.key: review.answer.split() for review in checking.report(script).reviews}
    typed = {}
    for posted_key, text, seen in answers:
        key = keys.get(posted_key, posted_key)
        theirs = stored.get(key)
        typed[key] = Typed(text, bool(theirs) and theirs not in (seen.split(), text.split()))
    return typed


def _present_keys(before: Document, now: Document) -> dict[str, str]:
    """Some keys hold an item's place in its list. A rewritten item is known by that place alone."""
    was, present = (
        {each.key: subject_of(each.basis) for each in lint.questions(document)}
        for document in (before, now)
    )
    by_subject = {subject: key for key, subject in present.items()}
    keys = {}
    for key, subject in was.items():
        is_rewritten = key in present and present[key] not in was.values()
        if present.get(key) != subject:
            keys[key] = by_subject.get(subject, key if is_rewritten else GONE + key)
    return keys


def record(posted: QueryDict, base: Document, script: Script, by: User) -> list[str]:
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
            attempt(_waive, *_finding_of(token), reason, by, typed=reason)
    if token := posted.get("_unwaive") or "":
        attempt(checking.unwaive, *_finding_of(token))
    for key, answer in typed_answers(posted, base, script).items():
        attempt(checking.answer_review, key, answer.text, by, typed=answer.text)
    return refusals


def _waive(script: Script, rule: str, anchor: str, reason: str, by: User) -> None:
    """A page offers this only for an open finding, so any waiver is newer than the page."""
    if script.waivers.filter(rule=rule, anchor=anchor).exclude(reason=reason.strip()).exists():
        message = _("Someone has waived this finding already, and their reason stands.")
        raise Refused(message, "already-waived")
    checking.waive(script, rule, anchor, reason, by)


def _finding_of(token: str) -> tuple[str, str]:
    """An anchor holds an author's text, which travels as hex so that no browser rewrites it."""
    rule, _space, anchor = token.partition(" ")
    try:
        return rule, bytes.fromhex(anchor).decode()
    except ValueError:
        return rule, ""


def _answers(posted: QueryDict) -> Iterator[tuple[str, str, str]]:
    """Key, answer and the answer shown, of those typed or confirmed.

    An untouched stale answer must stay stale.
    """
    for name in posted:
        key, text = name.removeprefix("_answer "), str(posted[name]).replace("\r\n", "\n")
        was = str(posted.get(f"_answered {key}", ""))
        if key != name and (text.split() != was.split() or posted.get("_confirm") == key):
            yield key, text, was
