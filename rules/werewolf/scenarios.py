"""Scenarios on the site's own role configs, with their reports in words."""

import json
from collections.abc import Mapping
from copy import deepcopy
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils import translation

from rules.common.translation import word
from rules.engines.core.actors import DM
from rules.engines.core.fields import is_storable
from rules.engines.core.wording import Refused, Who, Wording, _
from rules.engines.werewolf.content import MAX_SEATS
from rules.engines.werewolf.scenario.runner import (
    ScenarioReport,
    StepResult,
    TraceLine,
    run_scenario,
)
from rules.engines.werewolf.scenario.sentences import OTHER_ACTORS, sentence
from rules.engines.werewolf.scenario.steps import KINDS, ScenarioStep, read_steps
from rules.engines.werewolf.scenario.vocabulary import Vocabulary, explore
from rules.werewolf.models import Scenario
from rules.werewolf.option_labels import setting
from rules.werewolf.provider import WerewolfProvider

MOST_AT_ONCE = 200
NO_EXPECTATION = _("It expects nothing, so it cannot pass. Add a step that expects something.")


def seat_names() -> Mapping[str, str]:
    return _seat_names(translation.get_language())


@lru_cache
def _seat_names(language: str | None) -> Mapping[str, str]:
    return {f"p{n}": word(_("Seat %(number)s", number=n)) for n in range(1, MAX_SEATS + 1)}


def in_each_language(wording: Wording) -> list[str]:
    said = []
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            said.append(say(wording))
    return said


def say(wording: Wording) -> str:
    return word(wording, seat_names())


def content_for(seats: object, options: object) -> Mapping[str, Any]:
    """Raises Refused."""
    return WerewolfProvider().freeze({"roles": seats, "options": options}).content


def steps_for(scenario: Scenario) -> tuple[ScenarioStep, ...]:
    return read_steps(scenario.steps, [f"p{n}" for n in range(1, len(scenario.seats) + 1)])


def check_scenario(scenario: Scenario) -> None:
    """Refuse what could not be run. One that runs and fails may be kept."""
    if not (scenario.title_zh or scenario.title_en):
        raise Refused(_("Give the scenario a title, in either language"))
    content_for(scenario.seats, scenario.options)
    steps_for(scenario)


def run(scenario: Scenario, vocabulary: Vocabulary | None = None) -> dict[str, Any]:
    """The report as JSON, in the active language. `vocabulary` learns what the run shows."""
    try:
        content, steps = content_for(scenario.seats, scenario.options), steps_for(scenario)
        known = vocabulary or Vocabulary()
        report = run_scenario(content, scenario.seats, steps, in_each_language, known.watch)
    except Refused as refusal:
        return {"passed": False, "problem": say(refusal.text), "steps": [], "trace": []}
    # A step often fails because what it names never came about, and so was never seen.
    failed = (outcome.step for outcome in report.outcomes if outcome.status == "failed")
    if not all(_can_name(known, step) for step in failed):
        for part, labels in _explored(json.dumps(content), tuple(scenario.seats)).labels.items():
            known.labels[part] = labels | known.labels.get(part, {})
    return _in_words(report, known)


def passes(scenario: Scenario) -> bool:
    try:
        content, steps = content_for(scenario.seats, scenario.options), steps_for(scenario)
        return run_scenario(content, scenario.seats, steps, in_each_language).passed
    except Refused:
        return False


def verdict(scenario: Scenario) -> dict[str, Any]:
    """Quicker than `run` for a scenario that passes: it words only what went wrong."""
    if passes(scenario):
        return {"passed": True, "problem": "", "failures": []}
    report = run(scenario)
    failures = [step for step in report["steps"] if step["status"] == "failed"]
    return {"passed": False, "problem": report["problem"], "failures": failures}


def filed_under(scenarios: QuerySet[Scenario], role_id: str | None) -> QuerySet[Scenario]:
    if not role_id:
        return scenarios
    return scenarios.filter(role_id=role_id) if is_storable(role_id) else scenarios.none()


def run_all(chosen: QuerySet[Scenario]) -> list[dict[str, Any]]:
    """Raises Refused for more than can be run while someone waits."""
    scenarios = list(chosen[: MOST_AT_ONCE + 1])
    if len(scenarios) > MOST_AT_ONCE:
        raise Refused(_("Run at most %(limit)s scenarios at once", limit=MOST_AT_ONCE))
    return [{"id": each.pk, "title": str(each), **verdict(each)} for each in scenarios]


def vocabulary_for(seats: Any, options: object) -> Vocabulary:
    """Raises Refused."""
    return deepcopy(_explored(json.dumps(content_for(seats, options)), tuple(seats)))


@lru_cache(maxsize=32)
def _explored(content: str, deal: tuple[str, ...]) -> Vocabulary:
    return explore(json.loads(content), deal)


def _can_name(vocabulary: Vocabulary, step: ScenarioStep) -> bool:
    part = KINDS[step.kind].what
    return part in ("", "options") or step.what in vocabulary.labels.get(part, {})


def _in_words(report: ScenarioReport, vocabulary: Vocabulary) -> dict[str, Any]:
    return {
        "passed": report.passed,
        "problem": "" if report.expects_anything else say(NO_EXPECTATION),
        "steps": [_row(n, each, vocabulary) for n, each in enumerate(report.outcomes, start=1)],
        "trace": [_line(line) for line in report.trace],
    }


def _row(number: int, outcome: StepResult, vocabulary: Vocabulary) -> dict[str, Any]:
    step = outcome.step
    changed = setting(step.what, step.value) if KINDS[step.kind].what == "options" else ""
    return {
        "number": number,
        "status": outcome.status,
        "expected": say(sentence(step, vocabulary, changed)),
        "actual": say(outcome.actual),
    }


def _line(line: TraceLine) -> dict[str, Any]:
    hearers = tuple(map(Who, line.audience.seats)) or (OTHER_ACTORS[DM],)
    secret = not (line.audience.public or line.heading)
    only = say(_("Only for: %(seats)s", seats=hearers)) if secret else ""
    return {"text": say(line.text), "heading": line.heading, "seen_by": only}
