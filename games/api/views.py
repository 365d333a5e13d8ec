"""Playing: views, moves, logs and streams."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.http import (
    HttpResponse,
    HttpResponseBase,
    HttpResponseNotModified,
    StreamingHttpResponse,
)
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import serializers
from games.api.base import TableView, json_frame, view_response
from games.api.permissions import opens_as_dm
from games.api.serializers import ViewSerializer
from games.live.frames import Frame
from games.live.watch import LongPoll, Subscription, hand_off, keep_open
from games.reads.access import Access, NoAccess
from games.reads.projection import picture_for, project_for, project_history, sound_for
from games.reads.table import Table
from games.reads.view import Projection
from games.services import commands
from games.services.commands import Submission
from games.tokens import digest
from rules.common import downloads
from rules.common.api.exceptions import Problem
from rules.common.api.headers import bearer_token, is_unchanged
from rules.common.api.idempotency import KEY_HEADER
from rules.common.api.validation import validated
from rules.engines.core.actors import DM
from rules.engines.core.prompts import Move

VIEW_ETAG = OpenApiParameter(
    "ETag", str, "header", description="Changes when this viewer's view does.", response=[200, 304]
)
IF_NONE_MATCH = OpenApiParameter(
    "If-None-Match", str, "header", description="The ETag of the view that you have."
)


class SessionView(TableView):
    @extend_schema(
        summary="What this viewer may know",
        parameters=[serializers.WaitSerializer, IF_NONE_MATCH, VIEW_ETAG],
        responses={200: ViewSerializer, 304: OpenApiResponse(description="It has not changed.")},
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        query = request.query_params
        wait = validated(serializers.WaitSerializer, query)["wait"] if query else 0
        frame = json_frame(project_for(self.access))
        if not is_unchanged(request, frame.etag):
            return view_response(frame)
        if wait:
            keep_open(request, _subscription(request, self.access, LongPoll(frame.etag, wait)))
        return HttpResponseNotModified(headers={"ETag": frame.etag})


class SessionActionsView(TableView):
    @extend_schema(
        summary="Make a move",
        request=serializers.MoveSerializer,
        parameters=[VIEW_ETAG],
        responses={200: ViewSerializer},
    )
    def post(self, request: Request, id: UUID) -> Response:
        body = validated(serializers.MoveSerializer, request.data)
        submission = Submission(
            Move(body["actionType"], body.get("actionData") or {}),
            prompt_id=body.get("promptId") or "",
            seat=body.get("seat") or "",
            # The log keeps the key too, so a move stays single after its answer has expired.
            retry_key=request.headers.get(KEY_HEADER, ""),
        )
        commands.submit(self.access, submission)
        return self.view_now()


class SessionLogView(TableView):
    @extend_schema(
        summary="This viewer's whole log, oldest line first",
        parameters=[serializers.PageSerializer],
        responses={200: serializers.LogPageSerializer},
    )
    def get(self, request: Request, id: UUID) -> Response:
        lines, worder = project_history(self.access)
        return _page(request, worder.to_json(lines))


class SessionRecapView(TableView):
    @extend_schema(
        summary="After the end, all that happened, secrets included",
        parameters=[serializers.PageSerializer],
        responses={200: serializers.LogPageSerializer},
    )
    def get(self, request: Request, id: UUID) -> Response:
        lines = project_for(self.access).as_json()["recap"]
        if lines is None:
            raise Problem(409, "not-ended", _("This game has not ended yet"))
        return _page(request, lines)


class SessionStreamView(TableView):
    @extend_schema(
        summary="Events named `view`: the view now, and after each change this viewer can see",
        responses={(200, "text/event-stream"): str},
    )
    def get(self, request: Request, id: UUID) -> StreamingHttpResponse:
        # The stream would open with `gone`, where a client is owed a 404.
        Table.read(id).viewer(self.access)
        return hand_off(request, _subscription(request, self.access))


class SessionPictureView(TableView):
    @extend_schema(
        summary="A picture whose digest is under `picture` or `pictures` in this viewer's view",
        responses={(200, "image/*"): bytes},
    )
    def get(self, request: Request, id: UUID, digest: str) -> HttpResponse:
        found = picture_for(self.access, digest)
        if found is None:
            raise NotFound(_("There is no such picture"))
        data, content_type = found
        return HttpResponse(data, content_type=content_type)


class SessionSoundView(TableView):
    @extend_schema(
        summary="A sound whose digest is under a `sound` key of this viewer's view. Takes Range",
        responses={(200, "audio/*"): bytes, (206, "audio/*"): bytes, 416: None},
    )
    def get(self, request: Request, id: UUID, digest: str) -> HttpResponseBase:
        found = sound_for(self.access, digest)
        if found is None:
            raise NotFound(_("There is no such sound"))
        return downloads.respond(request, found)


@dataclass(frozen=True)
class _WhileValid:
    """A DM's Access names no token, so a stream would otherwise outlive the one that opened it."""

    token_digest: str

    def __call__(self, projection: Projection, *_reusable: object) -> Frame:
        if not opens_as_dm(self.token_digest, UUID(projection.id)):
            raise NoAccess
        return json_frame(projection)


def _subscription(request: Request, access: Access, poll: LongPoll | None = None) -> Subscription:
    token = bearer_token(request) or ""
    present = _WhileValid(digest(token)) if access.holder == DM else json_frame
    return Subscription(access, get_language(), present, heartbeat=b":\n\n", poll=poll)


def _page(request: Request, lines: list[dict[str, Any]]) -> Response:
    page = validated(serializers.PageSerializer, request.query_params)
    if "kind" in page:
        lines = [line for line in lines if line["kind"] == page["kind"]]
    return Response({"count": len(lines), "results": lines[page["after"] :][: page["limit"]]})
