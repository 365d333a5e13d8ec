"""Role configs and boards as JSON. They pass the same checks as in the admin."""

from copy import copy
from typing import Any, TypeVar

from django.utils.translation import gettext as _
from rest_framework import serializers

from rules.engines.werewolf.cards import ABILITY_KINDS, TEAM_LABELS, Ability
from rules.engines.werewolf.content import MAX_SEATS
from rules.werewolf.models import Board, RoleConfig, Versioned
from rules.werewolf.provider import (
    MAX_USES,
    check_board_change,
    check_new_role_id,
    check_role_change,
    role_cards,
)
from rules.werewolf.suggested_rules import suggested_priority

V = TypeVar("V", bound=Versioned)


class VersionedSerializer(serializers.ModelSerializer[V]):
    def validate_id(self, value: str) -> str:
        if isinstance(self.instance, Versioned) and value != self.instance.pk:
            raise serializers.ValidationError(_("An id cannot be changed."))
        return value

    def changed(self, values: dict[str, Any]) -> Any:
        """The row as it would be saved."""
        model: Any = self.Meta.model
        row = copy(self.instance) or model()
        for name, value in values.items():
            setattr(row, name, value)
        return row

    # Not the framework's own, which refuse nested data even where it is one JSON column.
    def create(self, validated_data: dict[str, Any]) -> Any:
        row = self.changed(validated_data)
        row.save(force_insert=True)
        return row

    def update(self, instance: V, validated_data: dict[str, Any]) -> Any:
        row = self.changed(validated_data)
        row.save()
        return row


class AbilitySerializer(serializers.Serializer[Any]):
    kind = serializers.ChoiceField(list(ABILITY_KINDS))
    targets = serializers.IntegerField(required=False, help_text="Left out, the fewest allowed.")
    uses = serializers.IntegerField(
        required=False, allow_null=True, max_value=MAX_USES, help_text="Null is no limit."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        # A PATCH makes every field optional, at any depth.
        if "kind" not in attrs:
            raise serializers.ValidationError(
                {"kind": self.fields["kind"].error_messages["required"]}
            )
        fewest = ABILITY_KINDS[attrs["kind"]].targets[0]
        return {"kind": attrs["kind"], "targets": fewest, "uses": None} | attrs


class RoleConfigSerializer(VersionedSerializer[RoleConfig]):
    abilities = serializers.ListField(
        child=AbilitySerializer(),
        required=False,
        allow_null=True,
        max_length=len(ABILITY_KINDS),
        help_text="Null for a built-in role, and for one that is only a document.",
    )
    seen_as = serializers.ChoiceField(
        list(TEAM_LABELS),
        required=False,
        allow_blank=True,
        help_text="The team that checks report. Empty for its own.",
    )
    option_defaults = serializers.DictField(required=False)
    playable = serializers.BooleanField(source="is_playable", read_only=True)
    built_in = serializers.BooleanField(source="is_built_in", read_only=True)
    has_document = serializers.SerializerMethodField()
    card_text = serializers.SerializerMethodField(help_text="What players read, by language.")

    class Meta:
        model = RoleConfig
        exclude = ["document"]

    def get_has_document(self, config: RoleConfig) -> bool:
        return bool(config.document)

    def get_card_text(self, config: RoleConfig) -> dict[str, str]:
        rules = role_cards([config])[config.id].rules
        return {"zh": rules.zh, "en": rules.en}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if self.instance is None:
            check_new_role_id(attrs["id"])
        if attrs.get("abilities") is not None and "night_priority" not in attrs:
            usual = suggested_priority(Ability(**ability) for ability in attrs["abilities"])
            attrs["night_priority"] = usual and (self.changed({}).night_priority or usual)
        config = self.changed(attrs)
        config.clean()
        check_role_change(config)
        return attrs


class BoardSerializer(VersionedSerializer[Board]):
    role_counts = serializers.DictField(
        child=serializers.IntegerField(min_value=0, max_value=MAX_SEATS)
    )
    options = serializers.DictField(required=False)

    class Meta:
        model = Board
        fields = ["id", "name_zh", "name_en", "role_counts", "options", "seats"]

    def validate_role_counts(self, counts: dict[str, int]) -> dict[str, int]:
        return {role_id: count for role_id, count in counts.items() if count}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        board = self.changed(attrs)
        board.clean()
        check_board_change(board)
        return attrs


class RoleFindingSerializer(serializers.Serializer[Any]):
    rule = serializers.CharField()
    severity = serializers.CharField(help_text="`error`, `warning` or `note`.")
    line = serializers.IntegerField(allow_null=True)
    message = serializers.CharField()


class RoleCheckSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    sections = serializers.IntegerField()
    edge_cases = serializers.IntegerField()
    scenarios = serializers.IntegerField()
    findings = RoleFindingSerializer(many=True)


class NameFilter(serializers.Serializer[Any]):
    search = serializers.CharField(
        required=False, allow_blank=True, max_length=60, help_text="Part of the id or a name."
    )


class RoleFilter(NameFilter):
    team = serializers.ChoiceField(list(TEAM_LABELS), required=False)
    playable = serializers.BooleanField(required=False)


class BoardFilter(NameFilter):
    seats = serializers.IntegerField(required=False, min_value=0, max_value=MAX_SEATS)
    role = serializers.CharField(required=False, help_text="The id of a role that it holds.")
