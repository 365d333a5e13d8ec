"""A draft's print set and story map, as the data that their pages in the admin are drawn from."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers as s
from rest_framework.exceptions import ValidationError
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.response import Response

from rules.common.api.validation import validated
from rules.common.translation import Worder
from rules.engines.jubensha.engine import Jubensha
from rules.engines.jubensha.graph import Graph, Tie
from rules.engines.jubensha.lanes import chart
from rules.engines.jubensha.views.book import ActView, Book
from rules.engines.jubensha.views.clues import ClueView
from rules.engines.jubensha.views.setting import setting
from rules.engines.jubensha.views.table import Table
from scripts_app.api.base import EditorView, script_or_404
from scripts_app.studio import printing
from scripts_app.studio.base import EDITOR_PERMISSION, draft, engine_for


class WordedField(s.Field[Any, Any, Any, Any]):
    """One of the engine's values, as a table's view would hold it."""

    def to_representation(self, value: object) -> Any:
        return self.context["worder"].to_json(value)


def worded(kind: type, **options: Any) -> WordedField:
    """The OpenAPI document already describes each type that a jubensha's view holds."""
    schema = {"$ref": f"#/components/schemas/Jubensha{kind.__name__}"}
    field: WordedField = extend_schema_field(schema)(type("Field", (WordedField,), {}))(**options)
    return field


class PrintQuerySerializer(s.Serializer[Any]):
    part = s.CharField(
        default="",
        allow_blank=True,
        help_text="`books`, `book-ROLE`, `clues` or `handbook`. By default, the whole set.",
    )


class PrintedMemorySerializer(s.Serializer[Any]):
    title = s.CharField()
    text = s.CharField()


class PrintedQuestionSerializer(s.Serializer[Any]):
    text = s.CharField()
    choices = s.ListField(child=s.CharField())


class RoleSheetsSerializer(s.Serializer[Any]):
    book = worded(Book)
    later_acts = s.ListField(child=worded(ActView), help_text="Each is handed out in its `phase`.")
    memories = PrintedMemorySerializer(many=True, help_text="Each is handed out when it opens.")
    questions = PrintedQuestionSerializer(many=True, help_text="Handed out before the reveal.")


class PrintSetSerializer(s.Serializer[Any]):
    parts = s.DictField(child=s.CharField(), help_text="Each value of `part`, with its label.")
    public = worded(Table, help_text="What everyone knows at the opening.")
    roles = RoleSheetsSerializer(many=True)
    cards = s.ListField(child=worded(ClueView))
    handbook = worded(Table, allow_null=True, help_text="The DM's view, with the solution.")


class TimelineEntrySerializer(s.Serializer[Any]):
    number = s.IntegerField()
    at = s.CharField()
    who = s.CharField()
    doing = s.CharField()


class TimelineSpanSerializer(s.Serializer[Any]):
    left = s.FloatField(help_text="As a percentage of the chart's width.")
    width = s.FloatField()


class TimelineBarSerializer(s.Serializer[Any]):
    entry = TimelineEntrySerializer()
    span = TimelineSpanSerializer()
    row = s.IntegerField(help_text="Bars that would cover one another are stacked.")


class TimelineLaneSerializer(s.Serializer[Any]):
    name = s.CharField()
    is_culprit = s.BooleanField()
    bars = TimelineBarSerializer(many=True)


class TimelineTickSerializer(s.Serializer[Any]):
    left = s.FloatField()
    time = s.CharField()

    def to_representation(self, instance: tuple[float, str]) -> dict[str, Any]:
        return dict(zip(self.fields, instance, strict=True))


class TimelineChartSerializer(s.Serializer[Any]):
    drawn = TimelineEntrySerializer(many=True)
    unread = TimelineEntrySerializer(many=True, help_text="Their time cannot be read.")
    on_other_days = TimelineEntrySerializer(many=True)
    lanes = TimelineLaneSerializer(many=True, help_text="One for each person.")
    ticks = TimelineTickSerializer(many=True)
    window = TimelineSpanSerializer(allow_null=True, help_text="The time of death.")


class StoryMapSerializer(s.Serializer[Any]):
    relations = s.ListField(child=worded(Tie))
    graph = worded(Graph, allow_null=True, help_text="The relations, laid out for drawing.")
    timeline = TimelineChartSerializer()


class MayOpenStudio(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        return request.user.has_perm(EDITOR_PERMISSION)


class PrintSetView(EditorView):
    permission_classes = [MayOpenStudio]

    @extend_schema(
        summary="The draft's role books, clue cards and DM's handbook, for printing",
        parameters=[PrintQuerySerializer],
        responses={200: PrintSetSerializer},
    )
    def get(self, request: Request, id: str) -> Response:
        part = validated(PrintQuerySerializer, request.query_params.dict())["part"]
        game = engine_for(draft(script_or_404(id)))
        parts = printing.parts_of(game.story)
        # The page falls back to the whole set, which a program might then hand to one player.
        if part not in parts:
            known = {"parts": ", ".join(filter(None, parts))}
            raise ValidationError({"part": _("This draft's parts are %(parts)s.") % known})
        sheets = printing.sheets_of(game, part)
        body = {"parts": parts, "public": sheets.public, "roles": sheets.roles}
        body |= {"cards": sheets.cards, "handbook": sheets.handbook and sheets.handbook.table}
        return Response(PrintSetSerializer(body, context=_wording(game)).data)


class StoryMapView(EditorView):
    permission_classes = [MayOpenStudio]

    @extend_schema(
        summary="The draft's relations and true timeline", responses={200: StoryMapSerializer}
    )
    def get(self, request: Request, id: str) -> Response:
        game = engine_for(draft(script_or_404(id)))
        scene = setting(game.story)
        body = {"relations": scene.relations, "graph": scene.graph, "timeline": chart(game.story)}
        return Response(StoryMapSerializer(body, context=_wording(game)).data)


def _wording(game: Jubensha) -> dict[str, Any]:
    return {"worder": Worder({seat: game.story.name(seat) for seat in game.story.seats})}
