import json
from typing import Any, cast
from uuid import UUID

from django.contrib.auth.models import User
from django.http import HttpResponse, StreamingHttpResponse
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.addresses import base_url
from games.api import serializers as shapes
from games.api.auth import CanHost, access_to
from games.api.problems import MEDIA_TYPE
from games.live.frames import Frame, Part
from games.live.watch import Watch, hand_off
from games.reads.access import Access
from games.reads.pictures import picture_for
from games.reads.projection import Projection, project_for, project_history
from games.services import again, commands, sessions
from games.services.commands import Submission
from rules.engines.core.prompts import Move

PROBLEMS = {("4XX", MEDIA_TYPE): OpenApiResponse(shapes.ProblemSerializer, "The refusal.")}
RETRY_HEADER = "Idempotency-Key"


class Sessions(APIView):
    permission_classes = [CanHost]

    @extend_schema(
        summary="Deal and start a game",
        request=shapes.NewSessionSerializer,
        responses={201: shapes.StartedSessionSerializer, **PROBLEMS},
    )
    def post(self, request: Request) -> Response:
        body = _valid(shapes.NewSessionSerializer, request.data)
        started = sessions.start(cast(User, request.user), body["game"], body)
        seats = [
            {
                "id": seat,
                "token": token,
                "join_url": base_url(request) + reverse("join", args=[token]),
            }
            for seat, token in started.seat_tokens.items()
        ]
        return Response({"id": started.id, "dm_token": started.dm_token, "seats": seats}, 201)


class AtTable(APIView):
    # `access_to` decides, since a table's tokens belong to no account.
    permission_classes = []


class SessionView(AtTable):
    @extend_schema(
        summary="What this viewer may know", responses={200: shapes.ViewSerializer, **PROBLEMS}
    )
    def get(self, request: Request, id: UUID) -> Response:
        return Response(project_for(access_to(request, id)))


class SessionActions(AtTable):
    @extend_schema(
        summary="Make a move",
        parameters=[OpenApiParameter(RETRY_HEADER, str, OpenApiParameter.HEADER)],
        request=shapes.MoveSerializer,
        responses={200: shapes.ViewSerializer, **PROBLEMS},
    )
    def post(self, request: Request, id: UUID) -> Response:
        access = access_to(request, id)
        body = _valid(shapes.MoveSerializer, request.data)
        submission = Submission(
            Move(body["actionType"], body.get("actionData") or {}),
            prompt_id=body.get("promptId") or "",
            seat=body.get("seat") or "",
            retry_key=request.headers.get(RETRY_HEADER, ""),
        )
        commands.submit(access, submission)
        return Response(project_for(access))


class SessionAgain(AtTable):
    @extend_schema(
        summary="Open the next game's lobby, with the same people, seats and tokens",
        request=shapes.AgainSerializer,
        responses={
            201: OpenApiResponse(shapes.ViewSerializer, "The DM's view of the new game."),
            200: OpenApiResponse(shapes.ViewSerializer, "A repeat: the game already opened."),
            **PROBLEMS,
        },
    )
    def post(self, request: Request, id: UUID) -> Response:
        game = again.play_again(
            access_to(request, id), _valid(shapes.AgainSerializer, request.data)
        )
        return Response(project_for(Access.dm(game.id)), 201 if game.created else 200)


class SessionLog(AtTable):
    @extend_schema(
        summary="This viewer's whole log, oldest line first",
        parameters=[shapes.PageSerializer],
        responses={200: shapes.LogPageSerializer, **PROBLEMS},
    )
    def get(self, request: Request, id: UUID) -> Response:
        lines = project_history(access_to(request, id))
        page = _valid(shapes.PageSerializer, request.query_params)
        return Response({"count": len(lines), "results": lines[page["after"] :][: page["limit"]]})


class SessionStream(AtTable):
    @extend_schema(
        summary="Events named `view`: the view now, and after each change this viewer can see",
        responses={(200, "text/event-stream"): str, **PROBLEMS},
    )
    def get(self, request: Request, id: UUID) -> StreamingHttpResponse:
        watch = Watch(access_to(request, id), get_language(), _as_json, heartbeat=b":\n\n")
        return hand_off(request, watch)


class SessionPicture(AtTable):
    @extend_schema(
        summary="A picture whose digest is under a `picture` key of this viewer's view",
        responses={(200, "image/*"): bytes, **PROBLEMS},
    )
    def get(self, request: Request, id: UUID, digest: str) -> HttpResponse:
        found = picture_for(access_to(request, id), digest)
        if found is None:
            raise NotFound(_("There is no such picture"))
        data, content_type = found
        return HttpResponse(data, content_type=content_type)


def _as_json(projection: Projection) -> Frame:
    text = json.dumps(projection, ensure_ascii=False, separators=(",", ":"))
    # Many line readers break at these too.
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    return {"view": Part(text, text)}


def _valid(shape: type[shapes.Shape], data: object) -> dict[str, Any]:
    serializer = shape(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
