"""The routes of audits and their parts."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import Prefetch
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.exceptions import PermissionDenied
from rest_framework.filters import SearchFilter
from rest_framework.request import Request
from rest_framework.response import Response

from rules.api.audits import checking
from rules.api.audits import serializers as shapes
from rules.api.audits.filters import ExactFilter
from rules.api.base import PROBLEMS, body_of, check_etag, if_match, valid
from rules.api.rows import Rows
from rules.audits import drafting, storing
from rules.audits.checks import check_audit
from rules.audits.document import AuditDocument
from rules.audits.downloads import download
from rules.audits.overview import overview, stale_chains
from rules.audits.reading import read_audit
from rules.audits.scenario_runs import run_source
from rules.audits.scenario_text import write_source
from rules.audits.summary import stated_numbers, summarise
from rules.audits.text_reports import text_reports
from rules.bundled.smashup import bundled_scenarios
from rules.markdown import MAX_BYTES
from rules.models.audits import Audit, Cell, Chain, CrossImpactNote, Dimension, Finding, Layer
from rules.models.audits_scenarios import ChainScenario
from rules.models.cards import Card, CardGame, Faction


def _fields(*names: str, **paths: str) -> dict[str, str]:
    return {name: name for name in names} | paths


def _require(request: Request, permissions: Iterable[str]) -> None:
    if not request.user.has_perms([f"rules.{each}" for each in permissions]):
        raise PermissionDenied


class Filtered(Rows):
    filter_backends = [ExactFilter, SearchFilter]
    filters: dict[str, str] = {}


class CardGames(Filtered):
    """The card games that audits are about."""

    queryset = CardGame.objects.all()
    serializer_class = shapes.CardGameSerializer
    filters = _fields("engine_id")
    search_fields = ["engine_id", "name_zh", "name_en"]


class Factions(Filtered):
    """A card game's factions."""

    queryset = Faction.objects.all()
    serializer_class = shapes.CardFactionSerializer
    filters = _fields("game", "engine_id")
    search_fields = CardGames.search_fields


class Cards(Filtered):
    """Cards, with their names and texts in both languages."""

    queryset = Card.objects.all()
    serializer_class = shapes.GameCardSerializer
    filters = _fields("game", "faction", "engine_id")
    search_fields = [*CardGames.search_fields, "text_zh", "text_en"]


class Layers(Filtered):
    """The open list of layers."""

    queryset = Layer.objects.all()
    serializer_class = shapes.AuditLayerSerializer
    search_fields = ["name", "name_en"]


class Dimensions(Filtered):
    """The open list of dimensions."""

    queryset = Dimension.objects.all()
    serializer_class = shapes.AuditDimensionSerializer
    search_fields = ["code", "name_zh", "name_en"]


class Chains(Filtered):
    """An audit's chains, each with its cells and computed outcome."""

    queryset = (
        Chain.objects.order_by("audit_id", "position", "id")
        .select_related("card__game")
        .prefetch_related(Prefetch("cells", Cell.objects.select_related("layer")))
    )
    serializer_class = shapes.AuditChainSerializer
    filters = _fields("audit", "card", "card_key", "verdict")
    search_fields = ["card_key", "title", "text"]

    @extend_schema(responses={200: checking.TextReportSerializer, **PROBLEMS})
    @action(detail=True, url_path="text-check", filter_backends=[])
    def text_check(self, request: Request, pk: str) -> Response:
        """The chain's authoritative text against the engine's effect."""
        chain = self.get_object()
        report = text_reports(chain.audit, chain.audit.chains.all())[chain.card_key.lower()]
        return Response(checking.TextReportSerializer(report).data)

    @extend_schema(request=None, responses={200: shapes.AuditChainSerializer, **PROBLEMS})
    @action(detail=True, methods=["post"], filter_backends=[])
    def recheck(self, request: Request, pk: str) -> Response:
        """Runs a drafted chain's checks again. Any other keeps its marks, and stops being stale."""
        _require(request, drafting.RECHECK_PERMISSIONS)
        return Response(self.get_serializer(drafting.recheck(self.get_object())).data)


class Scenarios(Filtered):
    """A chain's scenarios, each written in YAML or JSON."""

    queryset = ChainScenario.objects.order_by("chain_id", "position", "id")
    serializer_class = checking.AuditScenarioSerializer
    filters = _fields("chain", "kind", audit="chain__audit")
    search_fields = ["title_zh", "title_en"]

    @extend_schema(responses={200: checking.AuditScenarioRunSerializer, **PROBLEMS})
    @action(detail=True, filter_backends=[])
    def run(self, request: Request, pk: str) -> Response:
        """Plays it on the engine. Nothing is stored."""
        run = run_source(self.get_object().source)
        return Response(checking.AuditScenarioRunSerializer(run).data)

    @extend_schema(responses={200: checking.BundledCardScenarioSerializer(many=True), **PROBLEMS})
    @action(detail=False, filter_backends=[], pagination_class=None)
    def bundled(self, request: Request) -> Response:
        """The scenarios that ship with the site, to start from."""
        found = [
            {"id": s.id, "card": s.card, "source": write_source(s)} for s in bundled_scenarios()
        ]
        return Response(checking.BundledCardScenarioSerializer(found, many=True).data)


class Cells(Filtered):
    """A chain's mark and evidence in one layer."""

    queryset = Cell.objects.order_by("chain_id", "position", "id").select_related("layer")
    serializer_class = shapes.AuditCellSerializer
    filters = _fields("chain", "mark", audit="chain__audit", layer="layer__name")
    search_fields = ["evidence", "remark"]


class Findings(Filtered):
    """An audit's findings."""

    queryset = Finding.objects.order_by("audit_id", "position", "id").select_related("dimension")
    serializer_class = shapes.AuditFindingSerializer
    filters = _fields("audit", "priority", "status", dimension="dimension__code")
    search_fields = ["subject", "problem"]


class Notes(Filtered):
    """An audit's cross-impact notes."""

    queryset = CrossImpactNote.objects.order_by("audit_id", "position", "id")
    serializer_class = shapes.AuditNoteSerializer
    filters = _fields("audit")
    search_fields = ["title", "body"]


class Audits(Filtered):
    """Card audits. Their chains, findings and notes have routes of their own."""

    queryset = Audit.objects.all()
    serializer_class = shapes.AuditSerializer
    filters = _fields("game", "faction")
    search_fields = ["title"]

    def perform_create(self, serializer: Any) -> None:
        storing.load_standard_lists()
        serializer.save()

    def perform_update(self, serializer: Any) -> None:
        storing.relink_cards(serializer.save())

    @extend_schema(
        parameters=[shapes.AuditImportQuery, if_match()],
        request={"text/markdown": OpenApiTypes.STR},
        responses={**dict.fromkeys((200, 201), shapes.AuditImportSerializer), **PROBLEMS},
    )
    @action(detail=False, methods=["post"], url_path="import", filter_backends=[])
    def import_file(self, request: Request) -> Response:
        """The body is an audit's Markdown. It revises the audit of that title, if there is one."""
        _require(request, storing.IMPORT_PERMISSIONS)
        dry_run = valid(shapes.AuditImportQuery, request.query_params)["dry_run"]
        document = read_audit(body_of(request, MAX_BYTES))
        with transaction.atomic():
            audit = storing.audit_revised_by(document)
            is_new = audit is None
            check_etag(request, self.locked_etag(audit) if audit else "")
            if not dry_run:
                audit, is_new = storing.import_audit(document)
        result = _summary(document, audit) | {"id": audit and audit.pk, "created": is_new}
        status = 201 if is_new and not dry_run else 200
        return Response(shapes.AuditImportSerializer(result).data, status)

    @extend_schema(
        request=checking.AuditDraftSerializer, responses={201: shapes.AuditSerializer, **PROBLEMS}
    )
    @action(
        detail=False,
        methods=["post"],
        filter_backends=[],
        serializer_class=checking.AuditDraftSerializer,
    )
    def draft(self, request: Request) -> Response:
        """A new audit of a faction, marked by checks that run now."""
        _require(request, drafting.DRAFT_PERMISSIONS)
        asked = self.get_serializer(data=request.data)
        asked.is_valid(raise_exception=True)
        audit = drafting.draft_audit(asked.validated_data["faction"])
        return Response(shapes.AuditSerializer(audit).data, 201)

    @extend_schema(request=None, responses={200: checking.AuditRecheckSerializer, **PROBLEMS})
    @action(detail=True, methods=["post"], filter_backends=[])
    def recheck(self, request: Request, pk: str) -> Response:
        """Runs the checks of its drafted chains again."""
        _require(request, drafting.RECHECK_PERMISSIONS)
        return Response({"checked": drafting.recheck_audit(self.get_object())})

    @extend_schema(
        parameters=[shapes.AuditExportQuery],
        responses={(200, "text/markdown", "text/csv"): OpenApiTypes.STR, **PROBLEMS},
    )
    @action(detail=True, filter_backends=[])
    def export(self, request: Request, pk: str) -> HttpResponse:
        """The audit as a Markdown or CSV file."""
        return download(self._whole(), valid(shapes.AuditExportQuery, request.query_params)["type"])

    @extend_schema(responses={200: shapes.AuditSummarySerializer, **PROBLEMS})
    @action(detail=True, filter_backends=[])
    def summary(self, request: Request, pk: str) -> Response:
        """The computed figures, those that the file stated, and what the checks find."""
        audit = self._whole()
        result = _summary(storing.document_of(audit), audit)
        return Response(shapes.AuditSummarySerializer(result).data)

    @extend_schema(responses={200: shapes.AuditDashboardSerializer, **PROBLEMS}, filters=True)
    @action(detail=False, pagination_class=None)
    def dashboard(self, request: Request) -> Response:
        """Pass rates, weakest layers and unfixed findings, across the audits that match."""
        figures = overview(self.filter_queryset(self.get_queryset()))
        return Response(shapes.AuditDashboardSerializer(figures).data)

    def _whole(self) -> Audit:
        return storing.whole_audits().get(pk=self.get_object().pk)


def _summary(document: AuditDocument, audit: Audit | None) -> dict[str, Any]:
    return {
        "stale": len(stale_chains([audit.pk])) if audit else 0,
        "summary": summarise(document.chains),
        "stated": stated_numbers(document.stated),
        "findings": check_audit(document),
    }
