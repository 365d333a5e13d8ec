"""Playing: views, moves, logs and streams."""

import json
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import serializers
from games.api.base import TableView
from games.api.permissions import opens_as_dm
from games.api.serializers import ViewSerializer
from games.live.frames import Frame, WholeFrame
from games.live.watch import Subscription, hand_off
from games.reads.access import NoAccess
from games.reads.projection import picture_for, project_for, project_history, sound_for
from games.reads.table import Table
from games.reads.view import Projection
from games.services import commands
from games.services.commands import Submission
from games.tokens import digest
from rules.common import downloads
from rules.common.api.exceptions import Problem
from rules.common.api.headers import bearer_token
from rules.common.api.idempotency import KEY_HEADER
from rules.common.api.validation import validated
from rules.engines.core.actors import DM
from rules.engines.core.prompts import Move


class SessionView(TableView):
    @extend_schema(summary="What this viewer may know", responses={200: ViewSerializer})
    def get(self, request: Request, id: UUID) -> Response:
        return self.view_now()


class SessionActionsView(TableView):
    @extend_schema(
        summary="Make a move", request=serializers.MoveSerializer, responses={200: ViewSerializer}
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
        token = bearer_token(request) or ""
        present = _WhileValid(digest(token)) if self.access.holder == DM else _as_json
        return hand_off(
            request, Subscription(self.access, get_language(), present, heartbeat=b":\n\n")
        )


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
        return _as_json(projection)


def _as_json(projection: Projection, *_reusable: object) -> Frame:
    text = json.dumps(projection.as_json(), ensure_ascii=False, separators=(",", ":"))
    # Many line readers break at these too.
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    return WholeFrame(text.encode())


def _page(request: Request, lines: list[dict[str, Any]]) -> Response:
    page = validated(serializers.PageSerializer, request.query_params)
    if "kind" in page:
        lines = [line for line in lines if line["kind"] == page["kind"]]
    return Response({"count": len(lines), "results": lines[page["after"] :][: page["limit"]]})
