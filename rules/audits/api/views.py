"""Cards and their audits over REST."""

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
from rest_framework.routers import SimpleRouter

from rules.audits import import_export
from rules.audits.api import serializers
from rules.audits.checks import drafting
from rules.audits.checks.consistency import check_audit
from rules.audits.checks.scenario_runs import run_source
from rules.audits.checks.text_reports import text_reports
from rules.audits.document import AuditDocument
from rules.audits.import_export import download, kept_importable
from rules.audits.markdown.reading import read_audit
from rules.audits.markdown.writing import write_audit
from rules.audits.models import (
    Audit,
    Card,
    CardGame,
    Cell,
    Chain,
    ChainScenario,
    CrossImpactNote,
    Dimension,
    Faction,
    Finding,
    Layer,
)
from rules.audits.overview import overview, stale_chains
from rules.audits.scenario_text import write_source
from rules.audits.summary import stated_numbers, summarise
from rules.common.api.headers import ETAG, check_etag, if_match
from rules.common.api.validation import body_of, file_body, validated
from rules.common.api.viewsets import ExactFilter, RowsViewSet
from rules.common.markdown import MAX_BYTES
from rules.smashup.bundled import bundled_scenarios


def filters_on(*names: str, **paths: str) -> dict[str, str]:
    return {name: name for name in names} | paths


def require(request: Request, permissions: Iterable[str]) -> None:
    if not request.user.has_perms([f"rules.{each}" for each in permissions]):
        raise PermissionDenied


class FilteredViewSet(RowsViewSet):
    filter_backends = [ExactFilter, SearchFilter]
    filters: dict[str, str] = {}

    def perform_create(self, serializer: Any) -> None:
        row = serializer.Meta.model(**serializer.validated_data)
        with kept_importable(row):
            row.save()
        serializer.instance = row

    def perform_update(self, serializer: Any) -> None:
        with kept_importable(serializer.instance):
            serializer.save()


class CardGamesViewSet(FilteredViewSet):
    """The card games that audits are about."""

    queryset = CardGame.objects.all()
    serializer_class = serializers.CardGameSerializer
    filters = filters_on("engine_id")
    search_fields = ["engine_id", "name_zh", "name_en"]


class FactionsViewSet(FilteredViewSet):
    """A card game's factions."""

    queryset = Faction.objects.all()
    serializer_class = serializers.CardFactionSerializer
    filters = filters_on("game", "engine_id")
    search_fields = CardGamesViewSet.search_fields


class CardsViewSet(FilteredViewSet):
    """Cards, with their names and texts in both languages."""

    queryset = Card.objects.all()
    serializer_class = serializers.GameCardSerializer
    filters = filters_on("game", "faction", "engine_id")
    search_fields = [*CardGamesViewSet.search_fields, "text_zh", "text_en"]


class LayersViewSet(FilteredViewSet):
    """The open list of layers."""

    queryset = Layer.objects.all()
    serializer_class = serializers.AuditLayerSerializer
    search_fields = ["name", "name_en"]


class DimensionsViewSet(FilteredViewSet):
    """The open list of dimensions."""

    queryset = Dimension.objects.all()
    serializer_class = serializers.AuditDimensionSerializer
    search_fields = ["code", "name_zh", "name_en"]


class AuditsViewSet(FilteredViewSet):
    """Card audits. Their chains, findings and notes have routes of their own."""

    queryset = Audit.objects.all()
    serializer_class = serializers.AuditSerializer
    filters = filters_on("game", "faction")
    search_fields = ["title"]

    def perform_create(self, serializer: Any) -> None:
        import_export.load_standard_lists()
        super().perform_create(serializer)

    def perform_update(self, serializer: Any) -> None:
        super().perform_update(serializer)
        import_export.relink_cards(serializer.instance)

    def etag_of(self, data: Any) -> str:
        """Covers its parts too, since an import or a deletion replaces them."""
        parts = [
            view.serializer_class(_parts_of(data["id"], view), many=True).data for view in PARTS
        ]
        return super().etag_of([data, parts])

    def locked_etag(self, row: Any) -> str:
        """A write to a part does not lock its audit, so each part is locked as well."""
        list(Audit.objects.filter(pk=row.pk).select_for_update())
        for view in PARTS:
            list(_parts_of(row.pk, view).select_for_update(of=("self",)).values_list("pk"))
        return super().locked_etag(row)

    @extend_schema(
        parameters=[serializers.AuditImportQuery, if_match()],
        request=file_body("The audit's Markdown file."),
        responses={**dict.fromkeys((200, 201), serializers.AuditImportSerializer)},
    )
    @action(detail=False, methods=["post"], url_path="import", filter_backends=[])
    def import_file(self, request: Request) -> Response:
        """The body is an audit's Markdown. It revises the audit of that title, if there is one."""
        require(request, import_export.IMPORT_PERMISSIONS)
        dry_run = validated(serializers.AuditImportQuery, request.query_params)["dry_run"]
        document = read_audit(body_of(request, MAX_BYTES))
        require(request, import_export.further_permissions(document))
        with transaction.atomic():
            audit = import_export.audit_revised_by(document)
            is_new = audit is None
            check_etag(request, self.locked_etag(audit) if audit else "")
            if dry_run:
                import_export.check_export(write_audit(document))
            else:
                audit, is_new = import_export.import_audit(document)
        result = _summary(document, audit) | {"id": audit and audit.pk, "created": is_new}
        status = 201 if is_new and not dry_run else 200
        return Response(serializers.AuditImportSerializer(result).data, status)

    @extend_schema(
        request=serializers.AuditDraftSerializer,
        responses={201: serializers.AuditSerializer},
    )
    @action(
        detail=False,
        methods=["post"],
        filter_backends=[],
        serializer_class=serializers.AuditDraftSerializer,
    )
    def draft(self, request: Request) -> Response:
        """A new audit of a faction, marked by checks that run now."""
        require(request, drafting.DRAFT_PERMISSIONS)
        asked = self.get_serializer(data=request.data)
        asked.is_valid(raise_exception=True)
        audit = drafting.draft_audit(asked.validated_data["faction"])
        return Response(serializers.AuditSerializer(audit).data, 201)

    @extend_schema(request=None, responses={200: serializers.AuditRecheckSerializer})
    @action(detail=True, methods=["post"], filter_backends=[])
    def recheck(self, request: Request, pk: str) -> Response:
        """Runs the checks of its drafted chains again."""
        require(request, drafting.RECHECK_PERMISSIONS)
        return Response({"checked": drafting.recheck_audit(self.get_object())})

    @extend_schema(
        parameters=[serializers.AuditExportQuery, ETAG],
        responses={(200, "text/markdown", "text/csv"): OpenApiTypes.STR},
    )
    @action(detail=True, filter_backends=[])
    def export(self, request: Request, pk: str) -> HttpResponse:
        """The audit as a Markdown or CSV file."""
        extension = validated(serializers.AuditExportQuery, request.query_params)["type"]
        # The ETag first: if an edit lands in between, the next import is refused.
        etag = self.etag_of(self.get_serializer(self.get_object()).data)
        response = download(self._whole(), extension)
        response["ETag"] = etag
        return response

    @extend_schema(responses={200: serializers.AuditSummarySerializer})
    @action(detail=True, filter_backends=[])
    def summary(self, request: Request, pk: str) -> Response:
        """The computed figures, those that the file stated, and what the checks find."""
        audit = self._whole()
        result = _summary(import_export.document_of(audit), audit)
        return Response(serializers.AuditSummarySerializer(result).data)

    @extend_schema(responses={200: serializers.AuditDashboardSerializer}, filters=True)
    @action(detail=False, pagination_class=None)
    def dashboard(self, request: Request) -> Response:
        """Pass rates, weakest layers and unfixed findings, across the audits that match."""
        figures = overview(self.filter_queryset(self.get_queryset()))
        return Response(serializers.AuditDashboardSerializer(figures).data)

    def _whole(self) -> Audit:
        return import_export.whole_audits().get(pk=self.get_object().pk)


def _summary(document: AuditDocument, audit: Audit | None) -> dict[str, Any]:
    return {
        "stale": len(stale_chains([audit.pk])) if audit else 0,
        "summary": summarise(document.chains),
        "stated": stated_numbers(document.stated),
        "findings": check_audit(document),
    }


class ChainsViewSet(FilteredViewSet):
    """An audit's chains, each with its cells and computed outcome."""

    queryset = (
        Chain.objects.order_by("audit_id", "position", "id")
        .select_related("card__game")
        .prefetch_related(Prefetch("cells", Cell.objects.select_related("layer")))
    )
    serializer_class = serializers.AuditChainSerializer
    filters = filters_on("audit", "card", "card_key", "verdict")
    search_fields = ["card_key", "title", "text"]

    @extend_schema(responses={200: serializers.TextReportSerializer})
    @action(detail=True, url_path="text-check", filter_backends=[])
    def text_check(self, request: Request, pk: str) -> Response:
        """The chain's authoritative text against the engine's effect."""
        chain = self.get_object()
        report = text_reports(chain.audit, chain.audit.chains.all())[chain.card_key.lower()]
        return Response(serializers.TextReportSerializer(report).data)

    @extend_schema(request=None, responses={200: serializers.AuditChainSerializer})
    @action(detail=True, methods=["post"], filter_backends=[])
    def recheck(self, request: Request, pk: str) -> Response:
        """Runs a drafted chain's checks again. Any other keeps its marks, and stops being stale."""
        require(request, drafting.RECHECK_PERMISSIONS)
        return Response(self.get_serializer(drafting.recheck(self.get_object())).data)


class ScenariosViewSet(FilteredViewSet):
    """A chain's scenarios, each written in YAML or JSON."""

    queryset = ChainScenario.objects.order_by("chain_id", "position", "id")
    serializer_class = serializers.AuditScenarioSerializer
    filters = filters_on("chain", "kind", audit="chain__audit")
    search_fields = ["title_zh", "title_en"]

    @extend_schema(responses={200: serializers.AuditScenarioRunSerializer})
    @action(detail=True, filter_backends=[])
    def run(self, request: Request, pk: str) -> Response:
        """Plays it on the engine. Nothing is stored."""
        run = run_source(self.get_object().source)
        return Response(serializers.AuditScenarioRunSerializer(run).data)

    @extend_schema(responses={200: serializers.BundledCardScenarioSerializer(many=True)})
    @action(detail=False, filter_backends=[], pagination_class=None)
    def bundled(self, request: Request) -> Response:
        """The scenarios that ship with the site, to start from."""
        found = [
            {"id": s.id, "card": s.card, "source": write_source(s)} for s in bundled_scenarios()
        ]
        return Response(serializers.BundledCardScenarioSerializer(found, many=True).data)


class CellsViewSet(FilteredViewSet):
    """A chain's mark and evidence in one layer."""

    queryset = Cell.objects.order_by("chain_id", "position", "id").select_related("layer")
    serializer_class = serializers.AuditCellSerializer
    filters = filters_on("chain", "mark", audit="chain__audit", layer="layer__name")
    search_fields = ["evidence", "remark"]


class FindingsViewSet(FilteredViewSet):
    """An audit's findings."""

    queryset = Finding.objects.order_by("audit_id", "position", "id").select_related("dimension")
    serializer_class = serializers.AuditFindingSerializer
    filters = filters_on("audit", "priority", "status", dimension="dimension__code")
    search_fields = ["subject", "problem"]


class NotesViewSet(FilteredViewSet):
    """An audit's cross-impact notes."""

    queryset = CrossImpactNote.objects.order_by("audit_id", "position", "id")
    serializer_class = serializers.AuditNoteSerializer
    filters = filters_on("audit")
    search_fields = ["title", "body"]


PARTS = (ChainsViewSet, CellsViewSet, ScenariosViewSet, FindingsViewSet, NotesViewSet)


def _parts_of(audit_id: int, view: Any) -> Any:
    return view.queryset.filter(**{view.filters["audit"]: audit_id})


router = SimpleRouter()
router.register("card-games", CardGamesViewSet)
router.register("card-factions", FactionsViewSet)
router.register("cards", CardsViewSet)
router.register("audits", AuditsViewSet)
router.register("audit-chains", ChainsViewSet)
router.register("audit-cells", CellsViewSet)
router.register("audit-scenarios", ScenariosViewSet)
router.register("audit-findings", FindingsViewSet)
router.register("audit-notes", NotesViewSet)
router.register("audit-layers", LayersViewSet)
router.register("audit-dimensions", DimensionsViewSet)
