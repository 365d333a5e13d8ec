"""Who sits where: what the DM does to a seat, and how a player finds and takes one."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.base import DmView, TableView, join_url
from games.api.serializers import SeatTokenSerializer, ViewSerializer
from games.models import NAME_LENGTH
from games.reads import offers
from games.reads.access import Access
from games.reads.projection import project_for
from games.reads.rooms import session_with_code
from games.reads.table import Table, no_such_seat
from games.services import commands, seating
from games.services.commands import Submission
from rules.common.api.exceptions import Problem
from rules.common.api.permissions import RouteScope
from rules.common.api.validation import validated
from rules.common.api.views import BaseView
from rules.common.translation import word
from rules.engines.core.actors import DM
from rules.engines.core.prompts import Move


class SeatChangeSerializer(s.Serializer[Any]):
    name = s.CharField(required=False, allow_blank=True, max_length=NAME_LENGTH)
    ai = s.BooleanField(required=False, help_text="Whether the AI plays it.")


class SeatSwapSerializer(s.Serializer[Any]):
    to = s.CharField(help_text="The other seat's id.")


class InvitationSerializer(s.Serializer[Any]):
    join_url = s.URLField(help_text="Works once, so it may be shown where others can see it.")


class SeatTakingSerializer(s.Serializer[Any]):
    name = s.CharField(default="", allow_blank=True, max_length=NAME_LENGTH)
    former_token = s.CharField(
        default="", allow_blank=True, help_text="One held earlier this evening, to keep its score."
    )


class SeatView(DmView):
    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        _require_seat(self.kwargs["id"], self.kwargs["seat"])


class OneSeatView(SeatView):
    @extend_schema(
        summary="Name a seat, or hand it to the AI or back",
        request=SeatChangeSerializer,
        responses={200: ViewSerializer},
    )
    def patch(self, request: Request, id: UUID, seat: str) -> Response:
        body = validated(SeatChangeSerializer, request.data, strict=True)
        with transaction.atomic():
            if "name" in body:
                seating.rename(id, seat, body["name"])
            if "ai" in body and body["ai"] != (seat in Table.read(id, lock=True).computer_seats):
                action = offers.SEAT_TO_AI if body["ai"] else offers.SEAT_TO_PERSON
                commands.submit(self.access, Submission(Move(action, {"seatId": seat})))
        return self.view_now()


class FreeSeatView(SeatView):
    @extend_schema(
        summary="Empty a seat, and revoke its token", request=None, responses={200: ViewSerializer}
    )
    def post(self, request: Request, id: UUID, seat: str) -> Response:
        seating.free(id, seat)
        return self.view_now()


class SwapSeatView(SeatView):
    @extend_schema(
        summary="In the lobby, swap two seats' people. Their tokens go with them",
        request=SeatSwapSerializer,
        responses={200: ViewSerializer},
    )
    def post(self, request: Request, id: UUID, seat: str) -> Response:
        seating.move(id, seat, validated(SeatSwapSerializer, request.data, strict=True)["to"])
        return self.view_now()


class ReissueSeatView(SeatView):
    @extend_schema(
        summary="Revoke a seat's token, if it has one, and issue another",
        request=None,
        responses={200: SeatTokenSerializer},
    )
    def post(self, request: Request, id: UUID, seat: str) -> Response:
        token = seating.reissue_token(id, seat)
        return Response({"id": seat, "token": token, "join_url": join_url(request, token)})


class InviteToSeatView(SeatView):
    @extend_schema(
        summary="Revoke a seat's token, if it has one, and make a link that lets in one phone",
        request=None,
        responses={200: InvitationSerializer},
    )
    def post(self, request: Request, id: UUID, seat: str) -> Response:
        return Response({"join_url": join_url(request, seating.reissue(id, seat))})


class RoomView(BaseView):
    # `games.ratelimit.middleware` limits wrong codes, on this route and the pages together.
    scope = RouteScope.PUBLIC

    @extend_schema(
        summary="The public view of the table with this room code, or of its evening's latest game",
        responses={200: ViewSerializer},
    )
    def get(self, request: Request, code: str) -> Response:
        found = session_with_code(code)
        if found is None:
            raise NotFound(_("No table has that code. Check it with the DM."))
        table = Table.read(found)
        table.require_open_room()
        return Response(project_for(Access.screen(table.next_game or found)).as_json())


class TakeSeatView(TableView):
    scope = RouteScope.PUBLIC

    @extend_schema(
        summary="In the lobby, take a free seat",
        request=SeatTakingSerializer,
        responses={201: SeatTokenSerializer},
    )
    def post(self, request: Request, id: UUID, seat: str) -> Response:
        Table.read(id).require_open_room()
        _require_seat(id, seat)
        body = validated(SeatTakingSerializer, request.data, strict=True)
        token = seating.take(id, seat, body["name"], body["former_token"])
        return Response({"id": seat, "token": token, "join_url": join_url(request, token)}, 201)


class LeaveSeatView(TableView):
    @extend_schema(
        summary="In the lobby, give up this token's seat",
        request=None,
        responses={204: None},
    )
    def post(self, request: Request, id: UUID) -> Response:
        if self.access.holder == DM:
            raise Problem(403, "not-your-seat", _("This token holds no seat"))
        seating.leave(self.access)
        return Response(status=204)


def _require_seat(session_id: UUID, seat: str) -> None:
    seats = [place.id for place in Table.read(session_id).places]
    if seat not in seats:
        raise NotFound(word(no_such_seat(seats)))
