"""A host's tables: opening, listing and closing them, and what the DM sets up."""

from uuid import UUID

from drf_spectacular.utils import OpenApiExample, OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api import serializers as shapes
from games.api.authentication import CanHost
from games.api.base import PROBLEMS, VIEW, AtTable, ForDm, account_of, join_url, page_of
from games.api.options import OptionSerializer, described
from games.api.permissions import Door
from games.api.serializers import ViewSerializer
from games.models import Session
from games.reads.access import Access
from games.reads.projection import project_for
from games.reads.table import Table
from games.services import automation, rematch, sessions
from rules.common.api.validation import exactly
from rules.common.api.views import Pages, valid

STARTS = {
    "A board": {"game": "werewolf", "board": "piper-12"},
    "A lobby": {"game": "werewolf", "board": "starter-6", "lobby": True},
    "A script": {"game": "jubensha", "script": "1", "ai_seats": []},
    "Two decks": {
        "game": "smashup",
        "decks": [["tricksters", "dinosaurs"], ["pirates", "wizards"]],
    },
}


class Sessions(APIView):
    door = Door.HOST
    permission_classes = [CanHost]
    pagination_class = Pages

    @extend_schema(
        operation_id="sessions_list",
        summary="List this account's tables, newest first",
        parameters=[shapes.SessionFilterSerializer],
        responses={200: shapes.SessionSummarySerializer(many=True), **PROBLEMS},
    )
    def get(self, request: Request) -> Response:
        asked = valid(shapes.SessionFilterSerializer, request.query_params.dict())
        own = Session.objects.filter(host=account_of(request), **asked)
        return page_of(request, own.order_by("-created_at", "id"), shapes.SessionSummarySerializer)

    @extend_schema(
        summary="Deal and start a game, or open its lobby",
        request=shapes.NewSessionSerializer,
        examples=[OpenApiExample(name, body, request_only=True) for name, body in STARTS.items()],
        responses={201: shapes.StartedSessionSerializer, **PROBLEMS},
    )
    def post(self, request: Request) -> Response:
        body = valid(shapes.NewSessionSerializer, request.data)
        started = sessions.start(account_of(request), body["game"], body)
        seats = [
            {"id": seat, "token": token, "join_url": join_url(request, token)}
            for seat, token in started.seat_tokens.items()
        ]
        table = {"id": started.id, "room_code": started.room_code}
        return Response(table | {"dm_token": started.dm_token, "seats": seats}, 201)


class OneSession(ForDm):
    @extend_schema(
        summary="A table, as the list has it",
        responses={200: shapes.SessionSummarySerializer, **PROBLEMS},
    )
    def get(self, request: Request, id: UUID) -> Response:
        return Response(shapes.SessionSummarySerializer(Table.read(id).session).data)

    @extend_schema(summary="Close a table, and delete its game", responses={204: None, **PROBLEMS})
    def delete(self, request: Request, id: UUID) -> Response:
        sessions.close(id)
        return Response(status=204)


class DmToken(ForDm):
    door = Door.HOST

    @extend_schema(
        summary="Revoke the DM's token, and issue another",
        request=None,
        responses={200: shapes.DmTokenSerializer, **PROBLEMS},
    )
    def post(self, request: Request, id: UUID) -> Response:
        return Response({"dm_token": sessions.reissue_dm_token(id)})


class SessionContent(ForDm):
    @extend_schema(
        summary="In the lobby, choose something else to play",
        request=shapes.SessionContentSerializer,
        responses=VIEW,
    )
    def put(self, request: Request, id: UUID) -> Response:
        body = exactly(shapes.SessionContentSerializer, request.data)
        sessions.change_content(id, body["game"], body)
        return self.view_now()


class SessionOptions(ForDm):
    @extend_schema(
        summary="The options that matter at this table, with their values",
        responses={200: OptionSerializer(many=True), **PROBLEMS},
    )
    def get(self, request: Request, id: UUID) -> Response:
        table = Table.read(id)
        return Response(described(table.options, table.engine))

    @extend_schema(
        summary="In the lobby, change some of the options",
        request={"application/json": shapes.GAME_OPTIONS},
        responses=VIEW,
    )
    def patch(self, request: Request, id: UUID) -> Response:
        sessions.set_options(id, shapes.OptionsField().run_validation(request.data))
        return self.view_now()


class TakeOver(ForDm):
    @extend_schema(
        summary="Become the DM of a table that has none. The table is told",
        request=None,
        responses=VIEW,
    )
    def post(self, request: Request, id: UUID) -> Response:
        automation.take_over_hosting(id)
        return self.view_now()


class Narrating(ForDm):
    @extend_schema(
        summary="Turn narration on or off, at a table with no DM",
        request=shapes.NarratingSerializer,
        responses=VIEW,
    )
    def put(self, request: Request, id: UUID) -> Response:
        on = exactly(shapes.NarratingSerializer, request.data)["on"]
        (automation.begin_narration if on else automation.end_narration)(id)
        return self.view_now()


class CallHeard(ForDm):
    @extend_schema(
        summary="Report that the narration's call has been spoken",
        request=shapes.CallHeardSerializer,
        responses=VIEW,
    )
    def post(self, request: Request, id: UUID) -> Response:
        automation.report_heard(id, exactly(shapes.CallHeardSerializer, request.data)["number"])
        return self.view_now()


class SessionAgain(AtTable):
    @extend_schema(
        summary="Open the next game's lobby, with the same people, seats and tokens",
        request=shapes.AgainSerializer,
        responses={
            201: OpenApiResponse(ViewSerializer, "The DM's view of the new game."),
            200: OpenApiResponse(ViewSerializer, "A repeat: the game already opened."),
            **PROBLEMS,
        },
    )
    def post(self, request: Request, id: UUID) -> Response:
        game = rematch.play_again(self.access, exactly(shapes.AgainSerializer, request.data))
        return Response(project_for(Access.dm(game.id)), 201 if game.created else 200)
