"""The checks that mark a drafted chain's layers. A layer is ticked only by a check that ran."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Final

from django.utils.translation import gettext as _

from rules.audits import labels
from rules.audits import models as rows
from rules.audits.checks.scenario_runs import word_list
from rules.audits.checks.text_reports import TextReport
from rules.audits.document import Mark
from rules.audits.engine_cards import engine_card
from rules.audits.markdown.marks import worst
from rules.audits.models import ChainScenario
from rules.audits.scenario_text import read_source
from rules.audits.vocabulary import LAYERS
from rules.engines.core.wording import Refused
from rules.engines.smashup import effects
from rules.engines.smashup.cards import Base, Card
from rules.engines.smashup.factions import FACTION_OF
from rules.engines.smashup.scenario import ScenarioMove, run_scenario
from rules.engines.smashup.stack import HANDLERS
from rules.engines.smashup.tree import walk
from rules.text.words import CHINESE

DEFINITION, REGISTRATION, EXECUTION, STATE, VALIDATION, UI, I18N, TESTS = LAYERS
# The text check's rules that are about a card's data, as against its logic.
_DATA_RULES: Final = ("number", "attachment")
# Looked up where they apply, and so never run by a handler.
_PASSIVE: Final = (effects.Bonus, effects.Unplayable, effects.Immune, effects.PlayFromHand)


@dataclass(frozen=True)
class LayerResult:
    layer: str
    check: str
    mark: Mark
    evidence: str
    dimension: str = ""


@dataclass(frozen=True)
class Trial:
    title: str
    kind: str
    passed: bool = False
    asserts_state: bool = False
    refuses: bool = False
    # It passes, and fails once the card's abilities are taken away.
    needs_the_card: bool = False


def check_layers(
    row: rows.Card, own_text: str, scenarios: Sequence[ChainScenario]
) -> list[LayerResult]:
    """`own_text` is the chain's, which is checked too if it is not the card's."""
    card = engine_card(row.engine_id, row.game.engine_id)
    if card is None:
        absent = _("The engine has no card with this id.")
        return [
            LayerResult(REGISTRATION, "registration", Mark.MISSING, absent, "D3"),
            _languages(row),
        ]
    trials = [_trial(card, scenario) for scenario in scenarios]
    return [
        *_texts(card, row, own_text),
        _registration(card, row),
        *_behaviour(card, trials),
        _languages(row),
        _coverage(card, trials),
    ]


def cell_of(results: Sequence[LayerResult], layer: str) -> tuple[Mark, str]:
    """The layer's mark and evidence."""
    own = [result for result in results if result.layer == layer]
    if not own:
        return Mark.UNREVIEWED, _("No check covers this layer for this card.")
    evidence = "\n".join(f"`{result.check}` {result.evidence}" for result in own)
    return worst(*(result.mark for result in own)), evidence


def _texts(card: Card | Base, row: rows.Card, own_text: str) -> Iterator[LayerResult]:
    texts = {_("The Chinese text"): row.text_zh, _("The English text"): row.text_en}
    if own_text not in texts.values():
        texts[_("The chain's own text")] = own_text
    for name, text in texts.items():
        report = TextReport(card, text.strip())
        if report.error:
            yield LayerResult(EXECUTION, "text-check", Mark.WARN, f"{name} · {report.error}", "D1")
        faulted = set()
        for found in report.findings:
            layer = DEFINITION if found.rule in _DATA_RULES else EXECUTION
            faulted.add(layer)
            evidence = f"{name} · {found.message}"
            yield LayerResult(
                layer, f"text-check/{found.rule}", Mark.WARN, evidence, found.dimension
            )
        if report.checked and DEFINITION not in faulted:
            agrees = _("%(text)s agrees with the card's data on numbers and on where it is played.")
            yield LayerResult(DEFINITION, "text-check", Mark.PASS, agrees % {"text": name})
        if report.checked and EXECUTION not in faulted:
            agrees = _("%(text)s agrees with the effect on steps, choices, limits and timing.")
            yield LayerResult(EXECUTION, "text-check", Mark.PASS, agrees % {"text": name})


def _registration(card: Card | Base, row: rows.Card) -> LayerResult:
    verbs = {type(part): None for part in walk(card.abilities) if isinstance(part, effects.Effect)}
    if unhandled := [v.__name__ for v in verbs if v not in HANDLERS and v not in _PASSIVE]:
        evidence = _("The engine cannot run: %s.") % word_list(unhandled)
        return LayerResult(REGISTRATION, "registration", Mark.MISSING, evidence, "D3")
    if FACTION_OF.get(card.id) != (row.faction and row.faction.engine_id):
        evidence = _("The engine deals this card in another faction's deck.")
        return LayerResult(REGISTRATION, "registration", Mark.WARN, evidence, "D10")
    evidence = _(
        "The engine deals this card with its faction, and can run each part of its effect."
    )
    parts = " ".join(f"`{verb.__name__}`" for verb in verbs)
    return LayerResult(REGISTRATION, "registration", Mark.PASS, f"{evidence} {parts}".strip())


def _languages(row: rows.Card) -> LayerResult:
    lacking = [
        str(row._meta.get_field(name).verbose_name)  # type: ignore[union-attr]
        for name in ("name_zh", "text_zh", "name_en", "text_en")
        if not (value := getattr(row, name).strip())
        or bool(CHINESE.search(value)) != name.endswith("zh")
    ]
    if lacking:
        evidence = _("Empty, or in the wrong language: %s.") % word_list(lacking)
        return LayerResult(I18N, "languages", Mark.MISSING, evidence, "D3")
    evidence = _("The card has a name and a text in Chinese, and in English.")
    return LayerResult(I18N, "languages", Mark.PASS, evidence)


def _trial(card: Card | Base, row: ChainScenario) -> Trial:
    try:
        scenario = read_source(row.source)
        outcome = run_scenario(scenario)
    except Refused:
        return Trial(str(row), row.kind)
    expect = scenario.expect
    asserts_state = bool(expect.players or expect.bases or expect.limits or expect.winner)
    refuses = any(isinstance(move, ScenarioMove) and move.refused for move in scenario.moves)
    needs_the_card = outcome.passed
    if needs_the_card and card.abilities:
        blank = replace(card, abilities=())
        blank = replace(blank, readings=()) if isinstance(blank, Card) else blank
        needs_the_card = not run_scenario(scenario, [blank]).passed
    return Trial(str(row), row.kind, outcome.passed, asserts_state, refuses, needs_the_card)


def _titles(trials: Sequence[Trial]) -> str:
    return word_list([_("“%s”") % trial.title for trial in trials])


def _behaviour(card: Card | Base, trials: Sequence[Trial]) -> Iterator[LayerResult]:
    ends = _("These end in the state they expect, and fail if the card's ability is removed: %s.")
    if not card.abilities:
        ends = _("These end in the state they expect: %s.")
    yield from _proven_by([t for t in trials if t.asserts_state], STATE, "final-state", ends)
    refused = _("The engine refused the illegal moves in: %s.")
    yield from _proven_by([t for t in trials if t.refuses], VALIDATION, "illegal-moves", refused)


def _proven_by(
    trials: Sequence[Trial], layer: str, check: str, proof: str
) -> Iterator[LayerResult]:
    if failed := [trial for trial in trials if not trial.passed]:
        # With no dimension, since the tests layer lists the finding.
        yield LayerResult(layer, check, Mark.WARN, _("These scenarios fail: %s.") % _titles(failed))
    elif proving := [trial for trial in trials if trial.needs_the_card]:
        yield LayerResult(layer, check, Mark.PASS, proof % _titles(proving))


def _coverage(card: Card | Base, trials: Sequence[Trial]) -> LayerResult:
    if failed := [trial for trial in trials if not trial.passed]:
        evidence = _("These scenarios fail: %s.") % _titles(failed)
        return LayerResult(TESTS, "scenarios", Mark.WARN, evidence, "D1")
    sound = [t for t in trials if t.asserts_state and (t.needs_the_card or t.kind != "firing")]
    wanted = list(labels.SCENARIO_KINDS) if card.abilities else ["firing"]
    if lacking := [kind for kind in wanted if kind not in {trial.kind for trial in sound}]:
        evidence = _("No scenario proves the final state in these cases: %s.")
        names = word_list([str(labels.SCENARIO_KINDS[kind]) for kind in lacking])
        return LayerResult(TESTS, "scenarios", Mark.TEST_GAP, evidence % names, "D3")
    counts = [f"{labels.SCENARIO_KINDS[k]} {sum(t.kind == k for t in sound)}" for k in wanted]
    evidence = _("Every scenario passes. Those that assert the final state: %s.")
    return LayerResult(TESTS, "scenarios", Mark.PASS, evidence % word_list(counts))
