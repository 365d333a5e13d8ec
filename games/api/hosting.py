"""A host's tables: opening, listing and closing them, and what the DM sets up."""

from uuid import UUID

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import booking, serializers
from games.api.base import DmView, TableView, join_url, json_frame, view_response
from games.api.permissions import CanHost
from games.api.serializers import OptionSerializer, ViewSerializer, describe_options
from games.models import Session
from games.reads.access import Access
from games.reads.projection import project_for
from games.reads.summaries import session_rows
from games.reads.table import Table
from games.services import automation, rematch, sessions
from rules.common.api.permissions import RouteScope
from rules.common.api.validation import validated
from rules.common.api.views import BaseView, Pages, account_of

STARTS = {
    "A board": {"game": "werewolf", "board": "piper-12"},
    "A lobby": {"game": "werewolf", "board": "starter-6", "lobby": True},
    "A script": {"game": "jubensha", "script": "1", "ai_seats": []},
    "Two decks": {
        "game": "smashup",
        "decks": [["tricksters", "dinosaurs"], ["pirates", "wizards"]],
    },
}
BY_METADATA = OpenApiParameter(
    booking.METADATA, str, description="`KEY=VALUE`. The same as a parameter `metadata.KEY`."
)


class SessionsView(BaseView):
    scope = RouteScope.HOST
    permission_classes = [CanHost]
    pagination_class = Pages

    @extend_schema(
        operation_id="sessions_list",
        summary="List this account's tables, newest first",
        parameters=[serializers.SessionFilterSerializer, BY_METADATA],
        responses={200: serializers.SessionSummarySerializer(many=True)},
    )
    def get(self, request: Request) -> Response:
        asked = validated(serializers.SessionFilterSerializer, request.query_params.dict())
        own = Session.objects.filter(host=account_of(request), **asked)
        own, pages = booking.filter_by_metadata(own, request.query_params), Pages()
        rows = session_rows(
            pages.paginate_queryset(own.order_by("-created_at", "id"), request) or []
        )
        return pages.get_paginated_response(
            serializers.SessionSummarySerializer(rows, many=True).data
        )

    @extend_schema(
        summary="Deal and start a game, or open its lobby",
        request=serializers.NewSessionSerializer,
        examples=[OpenApiExample(name, body, request_only=True) for name, body in STARTS.items()],
        responses={201: serializers.StartedSessionSerializer},
    )
    def post(self, request: Request) -> Response:
        body = validated(serializers.NewSessionSerializer, request.data)
        started = sessions.start(account_of(request), body["game"], body)
        seats = [
            {"id": seat, "token": token, "join_url": join_url(request, token)}
            for seat, token in started.seat_tokens.items()
        ]
        table = {"id": started.id, "room_code": started.room_code}
        ignored = {"ignored_keys": serializers.ignored_keys(request.data, body["game"])}
        return Response(table | {"dm_token": started.dm_token, "seats": seats} | ignored, 201)


class OneSessionView(DmView):
    @extend_schema(
        summary="A table, as the list has it",
        responses={200: serializers.SessionSummarySerializer},
    )
    def get(self, request: Request, id: UUID) -> Response:
        [row] = session_rows([Table.read(id).session])
        if isinstance(request.auth, Access):
            # A DM's token is handed to whoever runs the game. The booking is the account's affair.
            del row["metadata"]
        return Response(serializers.SessionSummarySerializer(row).data)

    @extend_schema(summary="Close a table, and delete its game", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        sessions.close(id)
        return Response(status=204)


class DmTokenView(DmView):
    scope = RouteScope.HOST

    @extend_schema(
        summary="Revoke the DM's token, and issue another",
        request=None,
        responses={200: serializers.DmTokenSerializer},
    )
    def post(self, request: Request, id: UUID) -> Response:
        return Response({"dm_token": sessions.reissue_dm_token(id)})


class SessionContentView(DmView):
    @extend_schema(
        summary="In the lobby, choose something else to play",
        request=serializers.SessionContentSerializer,
        responses={200: ViewSerializer},
    )
    def put(self, request: Request, id: UUID) -> Response:
        body = validated(serializers.SessionContentSerializer, request.data, strict=True)
        sessions.change_content(id, body["game"], body)
        return self.view_now()


class SessionOptionsView(DmView):
    @extend_schema(
        summary="The options that matter at this table, with their values",
        responses={200: OptionSerializer(many=True)},
    )
    def get(self, request: Request, id: UUID) -> Response:
        table = Table.read(id)
        return Response(describe_options(table.options, table.engine))

    @extend_schema(
        summary="In the lobby, change some of the options",
        request={"application/json": serializers.GAME_OPTIONS},
        responses={200: ViewSerializer},
    )
    def patch(self, request: Request, id: UUID) -> Response:
        sessions.set_options(id, serializers.OptionsField().run_validation(request.data))
        return self.view_now()


class TakeOverView(DmView):
    @extend_schema(
        summary="Become the DM of a table that has none. The table is told",
        request=None,
        responses={200: ViewSerializer},
    )
    def post(self, request: Request, id: UUID) -> Response:
        automation.take_over_hosting(id)
        return self.view_now()


class NarratingView(DmView):
    @extend_schema(
        summary="Turn narration on or off, at a table with no DM",
        request=serializers.NarratingSerializer,
        responses={200: ViewSerializer},
    )
    def put(self, request: Request, id: UUID) -> Response:
        on = validated(serializers.NarratingSerializer, request.data, strict=True)["on"]
        (automation.begin_narration if on else automation.end_narration)(id)
        return self.view_now()


class CallHeardView(DmView):
    @extend_schema(
        summary="Report that the narration's call has been spoken",
        request=serializers.CallHeardSerializer,
        responses={200: ViewSerializer},
    )
    def post(self, request: Request, id: UUID) -> Response:
        automation.report_heard(
            id, validated(serializers.CallHeardSerializer, request.data, strict=True)["number"]
        )
        return self.view_now()


class SessionAgainView(TableView):
    @extend_schema(
        summary="Open the next game's lobby, with the same people, seats and tokens",
        request=serializers.AgainSerializer,
        responses={
            201: OpenApiResponse(ViewSerializer, "The DM's view of the new game."),
            200: OpenApiResponse(ViewSerializer, "A repeat: the game already opened."),
        },
    )
    def post(self, request: Request, id: UUID) -> Response:
        game = rematch.play_again(
            self.access, validated(serializers.AgainSerializer, request.data, strict=True)
        )
        return view_response(
            json_frame(project_for(Access.dm(game.id))), 201 if game.created else 200
        )
