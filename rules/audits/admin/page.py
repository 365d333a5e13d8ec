"""An audit's own page: its summary, matrix, findings and notes."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from rules.audits import labels
from rules.audits.admin.base import render, require
from rules.audits.checks.consistency import check_audit, unlisted_deviations
from rules.audits.checks.text_reports import TextReport, text_reports
from rules.audits.document import AuditDocument, Mark
from rules.audits.import_export import document_of, whole_audits
from rules.audits.models import Audit, Cell, Chain, ChainScenario, Dimension, Finding, Layer
from rules.audits.subjects import Subjects
from rules.audits.summary import PASS_RATE, outcome_of, read_figure, stated_figures, summarise
from rules.audits.vocabulary import LAYERS, PRIORITIES
from rules.common.forms import fingerprint


@dataclass(frozen=True)
class Tile:
    key: str
    computed: str
    stated: str
    differs: bool


@dataclass(frozen=True)
class ChainRow:
    chain: Chain
    outcome: Mark
    # For each column, the chain's cells in that layer: as a rule, one.
    columns: list[tuple[Layer, list[Cell]]]
    text_check: TextReport
    scenario_count: int

    @property
    def is_partly_reviewed(self) -> bool:
        marks = (cell.mark for _layer, cells in self.columns for cell in cells)
        return self.outcome != Mark.UNREVIEWED and Mark.UNREVIEWED in marks


@dataclass(frozen=True)
class FindingRow:
    finding: Finding
    seen: str
    chain: Chain | None


@require_safe
def show(request: HttpRequest, audit_id: int, model_admin: Any) -> HttpResponse:
    require(request, "view_audit")
    audit = get_object_or_404(whole_audits(), pk=audit_id)
    return render(request, model_admin, "page", original=audit, title=audit, **context_of(audit))


def context_of(audit: Audit) -> dict[str, Any]:
    """For the page and for each part of it. `audit` is one of `whole_audits`."""
    document, chains = document_of(audit), list(audit.chains.all())
    layers, subjects = _layers_of(chains), Subjects(document.chains)
    firsts = [min(subjects.of(finding), default=None) for finding in document.findings]
    reports = text_reports(audit, chains)
    scenarios = Counter(
        ChainScenario.objects.filter(chain__audit=audit).values_list("chain_id", flat=True)
    )
    return {
        **summary_context(document),
        "audit": audit,
        "layers": layers,
        "stale_chains": [chain for chain in chains if chain.stale],
        "unlisted_chains": [chains[place] for place in unlisted_deviations(document)],
        "is_drafted": any(chain.drafted for chain in chains),
        "rows": [
            ChainRow(
                chain,
                outcome_of(plain),
                _columns(chain, layers),
                reports[chain.card_key.lower()],
                scenarios[chain.pk],
            )
            for chain, plain in zip(chains, document.chains, strict=True)
        ],
        "finding_rows": [
            FindingRow(finding, fingerprint(finding), None if first is None else chains[first])
            for finding, first in zip(audit.findings.all(), firsts, strict=True)
        ],
        "marks": list(Mark),
        "priorities": PRIORITIES,
        "statuses": labels.STATUSES,
        "dimensions": list(Dimension.objects.all()),
    }


def summary_context(document: AuditDocument) -> dict[str, Any]:
    summary, stated = summarise(document.chains), stated_figures(document.stated)
    tiles = []
    for key in (*summary.counts, PASS_RATE):
        figure, number = stated.get(key, (None, None))
        differs = number is not None and not summary.agrees_with(key, number)
        tiles.append(Tile(key, summary.shown(key), figure.value if figure else "", differs))
    return {
        "summary": summary,
        "tiles": tiles,
        "other_figures": [figure for figure in document.stated if not read_figure(figure)],
        "checks": check_audit(document),
    }


def _layers_of(chains: list[Chain]) -> list[Layer]:
    """The method's own are always there to be filled in."""
    used = {cell.layer_id for chain in chains for cell in chain.cells.all()}
    return list(Layer.objects.filter(pk__in=used) | Layer.objects.filter(name__in=LAYERS))


def _columns(chain: Chain, layers: list[Layer]) -> list[tuple[Layer, list[Cell]]]:
    cells = defaultdict(list)
    for cell in chain.cells.all():
        cells[cell.layer_id].append(cell)
    return [(layer, cells[layer.pk]) for layer in layers]
