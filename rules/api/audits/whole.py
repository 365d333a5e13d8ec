"""The routes of whole audits: files, drafts and figures."""

from typing import Any

from django.db import transaction
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from rules.api.audits import checking
from rules.api.audits import serializers as shapes
from rules.api.audits.base import Filtered, filters_on, require
from rules.api.base import PROBLEMS, body_of, check_etag, if_match, valid
from rules.audits import drafting, storing
from rules.audits.checks import check_audit
from rules.audits.document import AuditDocument
from rules.audits.downloads import download
from rules.audits.overview import overview, stale_chains
from rules.audits.reading import read_audit
from rules.audits.summary import stated_numbers, summarise
from rules.audits.writing import write_audit
from rules.markdown import MAX_BYTES
from rules.models.audits import Audit


class Audits(Filtered):
    """Card audits. Their chains, findings and notes have routes of their own."""

    queryset = Audit.objects.all()
    serializer_class = shapes.AuditSerializer
    filters = filters_on("game", "faction")
    search_fields = ["title"]

    def perform_create(self, serializer: Any) -> None:
        storing.load_standard_lists()
        super().perform_create(serializer)

    def perform_update(self, serializer: Any) -> None:
        super().perform_update(serializer)
        storing.relink_cards(serializer.instance)

    @extend_schema(
        parameters=[shapes.AuditImportQuery, if_match()],
        request={"text/markdown": OpenApiTypes.STR},
        responses={**dict.fromkeys((200, 201), shapes.AuditImportSerializer), **PROBLEMS},
    )
    @action(detail=False, methods=["post"], url_path="import", filter_backends=[])
    def import_file(self, request: Request) -> Response:
        """The body is an audit's Markdown. It revises the audit of that title, if there is one."""
        require(request, storing.IMPORT_PERMISSIONS)
        dry_run = valid(shapes.AuditImportQuery, request.query_params)["dry_run"]
        document = read_audit(body_of(request, MAX_BYTES))
        with transaction.atomic():
            audit = storing.audit_revised_by(document)
            is_new = audit is None
            check_etag(request, self.locked_etag(audit) if audit else "")
            if dry_run:
                storing.check_export(write_audit(document))
            else:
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
        require(request, drafting.DRAFT_PERMISSIONS)
        asked = self.get_serializer(data=request.data)
        asked.is_valid(raise_exception=True)
        audit = drafting.draft_audit(asked.validated_data["faction"])
        return Response(shapes.AuditSerializer(audit).data, 201)

    @extend_schema(request=None, responses={200: checking.AuditRecheckSerializer, **PROBLEMS})
    @action(detail=True, methods=["post"], filter_backends=[])
    def recheck(self, request: Request, pk: str) -> Response:
        """Runs the checks of its drafted chains again."""
        require(request, drafting.RECHECK_PERMISSIONS)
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
