"""The bodies and query strings of a table's routes, and its views for the OpenAPI document."""

import re
from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from games.api.booking import MetadataField, PlayerNamesField
from games.models import Session
from games.registry import GAMES
from rules.common.providers import IdList
from rules.common.translation import word
from rules.engines.core.engine import Engine
from rules.engines.core.options import Options

GAME_OPTIONS = {"$ref": "#/components/schemas/GameOptions"}


def make_serializer(name: str, /, **fields: Any) -> type[s.Serializer[Any]]:
    """For a field, such as `label` or `data`, whose name is also an attribute of Serializer."""
    return type(f"{name}Serializer", (s.Serializer,), fields)


@extend_schema_field(GAME_OPTIONS)
class OptionsField(s.DictField):
    """The game's own engine checks them."""


@extend_schema_field({"$ref": "#/components/schemas/ActionData"})
class ActionDataField(s.DictField):
    """The action's own fields check it."""


@extend_schema_field({"$ref": "#/components/schemas/ActionSchema"})
class ActionSchemaField(s.DictField):
    pass


@extend_schema_field({"type": ["string", "integer"]})
class ListingField(s.CharField):
    """An id that is all digits may be sent as a number."""

    json_types = (str, int)


class QueryTimeField(s.DateTimeField):
    """The + of an offset arrives as a space, when a row's time is pasted into a query."""

    def to_internal_value(self, value: Any) -> Any:
        return super().to_internal_value(re.sub(r"(T\S+) (?=\d)", r"\1+", value))


class GameField(s.ChoiceField):
    def __init__(self, **kwargs: Any) -> None:
        choices = format_lazy(_("Choose one of {games}."), games=", ".join(GAMES))
        super().__init__(list(GAMES), error_messages={"invalid_choice": choices}, **kwargs)


class SessionContentSerializer(s.Serializer[Any]):
    game = GameField()
    options = OptionsField(required=False)

    def get_fields(self) -> dict[str, Any]:
        listing_keys = {
            game.provider.listing_key: ListingField(
                required=False, help_text=f"The id of a listing of `{name}`."
            )
            for name, game in GAMES.items()
        }
        lists = {each.key: _ids(each) for game in GAMES.values() for each in game.provider.id_lists}
        return listing_keys | lists | super().get_fields()


def _ids(wanted: IdList) -> s.ListField:
    child: Any = s.CharField()
    for _level in range(wanted.depth - 1):
        child = s.ListField(child=child)
    return s.ListField(child=child, required=False, help_text=wanted.meaning)


class AgainSerializer(SessionContentSerializer):
    """Empty for the same content and options. Nothing is dealt, and the AI keeps its seats."""

    game = GameField(required=False)


class NewSessionSerializer(SessionContentSerializer):
    shuffle = s.BooleanField(required=False, help_text="False deals `roles` in seat order.")
    lobby = s.BooleanField(required=False, help_text="Wait for people to take seats. No deal yet.")
    ai_seats = s.ListField(
        child=s.CharField(), required=False, help_text="By default, a script's `player: ai` roles."
    )
    auto_host = s.BooleanField(required=False, help_text="Play with no DM.")
    pace = s.FloatField(
        required=False, min_value=0, max_value=30, help_text="Seconds before each AI move."
    )
    player_names = PlayerNamesField(
        required=False, help_text="By seat, or a list that fills the people's seats in order."
    )
    metadata = MetadataField(
        required=False, help_text="Your own strings. Given back in rows and webhooks, in no view."
    )

    def to_internal_value(self, data: Any) -> Any:
        # A table's row lists its people under this key, so it is a natural guess.
        if isinstance(data, dict) and isinstance(data.get("players"), list | dict):
            raise s.ValidationError({"players": [_("Send the players' names as player_names.")]})
        return super().to_internal_value(data)


def ignored_keys(body: Iterable[str], game: str) -> list[str]:
    """Those that opening a table did not read: unknown ones, and another game's content."""
    content = {
        name: {each.provider.listing_key, *(ids.key for ids in each.provider.id_lists)}
        for name, each in GAMES.items()
    }
    read = set(NewSessionSerializer().fields).difference(*content.values()) | content[game]
    return [key for key in body if key not in read]


class SeatTokenSerializer(s.Serializer[Any]):
    id = s.CharField()
    token = s.CharField()
    join_url = s.URLField(help_text="Opens the seat's page. As secret as the token.")


class DmTokenSerializer(s.Serializer[Any]):
    dm_token = s.CharField()


class StartedSessionSerializer(DmTokenSerializer):
    id = s.UUIDField()
    room_code = s.CharField()
    seats = SeatTokenSerializer(many=True, help_text="Empty for a lobby.")
    ignored_keys = s.ListField(child=s.CharField(), help_text="The body's keys that had no effect.")


class SessionFilterSerializer(s.Serializer[Any]):
    status = s.ChoiceField(Session.Status.values, required=False)
    game = GameField(required=False)
    listing = s.CharField(source="source", required=False, help_text="A board's or script's id.")
    evening = s.UUIDField(required=False)
    since = QueryTimeField(source="created_at__gte", required=False, help_text="Opened from then.")


class NarratingSerializer(s.Serializer[Any]):
    on = s.BooleanField()


class CallHeardSerializer(s.Serializer[Any]):
    number = s.IntegerField(min_value=0, help_text="From the view's `narration.call`.")


class MoveSerializer(s.Serializer[Any]):
    actionType = s.CharField(max_length=64)
    actionData = ActionDataField(required=False, allow_null=True)
    promptId = s.CharField(
        required=False, allow_null=True, help_text="Refuse the move if this prompt has passed."
    )
    seat = s.CharField(required=False, allow_null=True, help_text="The seat the DM answers for.")


class WaitSerializer(s.Serializer[Any]):
    wait = s.IntegerField(
        default=0,
        min_value=0,
        max_value=settings.LONG_POLL_SECONDS,
        help_text="With If-None-Match: how many seconds to wait for the view to change.",
    )


class PageSerializer(s.Serializer[Any]):
    after = s.IntegerField(default=0, min_value=0, help_text="How many lines to pass over.")
    limit = s.IntegerField(default=100, min_value=1, max_value=500)
    kind = s.CharField(required=False, help_text="Only the lines of this kind.")


ChoiceSerializer = make_serializer("Choice", value=s.CharField(), label=s.CharField())
FieldSerializer = make_serializer(
    "Field",
    name=s.CharField(),
    kind=s.ChoiceField(["seat", "seats", "choice", "choices", "text"]),
    label=s.CharField(allow_blank=True),
    choices=ChoiceSerializer(many=True),
    initial=s.CharField(allow_blank=True),
)
ActionSerializer = make_serializer(
    "Action",
    actionType=s.CharField(),
    label=s.CharField(),
    schema=ActionSchemaField(),
    fields=FieldSerializer(many=True),
    minor=s.BooleanField(help_text="A pass or other side road."),
    confirm=s.CharField(allow_blank=True, help_text="A question to ask before sending."),
)
LineSerializer = make_serializer(
    "Line",
    kind=s.CharField(),
    text=s.CharField(),
    data=s.DictField(),
    private=s.BooleanField(),
    undone=s.BooleanField(),
)
SeatSerializer = make_serializer(
    "Seat",
    id=s.CharField(),
    number=s.IntegerField(),
    label=s.CharField(),
    blurb=s.CharField(allow_blank=True),
    name=s.CharField(allow_blank=True),
    called=s.CharField(),
    taken=s.BooleanField(),
    ai=s.BooleanField(),
)


class LineupEntrySerializer(s.Serializer[Any]):
    id = s.CharField()
    name = s.CharField()
    count = s.IntegerField()
    side = s.CharField()
    rules = s.CharField(allow_blank=True)


class PromptSerializer(s.Serializer[Any]):
    id = s.CharField()
    title = s.CharField()
    hint = s.CharField(allow_blank=True)
    slot = s.CharField(allow_blank=True)
    actions = ActionSerializer(many=True)


class SeatPromptSerializer(PromptSerializer):
    seat = s.CharField()


class CaseResultSerializer(s.Serializer[Any]):
    id = s.CharField()
    accused = s.ListField(child=s.CharField(), help_text="Seats, or suspects who are no players.")
    caught = s.BooleanField()


class SeatScoreSerializer(s.Serializer[Any]):
    seat = s.CharField()
    points = s.IntegerField()


class ResultSerializer(s.Serializer[Any]):
    winner = s.CharField()
    reason = s.CharField()
    headline = s.CharField()
    winning_seats = s.ListField(child=s.CharField())
    awards = make_serializer(
        "Award", id=s.CharField(), label=s.CharField(), seats=s.ListField(child=s.CharField())
    )(many=True)
    cases = CaseResultSerializer(many=True, required=False)
    scores = SeatScoreSerializer(many=True, required=False)


PlayerSerializer = make_serializer(
    "SessionPlayer",
    id=s.CharField(help_text="The seat."),
    label=s.CharField(),
    name=s.CharField(allow_blank=True),
    ai=s.BooleanField(),
)


class SessionSummarySerializer(s.Serializer[Any]):
    id = s.UUIDField()
    room_code = s.CharField()
    game = s.ChoiceField(list(GAMES))
    title = s.CharField(allow_blank=True)
    listing = s.CharField(allow_blank=True)
    status = s.ChoiceField(Session.Status.values)
    auto_host = s.BooleanField()
    evening = s.UUIDField(allow_null=True, help_text="The first game, once it is played again.")
    number = s.IntegerField(help_text="This game's place in its evening.")
    created_at = s.DateTimeField()
    ended_at = s.DateTimeField(allow_null=True)
    players = PlayerSerializer(many=True, help_text="One for each seat, in order.")
    result = ResultSerializer(allow_null=True, help_text="As in the big screen's view.")
    metadata = MetadataField(required=False, help_text="Left out for a DM's token.")


class TimerSerializer(s.Serializer[Any]):
    seconds = s.IntegerField()
    deadline = s.DateTimeField(allow_null=True)
    paused_at = s.IntegerField(allow_null=True, help_text="Seconds left, while paused.")


ReportSerializer = make_serializer(
    "TalkReport",
    id=s.CharField(),
    rule=s.CharField(),
    rule_label=s.CharField(),
    severity=s.CharField(),
    seat=s.CharField(),
    statement=s.CharField(),
    source=s.CharField(allow_blank=True),
    message=s.CharField(),
    verdict=s.CharField(allow_blank=True, help_text="`kept`, or empty until the DM decides."),
)


class AuditorPanelSerializer(s.Serializer[Any]):
    reports = ReportSerializer(many=True)
    unread = s.IntegerField()
    table = s.DictField(allow_null=True, help_text="The game's own aids, for drawing the page.")


class DmPartSerializer(s.Serializer[Any]):
    version = s.IntegerField()
    paused = s.BooleanField()
    approve_lines = s.BooleanField()
    ai_tokens = s.IntegerField()
    ai_token_cap = s.IntegerField(allow_null=True)
    ai_trouble = s.CharField(allow_blank=True)
    ai_trouble_label = s.CharField(allow_blank=True)
    audit = AuditorPanelSerializer(allow_null=True)
    cue = s.ListField(child=s.CharField(), help_text="What to say now.")
    deck = ChoiceSerializer(many=True)
    waiting = SeatPromptSerializer(many=True, help_text="The moves that seats owe.")
    voices = SeatPromptSerializer(many=True, help_text="The extras of seats with no phone.")


class CallSerializer(s.Serializer[Any]):
    number = s.IntegerField()
    lines = s.ListField(child=s.CharField())
    heard = s.BooleanField()


class NarrationSerializer(s.Serializer[Any]):
    call = CallSerializer(allow_null=True, help_text="What the tablet says now. Null for a seat.")


class StandingSerializer(s.Serializer[Any]):
    name = s.CharField()
    ai = s.BooleanField()
    mine = s.BooleanField()
    rank = s.IntegerField()
    games = s.IntegerField()
    wins = s.IntegerField()
    points = s.IntegerField()


class EveningSerializer(s.Serializer[Any]):
    number = s.IntegerField(help_text="This game's place in the chain of games played again.")
    finished = s.IntegerField(help_text="How many games the scores count.")
    previous = s.UUIDField(allow_null=True)
    next = s.UUIDField(allow_null=True, help_text="The latest game, if this is not it.")
    scores = StandingSerializer(many=True)


class ViewSerializer(s.Serializer[Any]):
    id = s.UUIDField()
    room_code = s.CharField()
    game = s.ChoiceField(list(GAMES))
    title = s.CharField()
    viewer = s.ChoiceField(["dm", "seat", "screen"])
    seat = s.CharField(allow_null=True)
    status = s.ChoiceField(Session.Status.values)
    phase = s.CharField()
    phase_label = s.CharField()
    mood = s.CharField()
    result = ResultSerializer(allow_null=True)
    seats = SeatSerializer(many=True)
    auto_host = s.BooleanField()
    awaited = s.ListField(child=s.CharField(), help_text="The seats that have yet to send `READY`.")
    narration = NarrationSerializer(allow_null=True)
    can_narrate = s.BooleanField()
    evening = EveningSerializer()
    ai_kind = s.ChoiceField(["rules", "model"], allow_null=True)
    options = s.DictField()
    house_rules = s.ListField(child=s.CharField())
    lineup = LineupEntrySerializer(many=True, help_text="In the lobby, the deck's cards.")
    prompts = PromptSerializer(many=True, help_text="The moves that this viewer owes.")
    extras = PromptSerializer(many=True, help_text="Moves allowed but not owed.")
    timer = TimerSerializer(allow_null=True)
    table = s.DictField(allow_null=True, help_text="The game's own part.")
    log = LineSerializer(many=True, help_text="The latest lines.")
    recap = LineSerializer(many=True, allow_null=True)
    notes = s.CharField(required=False, allow_blank=True, help_text="A seat's own.")
    eyes_closed = s.BooleanField(
        required=False,
        help_text="For a seat: the narrator has not woken it, so a page must not show its prompts.",
    )
    dm = DmPartSerializer(required=False)


class LogPageSerializer(s.Serializer[Any]):
    count = s.IntegerField(help_text="How many lines there are in all.")
    results = LineSerializer(many=True)


class ProblemSerializer(s.Serializer[Any]):
    type = s.CharField()
    title = s.CharField()
    status = s.IntegerField()
    detail = s.CharField()


OptionChoiceSerializer = make_serializer("OptionChoice", value=s.JSONField(), label=s.CharField())
OptionSerializer = make_serializer(
    "Option",
    name=s.CharField(),
    label=s.CharField(),
    group=s.CharField(),
    value=s.JSONField(),
    schema=s.DictField(help_text="A JSON Schema of the legal values."),
    choices=OptionChoiceSerializer(many=True),
)


def describe_options(options: Options, engine: Engine[Any]) -> list[dict[str, object]]:
    kind = type(options)
    schemas = value_schemas(kind)
    return [
        {
            "name": info.alias,
            "label": word((about := kind.about(name)).label),
            "group": word(about.group),
            "value": getattr(options, name),
            "schema": schemas[info.alias or name],
            "choices": [{"value": v, "label": word(label)} for v, label in about.choices.items()],
        }
        for name, info in kind.model_fields.items()
        if engine.option_matters(name)
    ]


def value_schemas(kind: type[Options]) -> dict[str, dict[str, Any]]:
    """By JSON name. Without defaults, since role configs and boards have their own."""
    return {
        name: {key: value for key, value in schema.items() if key not in ("title", "default")}
        for name, schema in kind.model_json_schema()["properties"].items()
    }
