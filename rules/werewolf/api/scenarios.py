"""Werewolf scenarios over REST."""

from copy import copy
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter

from rules.common.api.permissions import AdminPermissions
from rules.common.api.viewsets import RowsViewSet
from rules.werewolf import scenarios
from rules.werewolf.models import Scenario

ROLE = OpenApiParameter("role", str, description="Only the scenarios filed under this role.")


class ScenarioSerializer(serializers.ModelSerializer[Scenario]):
    seats = serializers.ListField(child=serializers.CharField(), help_text="Role ids, from p1.")
    options = serializers.DictField(required=False)
    steps = serializers.ListField(child=serializers.DictField(), required=False)

    class Meta:
        model = Scenario
        fields = ["id", "role", "number", "title_zh", "title_en", "seats", "options", "steps"]

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        draft = copy(self.instance) if isinstance(self.instance, Scenario) else Scenario()
        for name, value in attrs.items():
            setattr(draft, name, value)
        scenarios.check_scenario(draft)
        return attrs


class StepOutcomeSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    status = serializers.CharField(help_text="done, passed, failed or not_run")
    expected = serializers.CharField()
    actual = serializers.CharField(allow_blank=True)


class TraceLineSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    heading = serializers.BooleanField()
    seen_by = serializers.CharField(allow_blank=True, help_text="Empty for a public line.")


class ScenarioReportSerializer(serializers.Serializer[Any]):
    passed = serializers.BooleanField()
    problem = serializers.CharField(allow_blank=True)
    steps = StepOutcomeSerializer(many=True)
    trace = TraceLineSerializer(many=True)


class ScenarioVerdictSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    title = serializers.CharField()
    passed = serializers.BooleanField()
    problem = serializers.CharField(allow_blank=True)
    failures = StepOutcomeSerializer(many=True)


class ScenarioVerdictsSerializer(serializers.Serializer[Any]):
    passed = serializers.IntegerField()
    failed = serializers.IntegerField()
    results = ScenarioVerdictSerializer(many=True)


class MayRun(AdminPermissions):
    """Running stores nothing, so whoever may read a scenario may run it."""

    perms_map = {**AdminPermissions.perms_map, "POST": AdminPermissions.perms_map["GET"]}


@extend_schema_view(list=extend_schema(parameters=[ROLE]))
class ScenariosViewSet(RowsViewSet):
    queryset = Scenario.objects.all()
    serializer_class = ScenarioSerializer

    def get_queryset(self) -> QuerySet[Scenario]:
        return scenarios.filed_under(super().get_queryset(), self.request.query_params.get("role"))

    @extend_schema(request=None, responses={200: ScenarioReportSerializer})
    @action(detail=True, methods=["post"], permission_classes=[MayRun], post_only_reads=True)
    def run(self, request: Request, pk: str) -> Response:
        """Play it on the engine with the site's role configs. One that fails also answers 200."""
        return Response(scenarios.run(self.get_object()))

    @extend_schema(
        operation_id="scenarios_run_all",
        request=None,
        parameters=[ROLE],
        responses={200: ScenarioVerdictsSerializer},
    )
    @action(
        detail=False,
        methods=["post"],
        url_path="run",
        permission_classes=[MayRun],
        post_only_reads=True,
    )
    def run_all(self, request: Request) -> Response:
        """Run every scenario, or every one of a role."""
        results = scenarios.run_all(self.get_queryset())
        passed = sum(result["passed"] for result in results)
        return Response({"passed": passed, "failed": len(results) - passed, "results": results})


router = SimpleRouter()
router.register("scenarios", ScenariosViewSet)
