"""Figures across audits, in a number of queries that does not grow with them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import astuple, dataclass

from django.db.models import Count, QuerySet

from rules.audits.document import Mark, Status
from rules.audits.models import Audit, Cell, Chain, Finding, Layer
from rules.audits.summary import Summary, add_up
from rules.audits.vocabulary import PRIORITIES


@dataclass(frozen=True)
class AuditStanding:
    audit: Audit
    summary: Summary
    unfixed: int
    # Chains whose card has changed since they were checked.
    stale: int


@dataclass(frozen=True)
class LayerTally:
    layer: Layer
    passed: int
    warn: int
    missing: int
    test_gap: int
    unreviewed: int

    @property
    def weakness(self) -> float:
        """The percentage of its reviewed cells that are anything but a pass."""
        weak = self.warn + self.missing + self.test_gap
        return round(100 * weak / (weak + self.passed), 1) if weak else 0.0


@dataclass(frozen=True)
class PriorityTally:
    priority: str
    open: int
    to_confirm: int


@dataclass(frozen=True)
class Overview:
    summary: Summary
    # Each list has the worst first.
    audits: list[AuditStanding]
    layers: list[LayerTally]
    priorities: list[PriorityTally]

    @property
    def stale(self) -> int:
        return sum(each.stale for each in self.audits)


def overview(audits: QuerySet[Audit]) -> Overview:
    each = sorted(standings(audits), key=lambda s: (not s.summary.total, s.summary.pass_rate))
    whole = Summary(*map(sum, zip(*(astuple(s.summary) for s in each), strict=True)))
    return Overview(whole, each, _layers(audits), _priorities(audits))


def standings(audits: Iterable[Audit]) -> list[AuditStanding]:
    by_id = {audit.pk: audit for audit in audits}
    marks: dict[int, list[Mark]] = defaultdict(list)
    cells = Cell.objects.filter(chain__audit__in=by_id).order_by()
    for chain_id, mark in cells.values_list("chain_id", "mark").distinct():
        marks[chain_id].append(Mark(mark))
    chains: dict[int, list[tuple[Mark | None, list[Mark]]]] = defaultdict(list)
    rows = Chain.objects.filter(audit__in=by_id).values_list("pk", "audit_id", "verdict")
    for chain_id, audit_id, verdict in rows:
        chains[audit_id].append((Mark(verdict) if verdict else None, marks[chain_id]))
    unfixed = Counter(unfixed_findings().filter(audit__in=by_id).values_list("audit_id", flat=True))
    stale = Counter(chain.audit_id for chain in stale_chains(by_id))
    return [
        AuditStanding(each, add_up(chains[pk]), unfixed[pk], stale[pk])
        for pk, each in by_id.items()
    ]


def stale_chains(audit_ids: Iterable[int]) -> list[Chain]:
    linked = Chain.objects.filter(audit__in=audit_ids).exclude(card=None)
    return [chain for chain in linked.select_related("card__game") if chain.stale]


def unfixed_findings() -> QuerySet[Finding]:
    return Finding.objects.exclude(status=Status.FIXED)


def _layers(audits: QuerySet[Audit]) -> list[LayerTally]:
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    cells = Cell.objects.filter(chain__audit__in=audits).order_by()
    for layer_id, mark, count in cells.values_list("layer_id", "mark").annotate(n=Count("pk")):
        counts[layer_id][mark] = count
    marks = (Mark.PASS, Mark.WARN, Mark.MISSING, Mark.TEST_GAP, Mark.UNREVIEWED)
    tallies = [
        LayerTally(layer, *(counts[layer.pk][mark] for mark in marks))
        for layer in Layer.objects.filter(pk__in=counts)
    ]
    return sorted(tallies, key=lambda tally: -tally.weakness)


def _priorities(audits: QuerySet[Audit]) -> list[PriorityTally]:
    counts: dict[str, Counter[str]] = defaultdict(Counter, {p: Counter() for p in PRIORITIES})
    findings = unfixed_findings().filter(audit__in=audits).order_by("priority")
    for priority, status, n in findings.values_list("priority", "status").annotate(n=Count("pk")):
        counts[priority][status] = n
    return [PriorityTally(p, n[Status.OPEN], n[Status.TO_CONFIRM]) for p, n in counts.items()]
