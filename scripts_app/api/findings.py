"""The checker's findings, their waivers, and the reviews."""

from dataclasses import asdict
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from rules.common.api.exceptions import Problem
from rules.common.api.headers import if_match
from rules.common.api.validation import validated
from rules.common.api.views import account_of
from scripts_app import checking
from scripts_app.api import base, serializers
from scripts_app.api.base import EditorView
from scripts_app.files.reading import ScriptFile
from scripts_app.models import Script


def report_of(script: Script, file: ScriptFile | None = None) -> dict[str, Any]:
    report = checking.report(script)
    findings = [
        {
            **asdict(each.finding),
            "line": file.line_of(each.finding.path) if file else None,
            "waiver": each.waiver.reason if each.waiver else None,
        }
        for each in report.findings
    ]
    return {"publishable": not report.blocking, "findings": findings, "reviews": report.reviews}


def _reported(script: Script) -> Response:
    return Response(serializers.ScriptReportSerializer(report_of(script)).data)


class FindingsView(EditorView):
    @extend_schema(
        summary="A draft's findings and reviews",
        responses={200: serializers.ScriptReportSerializer},
    )
    def get(self, request: Request, id: str) -> Response:
        return _reported(base.script_or_404(id))


class WaiversView(EditorView):
    @extend_schema(
        summary="Waive a finding",
        parameters=[if_match()],
        request=serializers.WaiverSerializer,
        responses={200: serializers.ScriptReportSerializer},
    )
    def post(self, request: Request, id: str) -> Response:
        body, by = validated(serializers.WaiverSerializer, request.data), account_of(request)
        with transaction.atomic():
            script = base.draft_to_change(request, id)
            checking.waive(script, body["rule"], body["anchor"], body["reason"], by)
        return _reported(script)

    @extend_schema(
        summary="Take a waiver back",
        parameters=[serializers.WaiverKeySerializer, if_match()],
        responses={200: serializers.ScriptReportSerializer},
    )
    def delete(self, request: Request, id: str) -> Response:
        key = validated(serializers.WaiverKeySerializer, request.query_params)
        with transaction.atomic():
            script = base.draft_to_change(request, id)
            checking.unwaive(script, key["rule"], key["anchor"])
        return _reported(script)


class ReviewsView(EditorView):
    @extend_schema(
        summary="Answer a review",
        parameters=[if_match()],
        request=serializers.ReviewAnswerSerializer,
        responses={200: serializers.ScriptReportSerializer},
    )
    def post(self, request: Request, id: str) -> Response:
        body = validated(serializers.ReviewAnswerSerializer, request.data)
        with transaction.atomic():
            script = base.draft_to_change(request, id)
            if "replaces" in body:
                _check_answer_is(script, body["key"], body["replaces"])
            checking.answer_review(script, body["key"], body["answer"], account_of(request))
        return _reported(script)


def _check_answer_is(script: Script, key: str, expected: str) -> None:
    """The draft's ETag does not cover answers."""
    if any(each.key == key and each.answer != expected for each in checking.report(script).reviews):
        message = _("This review has another answer now. Read it before you replace it.")
        raise Problem(409, "already-answered", message)
