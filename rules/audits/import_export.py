"""Audits into the database, and out of it. A row that is still wanted keeps its history."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Final, TypeVar

from django.db import transaction
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from simple_history.utils import bulk_create_with_history, bulk_update_with_history

from rules.audits import document as plain
from rules.audits.csv_export import write_csv
from rules.audits.document import AuditDocument, Figure, Mark, Status
from rules.audits.markdown.reading import read_audit
from rules.audits.markdown.writing import write_audit
from rules.audits.models import (
    Audit,
    Card,
    Cell,
    Chain,
    ChainScenario,
    CrossImpactNote,
    Dimension,
    Finding,
    Layer,
    OrderedModel,
    known_cards,
)
from rules.audits.scenario_text import read_source
from rules.audits.vocabulary import DIMENSIONS, LAYERS, folded
from rules.common.errors import Unreadable

# A revision adds and changes every kind of part.
IMPORT_PERMISSIONS: Final = tuple(
    f"{verb}_{model}"
    for verb in ("add", "change")
    for model in ("audit", "chain", "cell", "finding", "crossimpactnote")
)

FORMATS: Final = {"md": (write_audit, "text/markdown"), "csv": (write_csv, "text/csv")}

# The fields that a row and its plain value share.
_AUDIT: Final = ("title", "date", "source", "preface", "summary_note", "findings_note", "appendix")
_CHAIN: Final = ("number", "card_key", "title", "text", "verdict_note", "group", "notes")
_CELL: Final = ("evidence", "remark")
_FINDING: Final = ("priority", "subject", "problem", "remark")
_NOTE: Final = ("title", "body")
_SCENARIO: Final = ("source", "kind", "title_zh", "title_en")


def further_permissions(document: AuditDocument) -> tuple[str, ...]:
    """What importing this document takes besides IMPORT_PERMISSIONS."""
    has_scenarios = any(chain.scenarios for chain in document.chains)
    return ("add_chainscenario", "change_chainscenario") if has_scenarios else ()


@transaction.atomic
def import_audit(document: AuditDocument) -> tuple[Audit, bool]:
    """The audit, and whether it is new. A revision keeps the rows that the file still has."""
    audit = audit_revised_by(document)
    return store(document, audit), audit is None


def export_audit(audit_id: str) -> str | None:
    audit = find_audit(audit_id)
    return write_audit(document_of(audit)) if audit else None


def download(audit: Audit, extension: str) -> HttpResponse:
    write, media_type = FORMATS[extension]
    name = slugify(audit.title, allow_unicode=True)[:60] or f"audit-{audit.pk}"
    return HttpResponse(
        write(document_of(audit)),
        content_type=f"{media_type}; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.{extension}")},
    )


class Unexportable(Unreadable):
    """A save that would leave an audit whose export cannot be imported."""


def check_export(text: str) -> None:
    """Raises Unexportable."""
    try:
        read_audit(text.encode())
    except Unreadable as refusal:
        message = _("Nothing was saved, because the audit's export could not be imported. %(why)s")
        raise Unexportable.at(None, message % {"why": refusal.faults[0].message}) from None


@contextmanager
def kept_importable(row: Any) -> Iterator[None]:
    """Undoes the block's writes to the row, and raises Unexportable, if they spoil an export.

    An audit that an earlier release let grow too large may still be made smaller.
    """
    with transaction.atomic():
        before = _exports_showing(row)
        yield
        for pk, text in _exports_showing(row).items():
            old = before.get(pk, "")
            try:
                if text != old:
                    check_export(text)
            except Unexportable:
                if len(text.encode()) > len(old.encode()) or _is_importable(old):
                    raise


def _is_importable(text: str) -> bool:
    try:
        read_audit(text.encode())
    except Unreadable:
        return False
    return True


def _exports_showing(row: Any) -> dict[int, str]:
    """By audit's id. Cards are in no export."""
    match row:
        case Audit(pk=int()):
            shows = Q(pk=row.pk)
        case Chain() | Finding() | CrossImpactNote():
            shows = Q(pk=row.audit_id)
        case Cell() | ChainScenario():
            shows = Q(chains=row.chain_id)
        case Layer(pk=int()):
            shows = Q(chains__cells__layer=row.pk)
        case Dimension(pk=int()):
            shows = Q(findings__dimension=row.pk)
        case _:
            return {}
    audits = whole_audits().filter(shows).distinct()
    return {audit.pk: write_audit(document_of(audit)) for audit in audits}


def whole_audits() -> QuerySet[Audit]:
    return Audit.objects.prefetch_related(
        Prefetch("chains", Chain.objects.select_related("card__game")),
        Prefetch("chains__cells", Cell.objects.select_related("layer")),
        Prefetch("findings", Finding.objects.select_related("dimension")),
        "chains__scenarios",
        "notes",
    )


def find_audit(audit_id: str) -> Audit | None:
    """With all its rows."""
    is_id = audit_id.isascii() and audit_id.isdecimal() and len(audit_id) < 19
    return whole_audits().filter(pk=int(audit_id)).first() if is_id else None


def audit_revised_by(document: AuditDocument) -> Audit | None:
    """One with the same title, unless the two have no card in common."""
    title, keys = folded(document.title), {chain.card_key for chain in document.chains}
    same = [pk for pk, each in Audit.objects.values_list("pk", "title") if folded(each) == title]
    held: dict[int, set[str]] = {pk: set() for pk in same}
    for pk, key in Chain.objects.filter(audit__in=same).values_list("audit_id", "card_key"):
        held[pk].add(key)
    related = [pk for pk in same if held[pk] & keys or not held[pk] or not keys]
    closest = min(related, key=lambda pk: len(held[pk] ^ keys), default=None)
    return Audit.objects.filter(pk=closest).first() if closest else None


def document_of(audit: Audit) -> AuditDocument:
    """Give it one of `whole_audits`, or it asks for each chain's cells in turn."""
    return AuditDocument(
        **values_of(audit, _AUDIT),
        stated=tuple(Figure(label, value) for label, value in audit.stated),
        chains=tuple(
            replace(chain_of(row), scenarios=_scenarios_of(row)) for row in audit.chains.all()
        ),
        findings=tuple(
            plain.Finding(
                **values_of(row, _FINDING),
                dimension=row.dimension.code if row.dimension else "",
                status=Status(row.status),
            )
            for row in audit.findings.all()
        ),
        notes=tuple(plain.Note(**values_of(row, _NOTE)) for row in audit.notes.all()),
    )


def _scenarios_of(row: Chain) -> tuple[plain.ScenarioText, ...]:
    # A browser sends a text box's line ends as CR LF.
    sources = (re.sub(r"\r\n?", "\n", each.source) for each in row.scenarios.all())
    return tuple(plain.ScenarioText(source.strip("\n")) for source in sources)


def chain_of(row: Chain) -> plain.Chain:
    """Without its scenarios."""
    cells = tuple(
        plain.Cell(cell.layer.name, Mark(cell.mark), **values_of(cell, _CELL))
        for cell in row.cells.all()
    )
    verdict = Mark(row.verdict) if row.verdict else None
    return plain.Chain(**values_of(row, _CHAIN), cells=cells, verdict=verdict)


@transaction.atomic
def store(document: AuditDocument, into: Audit | None = None) -> Audit:
    """Make `into`, or a new audit, say what the document says. Raises Unexportable."""
    check_export(write_audit(document))
    audit = Audit.objects.select_for_update().get(pk=into.pk) if into else Audit()
    cards = known_cards([chain.card_key for chain in document.chains], audit.game_id)
    values = values_of(document, _AUDIT) | {"stated": [[f.label, f.value] for f in document.stated]}
    if not into:
        values["game_id"] = _only(card.game_id for card in cards.values())
        values["faction_id"] = _only(card.faction_id for card in cards.values())
    if assign(audit, values) or not into:
        audit.save()
    load_standard_lists()
    chains = [
        Chain(
            **values_of(chain, _CHAIN),
            audit=audit,
            position=place,
            verdict=chain.verdict or "",
        )
        for place, chain in enumerate(document.chains, start=1)
    ]
    for row in chains:
        row.link(cards.get(row.card_key.lower()))
    chains = sync_rows(
        Chain,
        audit.chains.all(),
        chains,
        [*_CHAIN, "verdict"],
        [lambda row: (row.card_key, row.title), lambda row: row.card_key or row.number],
    )
    _link(chains, cards)
    _store_cells(document, audit, chains)
    _store_findings(document, audit)
    notes = [
        CrossImpactNote(**values_of(note, _NOTE), audit=audit, position=place)
        for place, note in enumerate(document.notes, start=1)
    ]
    sync_rows(CrossImpactNote, audit.notes.all(), notes, _NOTE, [lambda row: row.title])
    _store_scenarios(document, audit, chains)
    return audit


def relink_cards(audit: Audit) -> None:
    """After its game has changed."""
    chains = list(Chain.objects.filter(audit=audit))
    _link(chains, known_cards([chain.card_key for chain in chains], audit.game_id))


def _link(chains: Sequence[Chain], cards: dict[str, Card]) -> None:
    if moved := [chain for chain in chains if chain.link(cards.get(chain.card_key.lower()))]:
        fields = ["card_id", "checked_text", "checked_effect"]
        bulk_update_with_history(moved, Chain, fields, batch_size=100)


def load_standard_lists() -> None:
    """The method's layers and dimensions, for a site that has none."""
    if not Layer.objects.exists():
        layers = [
            Layer(name=name, name_en=english, position=place)
            for place, (name, english) in enumerate(LAYERS.items(), start=1)
        ]
        bulk_create_with_history(layers, Layer)
    if not Dimension.objects.exists():
        named = [Dimension(code=c, name_zh=zh, name_en=en) for c, (zh, en) in DIMENSIONS.items()]
        bulk_create_with_history(named, Dimension)


def _store_cells(document: AuditDocument, audit: Audit, chains: Sequence[Chain]) -> None:
    layers = listed(Layer, "name", (c.layer for chain in document.chains for c in chain.cells))
    cells = [
        Cell(
            **values_of(cell, _CELL),
            chain=row,
            position=place,
            layer=layers[cell.layer],
            mark=cell.mark,
        )
        for row, chain in zip(chains, document.chains, strict=True)
        for place, cell in enumerate(chain.cells, start=1)
    ]
    stored = Cell.objects.filter(chain__audit=audit)
    sync_rows(Cell, stored, cells, [*_CELL, "mark"], [lambda row: (row.chain_id, row.layer_id)])


def _store_scenarios(document: AuditDocument, audit: Audit, chains: Sequence[Chain]) -> None:
    """A chain that lists none keeps those it has: a file written by hand seldom lists any."""
    held = {row.pk: _scenarios_of(row) for row in audit.chains.prefetch_related("scenarios")}
    given = {row.pk: chain.scenarios for row, chain in zip(chains, document.chains, strict=True)}
    revised = [pk for pk, scenarios in given.items() if scenarios and scenarios != held[pk]]
    wanted = [
        ChainScenario(chain_id=pk, position=place, source=each.source).described_by(
            read_source(each.source)
        )
        for pk in revised
        for place, each in enumerate(given[pk], start=1)
    ]
    sync_rows(
        ChainScenario,
        ChainScenario.objects.filter(chain__in=revised),
        wanted,
        _SCENARIO,
        [lambda row: (row.chain_id, row.source), lambda row: row.chain_id],
    )
    if any(held[pk] and not given[pk] for pk in given):
        # Those that were kept make the export longer than the file.
        check_export(write_audit(document_of(whole_audits().get(pk=audit.pk))))


def _store_findings(document: AuditDocument, audit: Audit) -> None:
    dimensions = listed(Dimension, "code", filter(None, (f.dimension for f in document.findings)))
    findings = [
        Finding(
            **values_of(finding, _FINDING),
            audit=audit,
            position=place,
            dimension=dimensions.get(finding.dimension),
            status=finding.status,
        )
        for place, finding in enumerate(document.findings, start=1)
    ]
    sync_rows(
        Finding,
        audit.findings.all(),
        findings,
        [*_FINDING, "status", "dimension_id"],
        [lambda row: (row.subject, row.problem), lambda row: row.subject],
    )


def listed(model: type[Layer | Dimension], field: str, names: Iterable[str]) -> dict[str, Any]:
    """The rows of an open list by name, adding those it lacks."""
    wanted = list(dict.fromkeys(names))
    rows: dict[str, Any] = dict(model.objects.in_bulk(wanted, field_name=field))
    new = {name: model(**{field: name}) for name in wanted if name not in rows}
    if new:
        bulk_create_with_history(list(new.values()), model)
    return rows | new


def _only(ids: Iterable[int | None]) -> int | None:
    distinct = set(ids)
    return distinct.pop() if len(distinct) == 1 else None


Row = TypeVar("Row", bound=OrderedModel)


def sync_rows(
    model: type[Row],
    stored: Iterable[Row],
    wanted: Sequence[Row],
    fields: Sequence[str],
    identities: Sequence[Callable[[Row], Hashable]],
) -> list[Row]:
    """Turn the stored rows into the wanted ones, pairing them by each identity in turn."""
    unpaired = {row.pk: row for row in stored}
    paired: dict[int, Row] = {}
    for identity in identities:
        waiting: dict[Hashable, deque[Row]] = defaultdict(deque)
        for row in unpaired.values():
            waiting[identity(row)].append(row)
        for place, row in enumerate(wanted):
            if place not in paired and (same := waiting[identity(row)]):
                paired[place] = unpaired.pop(same.popleft().pk)
    fields = [*fields, "position"]
    changed = [
        row for place, row in paired.items() if assign(row, values_of(wanted[place], fields))
    ]
    if unpaired:
        model._default_manager.filter(pk__in=unpaired).delete()
    if changed:
        bulk_update_with_history(changed, model, fields, batch_size=100)
    if new := [row for place, row in enumerate(wanted) if place not in paired]:
        bulk_create_with_history(new, model)
    return [paired.get(place, row) for place, row in enumerate(wanted)]


def values_of(source: object, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def assign(row: object, values: dict[str, Any]) -> bool:
    """Whether anything changed."""
    changed = values_of(row, values) != values
    for name, value in values.items():
        setattr(row, name, value)
    return changed
