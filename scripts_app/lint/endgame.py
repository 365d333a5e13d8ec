"""Faults in cases, points, endings and optional roles."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from rules.engines.jubensha.scores import right_choice
from rules.engines.jubensha.script import Question
from rules.text.normalising import plain
from scripts_app.lint.draft import Draft, called
from scripts_app.lint.findings import Finding, error, excerpt, unplayable, warning

# Taken for a mistyped id, and not for the name of someone who is no player.
LIKE_AN_ID = re.compile(r"[a-z]{1,4}[-_]?[0-9]+")


def case_culprits(draft: Draft) -> Iterator[Finding]:
    unknown = _("The culprit “%(id)s” is not the id of any role. Use one of: %(ids)s.")
    for case in draft.cases:
        spot = case["culprit"]
        if not (spot or case["outside_culprits"]):
            message = _("This case names no culprit. Choose a role, or name someone else.")
            yield unplayable("culprit-missing", spot, message)
        for name in spot.text.splitlines():
            if draft.person(name) is None and LIKE_AN_ID.fullmatch(plain(name)):
                found = spot.about(name)
                yield unplayable("culprit-missing", found, unknown, id=excerpt(name), ids=draft.ids)


def case_ids(draft: Draft) -> Iterator[Finding]:
    known: set[str] = set()
    for number, case in enumerate(draft.cases, 1):
        case_id = plain(case["id"].text or f"case-{number}")
        if case_id in known:
            message = _("Case %(number)s repeats the id “%(id)s”. Give each case its own.")
            yield unplayable("duplicate-id", case["id"], message, number=number, id=case_id)
        known.add(case_id)
    goals = [goal for role in draft.roles for goal in role["scored_goals"]]
    for spot in (row["case"] for row in (*goals, *draft.top["endings"])):
        if spot and plain(spot.text) not in known:
            message = _("No case has the id “%(id)s”. Correct it, or leave it blank.")
            yield error("unknown-case", spot, message, id=excerpt(spot.text))


def answers_missing(draft: Draft) -> Iterator[Finding]:
    message = _("This question needs two choices or more, and an answer that is one of them.")
    for question in (each for role in draft.roles for each in role["questions"] if each):
        choices = tuple(question["choices"].texts())
        asked = Question(choices=choices, answer=question["answer"].text)
        if len(choices) < 2 or right_choice(asked) is None:
            yield warning("answer-missing", question["answer"], message)


def ending_missing(draft: Draft) -> Iterator[Finding]:
    """Tries each choice with a solved and an unsolved game, which is how most endings part."""
    endings = [ending for ending in draft.top["endings"] if ending]
    sure = [each for each in endings if not each["accused"]]
    choices = {ending["choice"].text for ending in endings} - {""} or {""}
    covered = (
        any(e["choice"].text in ("", choice) and e["verdict"].text in ("", verdict) for e in sure)
        for choice in choices
        for verdict in ("caught", "escaped")
    )
    if endings and not all(covered):
        message = _("Some games would get no ending. Add a last one that has no conditions.")
        yield warning("ending-missing", draft.top["endings"], message)


def optional_culprits(draft: Draft) -> Iterator[Finding]:
    message = _("%(name)s is a culprit, and so cannot be left out. Clear “Optional role”.")
    for role in draft.culprits:
        if role["optional"].value:
            yield unplayable("optional-culprit", role["optional"], message, name=called(role))


RULES = (case_culprits, case_ids, answers_missing, ending_missing, optional_culprits)
