"""The routes of an audit's parts."""

from django.db.models import Prefetch
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from rules.api.audits import checking
from rules.api.audits import serializers as shapes
from rules.api.audits.base import Filtered, filters_on, require
from rules.api.base import PROBLEMS
from rules.audits import drafting
from rules.audits.scenario_runs import run_source
from rules.audits.scenario_text import write_source
from rules.audits.text_reports import text_reports
from rules.bundled.smashup import bundled_scenarios
from rules.models.audits import Cell, Chain, ChainScenario, CrossImpactNote, Finding


class Chains(Filtered):
    """An audit's chains, each with its cells and computed outcome."""

    queryset = (
        Chain.objects.order_by("audit_id", "position", "id")
        .select_related("card__game")
        .prefetch_related(Prefetch("cells", Cell.objects.select_related("layer")))
    )
    serializer_class = shapes.AuditChainSerializer
    filters = filters_on("audit", "card", "card_key", "verdict")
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
        require(request, drafting.RECHECK_PERMISSIONS)
        return Response(self.get_serializer(drafting.recheck(self.get_object())).data)


class Scenarios(Filtered):
    """A chain's scenarios, each written in YAML or JSON."""

    queryset = ChainScenario.objects.order_by("chain_id", "position", "id")
    serializer_class = checking.AuditScenarioSerializer
    filters = filters_on("chain", "kind", audit="chain__audit")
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
    filters = filters_on("chain", "mark", audit="chain__audit", layer="layer__name")
    search_fields = ["evidence", "remark"]


class Findings(Filtered):
    """An audit's findings."""

    queryset = Finding.objects.order_by("audit_id", "position", "id").select_related("dimension")
    serializer_class = shapes.AuditFindingSerializer
    filters = filters_on("audit", "priority", "status", dimension="dimension__code")
    search_fields = ["subject", "problem"]


class Notes(Filtered):
    """An audit's cross-impact notes."""

    queryset = CrossImpactNote.objects.order_by("audit_id", "position", "id")
    serializer_class = shapes.AuditNoteSerializer
    filters = filters_on("audit")
    search_fields = ["title", "body"]
