from decimal import Decimal
from typing import Any

from django.urls import reverse
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from games.models import NAME_LENGTH
from games.registry import GAMES
from games.seasons import csv_export, points
from games.seasons.models import REASON_LENGTH, SEASON_NAME_LENGTH, Season


class PointsField(s.FloatField):
    def to_representation(self, value: Any) -> Any:
        return points.as_number(Decimal(str(value)))


class MemberNameSerializer(s.Serializer[Any]):
    name = s.CharField(max_length=NAME_LENGTH)


class MemberMergeSerializer(s.Serializer[Any]):
    into = s.IntegerField(help_text="The member who stays.")


class MemberSerializer(s.Serializer[Any]):
    id = s.IntegerField()
    name = s.CharField()
    games = s.IntegerField()


class WinRateSerializer(s.Serializer[Any]):
    game = s.CharField()
    id = s.CharField()
    label = s.CharField()  # type: ignore[assignment]
    games = s.IntegerField()
    wins = s.IntegerField()


class MemberCareerSerializer(MemberSerializer):
    former_names = s.ListField(child=s.CharField())
    wins = s.IntegerField()
    sides = WinRateSerializer(many=True)
    roles = WinRateSerializer(many=True)


class SeasonFilterSerializer(s.Serializer[Any]):
    season = s.IntegerField(required=False, help_text="Only the games that count in this season.")


class ResultFilterSerializer(SeasonFilterSerializer):
    member = s.IntegerField(required=False)
    session = s.UUIDField(required=False)


class SeasonInputSerializer(s.Serializer[Any]):
    name = s.CharField(max_length=SEASON_NAME_LENGTH)
    game = s.ChoiceField(list(GAMES), required=False, allow_blank=True, help_text="Blank for all.")
    starts_on = s.DateField(required=False, help_text="Today, unless given.")
    ends_on = s.DateField(required=False, allow_null=True)
    points = s.DictField(
        child=s.FloatField(),
        required=False,
        help_text="By the keys of `season-points/`. Those left out stay as they are.",
    )
    shared = s.BooleanField(required=False, help_text="Whether the season has a `screen_path`.")


class SeasonChangeSerializer(SeasonInputSerializer):
    name = s.CharField(max_length=SEASON_NAME_LENGTH, required=False)


class SeasonSerializer(s.Serializer[Any]):
    id = s.IntegerField()
    name = s.CharField()
    game = s.CharField(allow_blank=True)
    starts_on = s.DateField()
    ends_on = s.DateField(allow_null=True)
    points = s.DictField(child=PointsField())
    games = s.IntegerField(source="games_played")
    screen_path = s.SerializerMethodField(help_text="Shows the standings with no sign-in.")

    @extend_schema_field(s.CharField(allow_null=True))
    def get_screen_path(self, season: Season) -> str | None:
        return reverse("shared-standings", args=[season.screen_key]) if season.screen_key else None


class SeasonRuleSerializer(s.Serializer[Any]):
    key = s.CharField()
    label = s.CharField()  # type: ignore[assignment]
    default = PointsField()


class SeasonStandingSerializer(s.Serializer[Any]):
    rank = s.IntegerField()
    member = s.IntegerField()
    name = s.CharField()
    games = s.IntegerField()
    wins = s.IntegerField()
    awards = s.IntegerField(help_text="How many.")
    penalties = s.IntegerField(help_text="How many.")
    adjusted = PointsField(help_text="The part of `points` that was given by hand.")
    points = PointsField()


class SeasonExportSerializer(s.Serializer[Any]):
    sheet = s.ChoiceField(list(csv_export.SHEETS), default="standings")


class NewAdjustmentSerializer(s.Serializer[Any]):
    member = s.IntegerField()
    points = PointsField()
    reason = s.CharField(max_length=REASON_LENGTH)


class AdjustmentSerializer(NewAdjustmentSerializer):
    id = s.IntegerField()
    member = s.IntegerField(source="member_id")
    created_at = s.DateTimeField()


class SeatResultSerializer(s.Serializer[Any]):
    seat = s.CharField()
    name = s.CharField(allow_blank=True, help_text="As given at the table.")
    member = s.IntegerField(source="member_id", allow_null=True)
    side = s.CharField()
    side_label = s.CharField()
    role = s.CharField()
    role_label = s.CharField()
    won = s.BooleanField()
    awards = s.ListField(child=s.CharField())
    penalties = s.ListField(child=s.CharField())


class GameResultSerializer(s.Serializer[Any]):
    id = s.IntegerField()
    session = s.UUIDField(
        source="session_id", allow_null=True, help_text="For its recap. Null once it is deleted."
    )
    game = s.CharField()
    title = s.CharField()
    played_on = s.DateField()
    winner = s.CharField()
    winner_label = s.CharField()
    counts = s.BooleanField()
    seats = SeatResultSerializer(many=True, help_text="Those that people held.")


class ResultChangeSerializer(s.Serializer[Any]):
    counts = s.BooleanField(required=False)
    members = s.DictField(
        child=s.IntegerField(allow_null=True),
        required=False,
        help_text="A member's id by seat id, or null for a guest.",
    )


class BoardRecordSideSerializer(s.Serializer[Any]):
    id = s.CharField()
    label = s.CharField()  # type: ignore[assignment]
    wins = s.IntegerField()
    simulated_wins = s.IntegerField(allow_null=True)


class BoardRecordSerializer(s.Serializer[Any]):
    game = s.CharField()
    listing = s.CharField(source="source", allow_blank=True)
    title = s.CharField()
    games = s.IntegerField()
    simulated_games = s.IntegerField(allow_null=True)
    sides = BoardRecordSideSerializer(many=True)
