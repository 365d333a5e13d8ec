"""The checker: a script's faults and open questions, from its document alone."""

from collections.abc import Container

from scripts_app.format.values import Document
from scripts_app.lint import (
    books,
    cast,
    clues,
    deed,
    endgame,
    later_keys,
    media,
    searching,
    spoilers,
    timing,
    whole,
)
from scripts_app.lint.draft import Draft
from scripts_app.lint.findings import Finding
from scripts_app.lint.reviews import Question, questions_on

__all__ = ["Finding", "Question", "check", "questions"]

_RULES = [
    rule
    for topic in (
        cast,
        books,
        deed,
        timing,
        clues,
        spoilers,
        whole,
        later_keys,
        endgame,
        searching,
        media,
    )
    for rule in topic.RULES
]


def check(document: Document, pictures: Container[str] | None = None) -> list[Finding]:
    """Errors first. `pictures` has the names of the script's files; without it none is missed."""
    draft = Draft(document, pictures)
    findings = [finding for rule in _RULES for finding in rule(draft)]
    return sorted(findings, key=lambda finding: finding.severity != "error")


def questions(document: Document) -> list[Question]:
    return list(questions_on(Draft(document)))
