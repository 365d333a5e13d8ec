"""Who sits where: what the DM does to a seat, and how a player finds and takes one."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api.base import PROBLEMS, VIEW, AtTable, ForDm, join_url
from games.api.permissions import Door
from games.api.serializers import SeatTokenSerializer, Shape
from games.models import NAME_LENGTH
from games.reads import ai_offers
from games.reads.access import Access
from games.reads.projection import project_for
from games.reads.rooms import session_with_code
from games.reads.table import Table, no_such_seat
from games.services import commands, seating
from games.services.commands import Submission
from rules.common.api.validation import exactly
from rules.common.api.views import Problem
from rules.common.translation import word
from rules.engines.core.actors import DM
from rules.engines.core.prompts import Move


class SeatChangeSerializer(Shape):
    name = s.CharField(required=False, allow_blank=True, max_length=NAME_LENGTH)
    ai = s.BooleanField(required=False, help_text="Whether the AI plays it.")


class SeatSwapSerializer(Shape):
    to = s.CharField(help_text="The other seat's id.")


class InvitationSerializer(Shape):
    join_url = s.URLField(help_text="Works once, so it may be shown where others can see it.")


class SeatTakingSerializer(Shape):
    name = s.CharField(default="", allow_blank=True, max_length=NAME_LENGTH)
    former_token = s.CharField(
        default="", allow_blank=True, help_text="One held earlier this evening, to keep its score."
    )


class AtSeat(ForDm):
    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        _require_seat(self.kwargs["id"], self.kwargs["seat"])


class OneSeat(AtSeat):
    @extend_schema(
        summary="Name a seat, or hand it to the AI or back",
        request=SeatChangeSerializer,
        responses=VIEW,
    )
    def patch(self, request: Request, id: UUID, seat: str) -> Response:
        body = exactly(SeatChangeSerializer, request.data)
        with transaction.atomic():
            if "name" in body:
                seating.rename(id, seat, body["name"])
            if "ai" in body and body["ai"] != (seat in Table.read(id, lock=True).computer_seats):
                action = ai_offers.SEAT_TO_AI if body["ai"] else ai_offers.SEAT_TO_PERSON
                commands.submit(self.access, Submission(Move(action, {"seatId": seat})))
        return self.view_now()


class FreeSeat(AtSeat):
    @extend_schema(summary="Empty a seat, and revoke its token", request=None, responses=VIEW)
    def post(self, request: Request, id: UUID, seat: str) -> Response:
        seating.free(id, seat)
        return self.view_now()


class SwapSeat(AtSeat):
    @extend_schema(
        summary="In the lobby, swap two seats' people. Their tokens go with them",
        request=SeatSwapSerializer,
        responses=VIEW,
    )
    def post(self, request: Request, id: UUID, seat: str) -> Response:
        seating.move(id, seat, exactly(SeatSwapSerializer, request.data)["to"])
        return self.view_now()


class ReissueSeat(AtSeat):
    @extend_schema(
        summary="Revoke a seat's token, if it has one, and issue another",
        request=None,
        responses={200: SeatTokenSerializer, **PROBLEMS},
    )
    def post(self, request: Request, id: UUID, seat: str) -> Response:
        token = seating.reissue_token(id, seat)
        return Response({"id": seat, "token": token, "join_url": join_url(request, token)})


class InviteToSeat(AtSeat):
    @extend_schema(
        summary="Revoke a seat's token, if it has one, and make a link that lets in one phone",
        request=None,
        responses={200: InvitationSerializer, **PROBLEMS},
    )
    def post(self, request: Request, id: UUID, seat: str) -> Response:
        return Response({"join_url": join_url(request, seating.reissue(id, seat))})


class Room(APIView):
    # `games.middleware.ratelimit` limits wrong codes, on this route and the pages together.
    door = Door.PUBLIC
    permission_classes = []

    @extend_schema(
        summary="The public view of the table with this room code, or of its evening's latest game",
        responses=VIEW,
    )
    def get(self, request: Request, code: str) -> Response:
        found = session_with_code(code)
        if found is None:
            raise NotFound(_("No table has that code. Check it with the DM."))
        table = Table.read(found)
        table.require_open_room()
        return Response(project_for(Access.screen(table.next_game or found)))


class TakeSeat(AtTable):
    door = Door.PUBLIC

    @extend_schema(
        summary="In the lobby, take a free seat",
        request=SeatTakingSerializer,
        responses={201: SeatTokenSerializer, **PROBLEMS},
    )
    def post(self, request: Request, id: UUID, seat: str) -> Response:
        Table.read(id).require_open_room()
        _require_seat(id, seat)
        body = exactly(SeatTakingSerializer, request.data)
        token = seating.take(id, seat, body["name"], body["former_token"])
        return Response({"id": seat, "token": token, "join_url": join_url(request, token)}, 201)


class LeaveSeat(AtTable):
    @extend_schema(
        summary="In the lobby, give up this token's seat",
        request=None,
        responses={204: None, **PROBLEMS},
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
