"""Drafting an audit from real checks, and checking its chains again."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from simple_history.utils import bulk_create_with_history

from rules.audits import limits
from rules.audits.checks.layers import LayerResult, cell_of, check_layers
from rules.audits.document import Mark, Status
from rules.audits.engine_cards import GAME, digest
from rules.audits.import_export import (
    IMPORT_PERMISSIONS,
    kept_importable,
    listed,
    load_standard_lists,
)
from rules.audits.models import (
    Audit,
    Card,
    Cell,
    Chain,
    ChainScenario,
    Dimension,
    Faction,
    Finding,
    Layer,
)
from rules.audits.scenario_text import write_source
from rules.audits.vocabulary import LAYERS
from rules.common.translation import word
from rules.engines.core import wording
from rules.smashup.bundled import bundled_scenarios

DRAFT_PERMISSIONS: Final = (*IMPORT_PERMISSIONS, "add_chainscenario")
RECHECK_PERMISSIONS: Final = (
    *("view_audit", "change_chain"),
    *("add_cell", "change_cell", "add_finding", "change_finding"),
)
_FAULTS: Final = (Mark.WARN, Mark.MISSING)
_PRIORITIES: Final = {Mark.MISSING: "P0", Mark.WARN: "P1", Mark.TEST_GAP: "P3"}


@transaction.atomic
def draft_audit(faction: Faction) -> Audit:
    """A new audit, with a chain for each card and its bundled scenarios. Raises Refused."""
    if faction.game.engine_id != GAME:
        message = wording._("No engine plays this faction's game, so there is nothing to check.")
        raise wording.Refused(message, "no-engine")
    cards = list(faction.cards.select_related("game", "faction").order_by("pk"))
    if not 0 < len(cards) <= limits.MAX_CHAINS:
        message = wording._(
            "A faction needs 1 to %(limit)s cards to audit.", limit=limits.MAX_CHAINS
        )
        raise wording.Refused(message, "no-cards")
    load_standard_lists()
    audit = Audit(
        title=_("Audit of the %(faction)s, drafted from checks") % {"faction": faction},
        game=faction.game,
        faction=faction,
        date=timezone.localdate().isoformat(),
        source=_("This site's card texts"),
    )
    with kept_importable(audit):
        audit.save()
        _draft_chains(audit, cards)
    return audit


def _draft_chains(audit: Audit, cards: Sequence[Card]) -> None:
    for number, card in enumerate(cards, start=1):
        chain = Chain.objects.create(
            audit=audit,
            position=number,
            number=str(number),
            card_key=card.engine_id,
            title=str(card),
            text=word(card.text),
        )
        bundled = (each for each in bundled_scenarios() if each.card == card.engine_id)
        scenarios = [
            ChainScenario(chain=chain, position=place, source=write_source(each)).described_by(each)
            for place, each in enumerate(bundled, start=1)
        ]
        bulk_create_with_history(scenarios, ChainScenario)
        chain.drafted = {"text": digest(chain.text), "cells": {}, "findings": {}}
        _run_checks(chain, card)


def recheck(chain: Chain) -> Chain:
    """Run a drafted chain's checks again. Any other keeps its marks, and only stops being stale."""
    with kept_importable(chain):
        return _recheck(chain)


def _recheck(chain: Chain) -> Chain:
    chain = Chain.objects.select_for_update().get(pk=chain.pk)
    if chain.drafted and chain.card:
        _run_checks(chain, chain.card)
    elif chain.stale:
        chain.stamp()
        chain.save()
    return chain


@transaction.atomic
def recheck_audit(audit: Audit) -> int:
    """How many were checked. A chain that a person wrote is left for a person to confirm."""
    chains = [chain for chain in audit.chains.exclude(card=None) if chain.drafted]
    with kept_importable(audit):
        for chain in chains:
            _recheck(chain)
    return len(chains)


def _run_checks(chain: Chain, card: Card) -> None:
    if chain.drafted["text"] == digest(chain.text):
        chain.text = word(card.text)
        chain.drafted["text"] = digest(chain.text)
    results = check_layers(card, chain.text, list(chain.scenarios.all()))
    _write_cells(chain, results)
    _write_findings(chain, results)
    chain.stamp()
    chain.save()


def _write_cells(chain: Chain, results: Sequence[LayerResult]) -> None:
    written, layers, new = chain.drafted["cells"], listed(Layer, "name", LAYERS), []
    cells = {cell.layer_id: cell for cell in chain.cells.reverse()}
    for place, name in enumerate(LAYERS, start=1):
        mark, evidence = cell_of(results, name)
        cell = cells.get(layers[name].pk) or Cell(chain=chain, layer=layers[name], position=place)
        is_editors = cell.pk and written.get(name) != digest(cell.mark, cell.evidence)
        if is_editors and not _overrules(mark, Mark(cell.mark)):
            continue
        written[name] = digest(mark, evidence)
        if (cell.mark, cell.evidence) != (mark, evidence):
            cell.mark, cell.evidence = mark, evidence
            if cell.pk:
                cell.save()
            else:
                new.append(cell)
    bulk_create_with_history(new, Cell)


def _overrules(checked: Mark, editors: Mark) -> bool:
    """An editor's mark stays, unless it says nothing or a check finds a fault that it denies."""
    if editors == Mark.UNREVIEWED:
        return checked != Mark.UNREVIEWED
    return checked in _FAULTS and editors not in _FAULTS


def _write_findings(chain: Chain, results: Sequence[LayerResult]) -> None:
    """Opens one for each failed check, and marks fixed those whose check now passes."""
    ids: dict[str, int] = chain.drafted["findings"]
    earlier = Finding.objects.filter(audit=chain.audit_id).in_bulk(ids.values())
    seen: Counter[str] = Counter()
    for result in (result for result in results if result.dimension):
        seen[result.check] += 1
        key = f"{result.check}#{seen[result.check]}"
        finding = earlier.pop(ids.get(key, 0), None) or Finding(
            audit=chain.audit,
            subject=chain.card_key,
            priority=_PRIORITIES[result.mark],
            dimension=listed(Dimension, "code", [result.dimension])[result.dimension],
        )
        problem = f"`{result.check}` {result.evidence}"
        if finding.problem != problem or finding.status == Status.FIXED:
            finding.problem, finding.status = problem, Status.OPEN
            finding.priority = _PRIORITIES[result.mark]
            finding.save()
        ids[key] = finding.pk
    for finding in earlier.values():
        if finding.status != Status.FIXED:
            finding.status = Status.FIXED
            finding.save()
