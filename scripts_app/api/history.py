"""A draft's past, and reverting and duplicating."""

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from scripts_app import diff, history
from scripts_app.api import base, serializers
from scripts_app.api.base import ETAG, PROBLEMS, EditorView, if_match
from scripts_app.api.drafts import shown
from scripts_app.drafts import document_of
from scripts_app.models import Revision, Script, Snapshot


class Snapshots(EditorView):
    pagination_class = base.Pages

    @extend_schema(
        operation_id="scripts_snapshots_list",
        summary="List the draft's saved states, newest first",
        parameters=[serializers.SnapshotFilterSerializer],
        responses={200: serializers.SnapshotSummarySerializer(many=True), **PROBLEMS},
    )
    def get(self, request: Request, id: str) -> Response:
        asked = base.valid(serializers.SnapshotFilterSerializer, request.query_params.dict())
        snapshots = base.script_or_404(id).snapshots.filter(**asked).select_related("made_by")
        pages = self.pagination_class()
        page = pages.paginate_queryset(snapshots.defer("document").order_by("-pk"), request)
        return pages.get_paginated_response(
            serializers.SnapshotSummarySerializer(page, many=True).data
        )


class OneVersion(EditorView):
    """The route names a snapshot or a revision."""

    def version(self, script: Script) -> Snapshot | Revision:
        if "number" in self.kwargs:
            return get_object_or_404(script.revisions, number=self.kwargs["number"])
        return get_object_or_404(script.snapshots, pk=self.kwargs["snapshot"])


class OneSnapshot(OneVersion):
    @extend_schema(
        summary="Read a saved state", responses={200: serializers.SnapshotSerializer, **PROBLEMS}
    )
    def get(self, request: Request, id: str, snapshot: int) -> Response:
        return Response(serializers.SnapshotSerializer(self.version(base.script_or_404(id))).data)


class Changes(OneVersion):
    pagination_class = base.Pages

    @extend_schema(
        summary="What this version changed, or what the draft has changed since",
        parameters=[serializers.AgainstSerializer],
        responses={200: serializers.ChangeSerializer(many=True), **PROBLEMS},
    )
    def get(self, request: Request, id: str, **version: int) -> Response:
        script = base.script_or_404(id)
        chosen = self.version(script)
        before = after = chosen.document, chosen.pictures
        if base.valid(serializers.AgainstSerializer, request.query_params)["against"] == "draft":
            after = document_of(script), script.pictures
        else:
            earlier = type(chosen).objects.filter(script=script, pk__lt=chosen.pk)
            before = earlier.order_by("pk").values_list("document", "pictures").last() or ({}, {})
        changes = diff.changes(before[0], after[0]) + diff.picture_changes(before[1], after[1])
        pages = self.pagination_class()
        page = pages.paginate_queryset(changes, request)
        return pages.get_paginated_response(serializers.ChangeSerializer(page, many=True).data)


class Revert(OneVersion):
    @extend_schema(
        summary="Make the draft what it was then. What is published stays",
        parameters=[if_match(), ETAG],
        request=None,
        responses={200: serializers.ScriptSerializer, **PROBLEMS},
    )
    @transaction.atomic
    def post(self, request: Request, id: str, **version: int) -> Response:
        chosen = self.version(base.draft_to_change(request, id))
        return shown(history.revert(chosen, base.editor(request)))


class Duplicate(EditorView):
    needs = {"POST": ("add", "change")}

    @extend_schema(
        summary="Copy the draft, with its pictures, waivers and reviews",
        parameters=[if_match(), ETAG],
        request=None,
        responses={201: serializers.ScriptSerializer, **PROBLEMS},
    )
    @transaction.atomic
    def post(self, request: Request, id: str) -> Response:
        copy = history.duplicate(base.draft_to_change(request, id), base.editor(request))
        response = shown(copy)
        response.status_code, response["Location"] = 201, reverse("api-script", args=[copy.pk])
        return response
