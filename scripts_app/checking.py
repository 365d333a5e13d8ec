"""A saved draft's findings and reviews, with what its editors have waived and answered."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction

from rules.engines.core.wording import Refused, _
from scripts_app import lint
from scripts_app.drafts import document_of
from scripts_app.files.reading import ScriptFile
from scripts_app.format.values import KeyPath
from scripts_app.lint import Finding, Question
from scripts_app.lint.reviews import subject_of
from scripts_app.models import ReviewAnswer, Script, Waiver

MAX_NOTE_LENGTH = 2000


@dataclass(frozen=True, slots=True)
class Reported:
    finding: Finding
    waiver: Waiver | None


@dataclass(frozen=True, slots=True)
class Review:
    key: str
    question: str
    path: KeyPath
    # Blank until answered.
    answer: str
    # The text that the answer rests on has changed since.
    stale: bool


@dataclass(frozen=True, slots=True)
class Report:
    findings: list[Reported]
    reviews: list[Review]

    @property
    def blocking(self) -> list[Finding]:
        """The errors that stop publishing."""
        unwaived = (each.finding for each in self.findings if each.waiver is None)
        return [finding for finding in unwaived if finding.severity == "error"]


def report(script: Script) -> Report:
    document = document_of(script)
    waivers = {(each.rule, each.anchor): each for each in Waiver.objects.filter(script=script)}
    findings = [
        Reported(each, waivers.get((each.rule, each.anchor)) if each.waivable else None)
        for each in lint.check(document, script.pictures)
    ]
    questions = lint.questions(document)
    answers = _paired(questions, ReviewAnswer.objects.filter(script=script))
    return Report(findings, [_review(each, answers.get(each.key)) for each in questions])


def unwaived(findings: Iterable[Finding], script: Script | None, file: ScriptFile) -> list[Finding]:
    """Of a file's findings, those that neither it nor the script that it would revise waives."""
    waived = {(each.rule, each.anchor) for each in file.notes.waivers}
    waived.update(script.waivers.values_list("rule", "anchor") if script else ())
    return [each for each in findings if not (each.waivable and (each.rule, each.anchor) in waived)]


def waive(script: Script, rule: str, anchor: str, reason: str, by: User | None = None) -> Waiver:
    """Raises Refused."""
    findings = lint.check(document_of(script), script.pictures)
    matching = [each for each in findings if (each.rule, each.anchor) == (rule, anchor)]
    if not matching:
        raise Refused(_("The draft no longer has this finding."), "no-such-finding")
    if not all(each.waivable for each in matching):
        raise Refused(
            _("No table can play a script with this error, so it cannot be waived."), "not-waivable"
        )
    if not reason.strip():
        raise Refused(_("Give a reason for waiving this finding."), "reason-missing")
    waiver, _is_new = Waiver.objects.update_or_create(
        script=script, rule=rule, anchor=anchor, defaults={"reason": _note(reason), "made_by": by}
    )
    return waiver


def unwaive(script: Script, rule: str, anchor: str) -> None:
    """Raises Refused."""
    deleted, _kinds = Waiver.objects.filter(script=script, rule=rule, anchor=anchor).delete()
    if not deleted:
        raise Refused(_("This finding is not waived."), "no-such-waiver")


@transaction.atomic
def answer_review(script: Script, key: str, answer: str, by: User | None = None) -> None:
    """Answer a review, or confirm a stale answer by giving it again. Raises Refused."""
    questions = lint.questions(document_of(script))
    question = next((each for each in questions if each.key == key), None)
    if question is None:
        raise Refused(_("The draft no longer has this review."), "no-such-review")
    if not answer.strip():
        raise Refused(_("Write an answer to the review."), "answer-missing")
    stored = ReviewAnswer.objects.filter(script=script)
    answers = _paired(questions, stored)
    answers[key] = ReviewAnswer(
        script=script, answer=_note(answer), basis=question.basis, made_by=by
    )
    # Items may have moved, so each answer is filed again under its question's present key.
    for present_key, each in answers.items():
        each.key, each.pk = present_key, None
    stored.delete()
    ReviewAnswer.objects.bulk_create(answers.values())


def _paired(
    questions: Sequence[Question], answers: Iterable[ReviewAnswer]
) -> dict[str, ReviewAnswer]:
    """An answer follows its item if that moves. If the item is rewritten, it keeps the place."""
    left = {answer.key: answer for answer in answers}
    keys_by_subject: dict[str, list[str]] = {}
    for key, answer in left.items():
        keys_by_subject.setdefault(subject_of(answer.basis), []).append(key)
    paired = {}
    for question in questions:
        if keys := keys_by_subject.get(subject_of(question.basis)):
            key = question.key if question.key in keys else keys[0]
            keys.remove(key)
            paired[question.key] = left.pop(key)
    return {each.key: left[each.key] for each in questions if each.key in left} | paired


def _review(question: Question, answer: ReviewAnswer | None) -> Review:
    is_stale = answer is not None and answer.basis != question.basis
    text = answer.answer if answer else ""
    return Review(question.key, question.text, question.path, text, is_stale)


def _note(text: str) -> str:
    if len(text.strip()) > MAX_NOTE_LENGTH:
        raise Refused(_("Keep it within %(limit)s characters.", limit=MAX_NOTE_LENGTH), "too-long")
    return text.strip()
