"""The routes of audits and their parts."""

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

from rules.api.audits import serializers as shapes
from rules.api.audits.filters import ExactFilter
from rules.api.base import PROBLEMS, body_of, check_etag, if_match, valid
from rules.api.rows import Rows
from rules.audits import storing
from rules.audits.checks import check_audit
from rules.audits.document import AuditDocument
from rules.audits.downloads import download
from rules.audits.overview import overview
from rules.audits.reading import read_audit
from rules.audits.summary import stated_numbers, summarise
from rules.markdown import MAX_BYTES
from rules.models.audits import Audit, Cell, Chain, CrossImpactNote, Dimension, Finding, Layer
from rules.models.cards import Card, CardGame, Faction


def _fields(*names: str, **paths: str) -> dict[str, str]:
    return {name: name for name in names} | paths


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

    queryset = Chain.objects.order_by("audit_id", "position", "id").prefetch_related(
        Prefetch("cells", Cell.objects.select_related("layer"))
    )
    serializer_class = shapes.AuditChainSerializer
    filters = _fields("audit", "card", "card_key", "verdict")
    search_fields = ["card_key", "title", "text"]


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
        if not request.user.has_perms([f"rules.{each}" for each in storing.IMPORT_PERMISSIONS]):
            raise PermissionDenied
        dry_run = valid(shapes.AuditImportQuery, request.query_params)["dry_run"]
        document = read_audit(body_of(request, MAX_BYTES))
        with transaction.atomic():
            audit = storing.audit_revised_by(document)
            is_new = audit is None
            check_etag(request, self.locked_etag(audit) if audit else "")
            if not dry_run:
                audit, is_new = storing.import_audit(document)
        result = _summary(document) | {"id": audit and audit.pk, "created": is_new}
        status = 201 if is_new and not dry_run else 200
        return Response(shapes.AuditImportSerializer(result).data, status)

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
        document = storing.document_of(self._whole())
        return Response(shapes.AuditSummarySerializer(_summary(document)).data)

    @extend_schema(responses={200: shapes.AuditDashboardSerializer, **PROBLEMS}, filters=True)
    @action(detail=False, pagination_class=None)
    def dashboard(self, request: Request) -> Response:
        """Pass rates, weakest layers and unfixed findings, across the audits that match."""
        figures = overview(self.filter_queryset(self.get_queryset()))
        return Response(shapes.AuditDashboardSerializer(figures).data)

    def _whole(self) -> Audit:
        return storing.whole_audits().get(pk=self.get_object().pk)


def _summary(document: AuditDocument) -> dict[str, Any]:
    return {
        "summary": summarise(document.chains),
        "stated": stated_numbers(document.stated),
        "findings": check_audit(document),
    }
