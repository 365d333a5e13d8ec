"""The shapes of a chain's scenarios, their runs, and the text check."""

from typing import Any

from rest_framework import serializers

from rules.api.audits.serializers import Cleaned
from rules.audits.engine_cards import GAME
from rules.models.audits import ChainScenario
from rules.models.cards import Faction


class AuditScenarioSerializer(Cleaned):
    kind = serializers.CharField(read_only=True, help_text="`firing`, `non-firing` or `edge`.")

    class Meta:
        model = ChainScenario
        fields = ["id", "chain", "position", "source", "kind", "title_zh", "title_en"]


class BundledCardScenarioSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    card = serializers.CharField()
    source = serializers.CharField()  # type: ignore[assignment]


class AuditComparisonSerializer(serializers.Serializer[Any]):
    path = serializers.CharField()
    expected = serializers.CharField()
    actual = serializers.CharField()
    passed = serializers.BooleanField()


class AuditEventSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField()
    line = serializers.CharField()


class AuditScenarioRunSerializer(serializers.Serializer[Any]):
    passed = serializers.BooleanField()
    error = serializers.CharField(allow_blank=True)
    checks = AuditComparisonSerializer(many=True)
    events = AuditEventSerializer(many=True)
    final = serializers.ListField(child=serializers.CharField(), help_text="In sentences.")


class TextFindingSerializer(serializers.Serializer[Any]):
    rule = serializers.CharField()
    direction = serializers.CharField(help_text="`text-only`, `effect-only` or `differs`.")
    dimension = serializers.CharField()
    message = serializers.CharField()


class TextReportSerializer(serializers.Serializer[Any]):
    checked = serializers.BooleanField(
        help_text="False with no text, too long a text, or a card that the engine lacks."
    )
    error = serializers.CharField(allow_blank=True)
    findings = TextFindingSerializer(many=True)


class AuditDraftSerializer(serializers.Serializer[Any]):
    faction = serializers.PrimaryKeyRelatedField(
        queryset=Faction.objects.all(), help_text=f"One of the game `{GAME}`."
    )


class AuditRecheckSerializer(serializers.Serializer[Any]):
    checked = serializers.IntegerField(help_text="How many drafted chains were checked again.")
