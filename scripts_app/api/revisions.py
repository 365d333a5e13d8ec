"""Publishing, and what has been published."""

from django.db import transaction
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from scripts_app.api import base, serializers
from scripts_app.api.base import PROBLEMS, EditorView, if_match
from scripts_app.publishing import publish

SUMMARY = serializers.RevisionSummarySerializer


class Publish(EditorView):
    @extend_schema(
        summary="Publish the draft. 200 means that it was live already",
        parameters=[if_match()],
        request=None,
        responses={200: SUMMARY, 201: SUMMARY, **PROBLEMS},
    )
    def post(self, request: Request, id: str) -> Response:
        with transaction.atomic():
            script = base.draft_to_change(request, id)
            was_live = script.live_id
            revision = publish(script, base.editor(request))
        return Response(SUMMARY(revision).data, 200 if revision.pk == was_live else 201)


class Revisions(EditorView):
    pagination_class = base.Pages

    @extend_schema(
        operation_id="scripts_revisions_list",
        summary="List a script's revisions, newest first",
        responses={200: SUMMARY(many=True), **PROBLEMS},
    )
    def get(self, request: Request, id: str) -> Response:
        revisions = base.script_or_404(id).revisions.select_related("published_by")
        pages = self.pagination_class()
        page = pages.paginate_queryset(revisions.defer("document").order_by("-number"), request)
        return pages.get_paginated_response(SUMMARY(page, many=True).data)


class OneRevision(EditorView):
    @extend_schema(
        summary="Read a revision", responses={200: serializers.RevisionSerializer, **PROBLEMS}
    )
    def get(self, request: Request, id: str, number: int) -> Response:
        revision = base.script_or_404(id).revisions.filter(number=number).first()
        if revision is None:
            raise NotFound(_("This script has no revision with that number."))
        return Response(serializers.RevisionSerializer(revision).data)
