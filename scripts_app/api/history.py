"""A script's snapshots and revisions: publishing, comparing, reverting and duplicating."""

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from rules.common.api.headers import ETAG, if_match
from rules.common.api.validation import validated
from rules.common.api.views import Pages, account_of, paginated
from scripts_app import diff, history
from scripts_app.api import base, serializers
from scripts_app.api.base import EditorView
from scripts_app.api.drafts import shown
from scripts_app.drafts import document_of
from scripts_app.models import Revision, Script, Snapshot
from scripts_app.publishing import publish


class SnapshotsView(EditorView):
    pagination_class = Pages

    @extend_schema(
        operation_id="scripts_snapshots_list",
        summary="List the draft's saved states, newest first",
        parameters=[serializers.SnapshotFilterSerializer],
        responses={200: serializers.SnapshotSummarySerializer(many=True)},
    )
    def get(self, request: Request, id: str) -> Response:
        asked = validated(serializers.SnapshotFilterSerializer, request.query_params.dict())
        snapshots = base.script_or_404(id).snapshots.filter(**asked).select_related("made_by")
        return paginated(
            request,
            snapshots.defer("document").order_by("-pk"),
            serializers.SnapshotSummarySerializer,
        )


class OneVersionView(EditorView):
    """The route names a snapshot or a revision."""

    def version(self, script: Script) -> Snapshot | Revision:
        if "number" in self.kwargs:
            return get_object_or_404(script.revisions, number=self.kwargs["number"])
        return get_object_or_404(script.snapshots, pk=self.kwargs["snapshot"])


class OneSnapshotView(OneVersionView):
    @extend_schema(summary="Read a saved state", responses={200: serializers.SnapshotSerializer})
    def get(self, request: Request, id: str, snapshot: int) -> Response:
        return Response(serializers.SnapshotSerializer(self.version(base.script_or_404(id))).data)


class ChangesView(OneVersionView):
    pagination_class = Pages

    @extend_schema(
        summary="What this version changed, or what the draft has changed since",
        parameters=[serializers.AgainstSerializer],
        responses={200: serializers.ChangeSerializer(many=True)},
    )
    def get(self, request: Request, id: str, **version: int) -> Response:
        script = base.script_or_404(id)
        chosen = self.version(script)
        before = after = chosen.document, chosen.pictures
        if validated(serializers.AgainstSerializer, request.query_params)["against"] == "draft":
            after = document_of(script), script.pictures
        else:
            earlier = type(chosen).objects.filter(script=script, pk__lt=chosen.pk)
            before = earlier.order_by("pk").values_list("document", "pictures").last() or ({}, {})
        changes = diff.changes(before[0], after[0]) + diff.picture_changes(before[1], after[1])
        return paginated(request, changes, serializers.ChangeSerializer)


class RevertView(OneVersionView):
    @extend_schema(
        summary="Make the draft what it was then. What is published stays",
        parameters=[if_match(), ETAG],
        request=None,
        responses={200: serializers.ScriptSerializer},
    )
    @transaction.atomic
    def post(self, request: Request, id: str, **version: int) -> Response:
        chosen = self.version(base.draft_to_change(request, id))
        return shown(history.revert(chosen, account_of(request)))


class DuplicateView(EditorView):
    needs = {"POST": ("add", "change")}

    @extend_schema(
        summary="Copy the draft, with its pictures, waivers and reviews",
        parameters=[if_match(), ETAG],
        request=None,
        responses={201: serializers.ScriptSerializer},
    )
    @transaction.atomic
    def post(self, request: Request, id: str) -> Response:
        copy = history.duplicate(base.draft_to_change(request, id), account_of(request))
        response = shown(copy)
        response.status_code, response["Location"] = 201, reverse("api-script", args=[copy.pk])
        return response


class PublishView(EditorView):
    @extend_schema(
        summary="Publish the draft. 200 means that it was live already",
        parameters=[if_match()],
        request=None,
        responses={
            200: serializers.RevisionSummarySerializer,
            201: serializers.RevisionSummarySerializer,
        },
    )
    def post(self, request: Request, id: str) -> Response:
        with transaction.atomic():
            script = base.draft_to_change(request, id)
            was_live = script.live_id
            revision = publish(script, account_of(request))
        return Response(
            serializers.RevisionSummarySerializer(revision).data,
            200 if revision.pk == was_live else 201,
        )


class RevisionsView(EditorView):
    pagination_class = Pages

    @extend_schema(
        operation_id="scripts_revisions_list",
        summary="List a script's revisions, newest first",
        responses={200: serializers.RevisionSummarySerializer(many=True)},
    )
    def get(self, request: Request, id: str) -> Response:
        revisions = base.script_or_404(id).revisions.select_related("published_by")
        return paginated(
            request,
            revisions.defer("document").order_by("-number"),
            serializers.RevisionSummarySerializer,
        )


class OneRevisionView(EditorView):
    @extend_schema(summary="Read a revision", responses={200: serializers.RevisionSerializer})
    def get(self, request: Request, id: str, number: int) -> Response:
        revision = base.script_or_404(id).revisions.filter(number=number).first()
        if revision is None:
            raise NotFound(_("This script has no revision with that number."))
        return Response(serializers.RevisionSerializer(revision).data)
