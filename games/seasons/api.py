"""A host's club over REST. Another host's rows look the same as rows that do not exist."""

from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.permissions import CanHost
from games.seasons import csv_export, points, reads, roster, services
from games.seasons import serializers as s
from games.seasons.models import Adjustment, GameResult, Member, Season
from rules.common.api.permissions import RouteScope
from rules.common.api.validation import validated
from rules.common.api.views import BaseView, Pages, account_of, paginated
from rules.common.translation import word


class ClubView(BaseView):
    scope = RouteScope.HOST
    permission_classes = [CanHost]

    @property
    def host_id(self) -> int:
        return account_of(self.request).pk

    def handle_exception(self, exc: Exception) -> Response:
        # A row was deleted while this request waited its turn.
        return super().handle_exception(Http404() if isinstance(exc, ObjectDoesNotExist) else exc)

    def member(self, id: int) -> Member:
        return get_object_or_404(Member, host_id=self.host_id, pk=id)

    def season(self, id: int) -> Season:
        return get_object_or_404(Season, host_id=self.host_id, pk=id)

    def query(self, serializer: Any = s.SeasonFilterSerializer) -> dict[str, Any]:
        """With `season` as a Season, or None."""
        query = validated(serializer, {k: v for k, v in self.request.query_params.items() if v})
        return query | {"season": self.season(query["season"]) if "season" in query else None}

    def body(self, serializer: Any) -> dict[str, Any]:
        return validated(serializer, self.request.data, strict=True)


def _career(member: Member, season: Season | None = None, status: int = 200) -> Response:
    career = reads.career(member, season)
    shown = {"id": member.pk, "name": member.name, "former_names": roster.former_names(member)}
    shown |= {name: getattr(career, name) for name in ("games", "wins", "sides", "roles")}
    return Response(s.MemberCareerSerializer(shown).data, status)


class MembersView(ClubView):
    pagination_class = Pages

    @extend_schema(
        operation_id="members_list",
        summary="List the roster, by name",
        responses={200: s.MemberSerializer(many=True)},
    )
    def get(self, request: Request) -> Response:
        return paginated(request, reads.members(self.host_id), s.MemberSerializer)

    @extend_schema(
        summary="Add a member",
        request=s.MemberNameSerializer,
        responses={201: s.MemberCareerSerializer},
    )
    def post(self, request: Request) -> Response:
        name = self.body(s.MemberNameSerializer)["name"]
        return _career(roster.add(self.host_id, name), status=201)


class OneMemberView(ClubView):
    @extend_schema(
        summary="A member's games and wins, by side and by role",
        parameters=[s.SeasonFilterSerializer],
        responses={200: s.MemberCareerSerializer},
    )
    def get(self, request: Request, id: int) -> Response:
        return _career(self.member(id), self.query()["season"])

    @extend_schema(
        summary="Rename a member. The old name still leads to them",
        request=s.MemberNameSerializer,
        responses={200: s.MemberCareerSerializer},
    )
    def patch(self, request: Request, id: int) -> Response:
        member = self.member(id)
        roster.rename(member, self.body(s.MemberNameSerializer)["name"])
        return _career(member)

    @extend_schema(summary="Remove a member. Their seats become guests'", responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        roster.remove(self.member(id))
        return Response(status=204)


class MergeMemberView(ClubView):
    @extend_schema(
        summary="Give all that is this member's to another, and delete this one",
        request=s.MemberMergeSerializer,
        responses={200: s.MemberCareerSerializer},
    )
    def post(self, request: Request, id: int) -> Response:
        member = self.member(id)
        into = services.member_of(self.host_id, self.body(s.MemberMergeSerializer)["into"])
        roster.merge(member, into)
        return _career(into)


class SeasonPointsView(ClubView):
    @extend_schema(
        summary="What a season can give points for",
        responses={200: s.SeasonRuleSerializer(many=True)},
    )
    def get(self, request: Request) -> Response:
        rules = points.rules().values()
        return Response(
            [{"key": r.key, "label": word(r.label), "default": r.default} for r in rules]
        )


class SeasonsView(ClubView):
    pagination_class = Pages

    @extend_schema(
        operation_id="seasons_list",
        summary="List the seasons, newest first",
        responses={200: s.SeasonSerializer(many=True)},
    )
    def get(self, request: Request) -> Response:
        return paginated(request, Season.objects.filter(host_id=self.host_id), s.SeasonSerializer)

    @extend_schema(
        summary="Start a season. Games already played on its days count",
        request=s.SeasonInputSerializer,
        responses={201: s.SeasonSerializer},
    )
    def post(self, request: Request) -> Response:
        season = services.start_season(self.host_id, self.body(s.SeasonInputSerializer))
        return Response(s.SeasonSerializer(season).data, 201)


class OneSeasonView(ClubView):
    @extend_schema(summary="Describe a season", responses={200: s.SeasonSerializer})
    def get(self, request: Request, id: int) -> Response:
        return Response(s.SeasonSerializer(self.season(id)).data)

    @extend_schema(
        summary="Change a season, and count its games again",
        request=s.SeasonChangeSerializer,
        responses={200: s.SeasonSerializer},
    )
    def patch(self, request: Request, id: int) -> Response:
        season = services.change_season(self.season(id), self.body(s.SeasonChangeSerializer))
        return Response(s.SeasonSerializer(season).data)

    @extend_schema(summary="Delete a season and its adjustments. Games stay", responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        services.delete_season(self.season(id))
        return Response(status=204)


class StandingsView(ClubView):
    pagination_class = Pages

    @extend_schema(
        summary="A season's standings, from the top",
        responses={200: s.SeasonStandingSerializer(many=True)},
    )
    def get(self, request: Request, id: int) -> Response:
        return paginated(request, reads.standings(self.season(id)), s.SeasonStandingSerializer)


class SeasonExportView(ClubView):
    @extend_schema(
        summary="A season as CSV",
        parameters=[s.SeasonExportSerializer],
        responses={(200, "text/csv"): OpenApiTypes.STR},
    )
    def get(self, request: Request, id: int) -> HttpResponse:
        return csv_export.download(self.season(id), self.query(s.SeasonExportSerializer)["sheet"])


class AdjustmentsView(ClubView):
    pagination_class = Pages

    @extend_schema(
        summary="List a season's adjustments, newest first",
        responses={200: s.AdjustmentSerializer(many=True)},
    )
    def get(self, request: Request, id: int) -> Response:
        return paginated(request, self.season(id).adjustments.all(), s.AdjustmentSerializer)

    @extend_schema(
        summary="Give or take points by hand, with a reason",
        request=s.NewAdjustmentSerializer,
        responses={201: s.AdjustmentSerializer},
    )
    def post(self, request: Request, id: int) -> Response:
        season, body = self.season(id), self.body(s.NewAdjustmentSerializer)
        made = services.adjust(season, body["member"], body["points"], body["reason"])
        return Response(s.AdjustmentSerializer(made).data, 201)


class OneAdjustmentView(ClubView):
    @extend_schema(summary="Take back an adjustment", responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        services.withdraw(get_object_or_404(Adjustment, season__host_id=self.host_id, pk=id))
        return Response(status=204)


class ResultsView(ClubView):
    pagination_class = Pages

    @extend_schema(
        operation_id="results_list",
        summary="List the results of finished games, newest first",
        parameters=[s.ResultFilterSerializer],
        responses={200: s.GameResultSerializer(many=True)},
    )
    def get(self, request: Request) -> Response:
        query = self.query(s.ResultFilterSerializer)
        found = reads.results(self.host_id, query["season"]).prefetch_related("seats")
        if "member" in query:
            found = found.filter(seats__member=self.member(query["member"]))
        if "session" in query:
            found = found.filter(session=query["session"])
        return paginated(request, found, s.GameResultSerializer)


class OneResultView(ClubView):
    @extend_schema(summary="One game's result", responses={200: s.GameResultSerializer})
    def get(self, request: Request, id: int) -> Response:
        return Response(s.GameResultSerializer(self._result(id)).data)

    @extend_schema(
        summary="Say which member a seat was, or leave the game out",
        request=s.ResultChangeSerializer,
        responses={200: s.GameResultSerializer},
    )
    def patch(self, request: Request, id: int) -> Response:
        result, body = self._result(id), self.body(s.ResultChangeSerializer)
        services.correct(result, body.get("members", {}), body.get("counts"))
        return Response(s.GameResultSerializer(result).data)

    def _result(self, id: int) -> GameResult:
        return get_object_or_404(GameResult, host_id=self.host_id, pk=id)


class BoardRecordsView(ClubView):
    pagination_class = Pages

    @extend_schema(
        summary="Who has won on each board at this club, beside its simulated balance",
        parameters=[s.SeasonFilterSerializer],
        responses={200: s.BoardRecordSerializer(many=True)},
    )
    def get(self, request: Request) -> Response:
        boards = reads.boards(self.host_id, self.query()["season"])
        return paginated(request, boards, s.BoardRecordSerializer)
