"""The shapes of moves, and of views for the OpenAPI document."""

from rest_framework import serializers as s

from games.api.hosting_shapes import NewSessionSerializer as NewSessionSerializer
from games.api.hosting_shapes import SeatTokenSerializer as SeatTokenSerializer
from games.api.hosting_shapes import Shape as Shape
from games.api.hosting_shapes import StartedSessionSerializer as StartedSessionSerializer
from games.api.hosting_shapes import shape
from games.models import Session
from games.registry import GAMES


class MoveSerializer(Shape):
    actionType = s.CharField(max_length=64)
    actionData = s.DictField(required=False, allow_null=True)
    promptId = s.CharField(
        required=False, allow_null=True, help_text="Refuse the move if this prompt has passed."
    )
    seat = s.CharField(required=False, allow_null=True, help_text="The seat the DM answers for.")


class PageSerializer(Shape):
    after = s.IntegerField(default=0, min_value=0, help_text="How many lines to pass over.")
    limit = s.IntegerField(default=100, min_value=1, max_value=500)
    kind = s.CharField(required=False, help_text="Only the lines of this kind.")


ChoiceSerializer = shape("Choice", value=s.CharField(), label=s.CharField())
FieldSerializer = shape(
    "Field",
    name=s.CharField(),
    kind=s.ChoiceField(["seat", "seats", "choice", "choices", "text"]),
    label=s.CharField(allow_blank=True),
    choices=ChoiceSerializer(many=True),
    initial=s.CharField(allow_blank=True),
)
ActionSerializer = shape(
    "Action",
    actionType=s.CharField(),
    label=s.CharField(),
    schema=s.DictField(help_text="A JSON Schema of the legal `actionData`."),
    fields=FieldSerializer(many=True),
    minor=s.BooleanField(help_text="A pass or other side road."),
    confirm=s.CharField(allow_blank=True, help_text="A question to ask before sending."),
)
LineSerializer = shape(
    "Line",
    kind=s.CharField(),
    text=s.CharField(),
    data=s.DictField(),
    private=s.BooleanField(),
    undone=s.BooleanField(),
)
SeatSerializer = shape(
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


class PromptSerializer(Shape):
    id = s.CharField()
    title = s.CharField()
    hint = s.CharField(allow_blank=True)
    slot = s.CharField(allow_blank=True)
    actions = ActionSerializer(many=True)


class SeatPromptSerializer(PromptSerializer):
    seat = s.CharField()


class ResultSerializer(Shape):
    winner = s.CharField()
    reason = s.CharField()
    headline = s.CharField()
    winning_seats = s.ListField(child=s.CharField())


class TimerSerializer(Shape):
    seconds = s.IntegerField()
    deadline = s.DateTimeField(allow_null=True)
    paused_at = s.IntegerField(allow_null=True, help_text="Seconds left, while paused.")


ReportSerializer = shape(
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


class AuditorPanelSerializer(Shape):
    reports = ReportSerializer(many=True)
    unread = s.IntegerField()
    table = s.DictField(allow_null=True, help_text="The game's own aids, for drawing the page.")


class DmPartSerializer(Shape):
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


class CallSerializer(Shape):
    number = s.IntegerField()
    lines = s.ListField(child=s.CharField())
    heard = s.BooleanField()


class NarrationSerializer(Shape):
    call = CallSerializer(allow_null=True, help_text="What the tablet says now. Null for a seat.")


class StandingSerializer(Shape):
    name = s.CharField()
    ai = s.BooleanField()
    mine = s.BooleanField()
    rank = s.IntegerField()
    games = s.IntegerField()
    wins = s.IntegerField()
    points = s.IntegerField()


class EveningSerializer(Shape):
    number = s.IntegerField(help_text="This game's place in the chain of games played again.")
    finished = s.IntegerField(help_text="How many games the scores count.")
    previous = s.UUIDField(allow_null=True)
    next = s.UUIDField(allow_null=True, help_text="The latest game, if this is not it.")
    scores = StandingSerializer(many=True)


class ViewSerializer(Shape):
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


class LogPageSerializer(Shape):
    count = s.IntegerField(help_text="How many lines there are in all.")
    results = LineSerializer(many=True)


class ProblemSerializer(Shape):
    type = s.CharField()
    title = s.CharField()
    status = s.IntegerField()
    detail = s.CharField()
