"""Balance runs over REST."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter
from rest_framework.viewsets import ReadOnlyModelViewSet

from rules.common.api.viewsets import ContentViewSet, ExactFilter
from rules.werewolf.balance import runs
from rules.werewolf.models import MOST_GAMES, BalanceRun


class SideFiguresSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
    wins = serializers.IntegerField()
    rate = serializers.FloatField()
    low = serializers.FloatField(help_text="Of the rate's 95% Wilson interval.")
    high = serializers.FloatField()


class BoardFiguresSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    changes = serializers.ListField(child=serializers.CharField())
    games = serializers.IntegerField()
    wins = serializers.DictField(child=serializers.IntegerField())
    survived = serializers.DictField(
        child=serializers.IntegerField(), help_text="Wins by surviving."
    )
    sides = SideFiguresSerializer(many=True)
    days = serializers.DictField(child=serializers.IntegerField(), help_text="Games by last day.")
    mean_days = serializers.FloatField(allow_null=True)


class BalanceRunSerializer(serializers.ModelSerializer[BalanceRun]):
    options = serializers.DictField(required=False)
    other_options = serializers.DictField(required=False)
    status = serializers.CharField(read_only=True, help_text=", ".join(BalanceRun.Status.values))
    total = serializers.IntegerField(read_only=True)
    failure = serializers.SerializerMethodField()
    results = serializers.SerializerMethodField()

    class Meta:
        model = BalanceRun
        fields = [
            *("id", "board", "options", "other_board", "other_options", "games", "players", "seed"),
            *("status", "played", "total", "failure", "results", "created_at"),
        ]
        extra_kwargs = {
            "board": {"required": True},
            "games": {"min_value": 1, "max_value": MOST_GAMES},
        }

    def get_failure(self, run: BalanceRun) -> str:
        return runs.failure_in_words(run)

    @extend_schema_field(BoardFiguresSerializer(many=True))
    def get_results(self, run: BalanceRun) -> list[dict[str, Any]]:
        return runs.results(run)

    def create(self, validated_data: dict[str, Any]) -> BalanceRun:
        run = BalanceRun(**validated_data)
        runs.prepare(run)
        runs.start(run)
        return run


class BalanceRunsViewSet(ContentViewSet, mixins.CreateModelMixin, ReadOnlyModelViewSet[Any]):
    """A worker plays the games. Read the run again until its `status` is final."""

    queryset = BalanceRun.objects.all()
    serializer_class = BalanceRunSerializer
    filter_backends = [ExactFilter]
    filters = {"board": "board", "players": "players", "status": "status"}

    @extend_schema(request=None, responses={200: BalanceRunSerializer})
    @action(detail=True, methods=["post"], filter_backends=[])
    def cancel(self, request: Request, pk: str) -> Response:
        """Stop the run, keeping the games counted so far."""
        run = self.get_object()
        runs.cancel(run)
        return Response(self.get_serializer(run).data)


router = SimpleRouter()
router.register("balance-runs", BalanceRunsViewSet)
