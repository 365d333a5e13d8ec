"""Cards, audits, their parts and their checks as JSON."""

from copy import copy
from typing import Any

from django.db.models import Model
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from rules.audits.engine_cards import GAME
from rules.audits.import_export import chain_of
from rules.audits.models import (
    Audit,
    Card,
    CardGame,
    Cell,
    Chain,
    ChainScenario,
    CrossImpactNote,
    Dimension,
    Faction,
    Finding,
    Layer,
)
from rules.audits.summary import outcome_of

NAMES = ["id", "engine_id", "name_zh", "name_en"]


class Cleaned(serializers.ModelSerializer[Any]):
    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """Holds a row to its model's own rules, as the admin does."""
        model: Any = self.Meta.model
        row: Model = copy(self.instance) if self.instance else model()
        for name, value in attrs.items():
            if self.instance and name in ("audit", "chain") and value != getattr(row, name):
                raise serializers.ValidationError({name: _("This cannot be changed.")})
            setattr(row, name, value)
        row.clean()
        return attrs


class CardGameSerializer(Cleaned):
    class Meta:
        model = CardGame
        fields = NAMES


class CardFactionSerializer(Cleaned):
    class Meta:
        model = Faction
        fields = [*NAMES, "game"]


class GameCardSerializer(Cleaned):
    class Meta:
        model = Card
        fields = [*NAMES, "game", "faction", "text_zh", "text_en"]


class AuditLayerSerializer(Cleaned):
    class Meta:
        model = Layer
        fields = ["id", "name", "name_en", "position"]


class AuditDimensionSerializer(Cleaned):
    class Meta:
        model = Dimension
        fields = ["id", "code", "name_zh", "name_en"]


class AuditSerializer(Cleaned):
    stated = serializers.ListField(
        child=serializers.ListField(child=serializers.CharField()),
        read_only=True,
        help_text="The imported file's summary, as [label, value] rows.",
    )

    class Meta:
        model = Audit
        fields = [
            *("id", "title", "game", "faction", "date", "source", "stated"),
            *("preface", "summary_note", "findings_note", "appendix"),
        ]


class AuditCellSerializer(Cleaned):
    layer = serializers.SlugRelatedField("name", queryset=Layer.objects.all())

    class Meta:
        model = Cell
        fields = ["id", "chain", "position", "layer", "mark", "remark", "evidence"]


class AuditChainSerializer(Cleaned):
    cells = AuditCellSerializer(many=True, read_only=True)
    outcome = serializers.SerializerMethodField()
    stale = serializers.ListField(
        child=serializers.CharField(),
        read_only=True,
        help_text="Which of its card's `text` and `effect` have changed since it was checked.",
    )

    class Meta:
        model = Chain
        fields = [
            *("id", "audit", "position", "number", "card_key", "card", "title", "group", "text"),
            *("verdict", "verdict_note", "notes", "outcome", "stale", "cells"),
        ]

    def get_outcome(self, chain: Chain) -> str:
        """`pass`, `warn`, `missing` or `unreviewed`."""
        return outcome_of(chain_of(chain))


class AuditFindingSerializer(Cleaned):
    dimension = serializers.SlugRelatedField(
        "code", queryset=Dimension.objects.all(), allow_null=True, required=False
    )

    class Meta:
        model = Finding
        fields = [
            *("id", "audit", "position", "priority", "subject", "problem"),
            *("dimension", "status", "remark"),
        ]


class AuditNoteSerializer(Cleaned):
    class Meta:
        model = CrossImpactNote
        fields = ["id", "audit", "position", "title", "body"]


class AuditCheckSerializer(serializers.Serializer[Any]):
    rule = serializers.CharField()
    severity = serializers.CharField()
    line = serializers.IntegerField(allow_null=True)
    message = serializers.CharField()


class AuditFiguresSerializer(serializers.Serializer[Any]):
    computed = serializers.DictField(child=serializers.IntegerField(), source="summary.counts")
    pass_rate = serializers.FloatField(source="summary.pass_rate", allow_null=True)
    unreviewed = serializers.IntegerField(source="summary.unreviewed")
    stale = serializers.IntegerField(help_text="Chains whose card has changed since their check.")


class AuditSummarySerializer(AuditFiguresSerializer):
    stated = serializers.DictField()
    findings = AuditCheckSerializer(many=True)


class AuditImportSerializer(AuditSummarySerializer):
    id = serializers.IntegerField(allow_null=True, help_text="Null for a new audit's dry run.")
    created = serializers.BooleanField()


class AuditStandingSerializer(AuditFiguresSerializer):
    id = serializers.IntegerField(source="audit.pk")
    title = serializers.CharField(source="audit.title")
    unfixed = serializers.IntegerField()


@extend_schema_serializer(component_name="AuditLayerTally")
class AuditLayerCountSerializer(serializers.Serializer[Any]):
    layer = serializers.CharField(source="layer.name")
    weakness = serializers.FloatField()
    passed = serializers.IntegerField()
    warn = serializers.IntegerField()
    missing = serializers.IntegerField()
    test_gap = serializers.IntegerField()
    unreviewed = serializers.IntegerField()


@extend_schema_serializer(component_name="AuditPriorityTally")
class AuditPriorityCountSerializer(serializers.Serializer[Any]):
    priority = serializers.CharField()
    open = serializers.IntegerField()
    to_confirm = serializers.IntegerField()


class AuditDashboardSerializer(AuditFiguresSerializer):
    audits = AuditStandingSerializer(many=True)
    layers = AuditLayerCountSerializer(many=True)
    priorities = AuditPriorityCountSerializer(many=True)


class AuditImportQuery(serializers.Serializer[Any]):
    dry_run = serializers.BooleanField(default=False)


class AuditExportQuery(serializers.Serializer[Any]):
    type = serializers.ChoiceField(["md", "csv"], default="md")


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
