"""The bodies and query strings of the script routes."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from scripts_app.drafts import document_of
from scripts_app.format.values import Document
from scripts_app.history import SnapshotReason
from scripts_app.models import Script

DOCUMENT = {
    "type": "object",
    "additionalProperties": True,
    "description": "A script. Its JSON Schema is at /api/v1/schema/script/.",
}


@extend_schema_field(DOCUMENT)
class DocumentField(s.JSONField):
    pass


@extend_schema_field(
    {"type": "array", "items": {"oneOf": [{"type": "string"}, {"type": "integer"}]}}
)
class PathField(s.JSONField):
    """Keys, and list indexes counted from 0."""


class ScriptSummarySerializer(s.Serializer[Any]):
    id = s.CharField(source="pk")
    title = s.CharField(source="meta_title", allow_blank=True)
    genre = s.CharField(source="meta_genre", allow_blank=True)
    difficulty = s.CharField(source="meta_difficulty", allow_blank=True)
    players = s.IntegerField(source="meta_players", allow_null=True)
    live_revision = s.IntegerField(source="live.number", allow_null=True)
    updated_at = s.DateTimeField()


class ScriptSerializer(ScriptSummarySerializer):
    document = s.SerializerMethodField()
    pictures = s.DictField(child=s.CharField(), help_text="File name to SHA-256 digest.")

    @extend_schema_field(DOCUMENT)
    def get_document(self, script: Script) -> Document:
        return document_of(script)


class ScriptWriteSerializer(s.Serializer[Any]):
    document = DocumentField()


class SearchSerializer(s.Serializer[Any]):
    search = s.CharField(
        default="",
        allow_blank=True,
        max_length=200,
        help_text="Words that must each be in the title, number, genre or setting.",
    )
    genre = s.CharField(source="meta_genre", required=False)
    difficulty = s.CharField(source="meta_difficulty", required=False)
    players = s.IntegerField(source="meta_players", required=False)
    published = s.BooleanField(required=False)


class ImportOptionsSerializer(s.Serializer[Any]):
    into = s.CharField(
        required=False,
        help_text="The id of the script to revise, or `new`. By default, number and title decide.",
    )
    publish = s.BooleanField(default=False)
    dry_run = s.BooleanField(default=False, help_text="Report, and change nothing.")


class ChangeSerializer(s.Serializer[Any]):
    place = s.CharField(source="label")
    old = s.CharField(allow_blank=True)
    new = s.CharField(allow_blank=True)


class WaiverKeySerializer(s.Serializer[Any]):
    rule = s.CharField()
    anchor = s.CharField(allow_blank=True, trim_whitespace=False)


class WaiverSerializer(WaiverKeySerializer):
    reason = s.CharField(allow_blank=True)


class ScriptFindingSerializer(s.Serializer[Any]):
    rule = s.CharField()
    severity = s.CharField(help_text="`error`, `warning` or `note`.")
    line = s.IntegerField(allow_null=True, help_text="In an imported file. Otherwise null.")
    message = s.CharField()
    path = PathField()
    anchor = s.CharField(allow_blank=True)
    waivable = s.BooleanField()
    waiver = s.CharField(allow_null=True, help_text="The reason given, if it is waived.")


class ReviewAnswerSerializer(s.Serializer[Any]):
    key = s.CharField(trim_whitespace=False)
    answer = s.CharField(allow_blank=True)
    replaces = s.CharField(
        allow_blank=True,
        required=False,
        help_text="The answer last read, or blank for none. If it has changed, the reply is 409.",
    )


class ReviewSerializer(s.Serializer[Any]):
    key = s.CharField()
    answer = s.CharField()
    question = s.CharField()
    path = PathField()
    stale = s.BooleanField(help_text="The text that the answer rests on has changed since.")


class ScriptReportSerializer(s.Serializer[Any]):
    publishable = s.BooleanField()
    findings = ScriptFindingSerializer(many=True)
    reviews = ReviewSerializer(many=True)


class ImportedSerializer(ScriptReportSerializer):
    id = s.CharField(allow_null=True, help_text="Null for a new script in a dry run.")
    is_new = s.BooleanField()
    changes = ChangeSerializer(many=True)


class RevisionSummarySerializer(s.Serializer[Any]):
    number = s.IntegerField()
    title = s.CharField(allow_blank=True)
    published_at = s.DateTimeField()
    published_by = s.CharField(allow_null=True)


class RevisionSerializer(RevisionSummarySerializer):
    document = DocumentField()
    pictures = s.DictField(child=s.CharField())


class SnapshotFilterSerializer(s.Serializer[Any]):
    reason = s.ChoiceField([reason.value for reason in SnapshotReason], required=False)


class SnapshotSummarySerializer(s.Serializer[Any]):
    id = s.IntegerField()
    reason = s.ChoiceField([reason.value for reason in SnapshotReason])
    made_at = s.DateTimeField()
    made_by = s.CharField(allow_null=True)


class SnapshotSerializer(SnapshotSummarySerializer):
    document = DocumentField()
    pictures = s.DictField(child=s.CharField())


class AgainstSerializer(s.Serializer[Any]):
    against = s.ChoiceField(["previous", "draft"], default="previous")


class PictureSerializer(s.Serializer[Any]):
    name = s.CharField()
    digest = s.CharField()
