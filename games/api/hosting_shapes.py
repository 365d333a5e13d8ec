"""The bodies and query strings of the routes that set a table up."""

from typing import Any

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from games.models import Session
from games.registry import GAMES
from rules.common.providers import IdList
from rules.common.translation import word
from rules.engines.core.wording import Bilingual

Shape = s.Serializer[Any]
GAME_OPTIONS = {"$ref": "#/components/schemas/GameOptions"}


def shape(name: str, /, **fields: Any) -> type[Shape]:
    """For shapes with a field, such as `label` or `data`, that a Serializer has as an attribute."""
    return type(f"{name}Serializer", (s.Serializer,), fields)


@extend_schema_field(GAME_OPTIONS)
class OptionsField(s.DictField):
    """The game's own engine checks them."""


@extend_schema_field({"type": ["string", "integer"]})
class ListingField(s.CharField):
    """An id that is all digits may be sent as a number."""

    json_types = (str, int)


class GameField(s.ChoiceField):
    def __init__(self, **kwargs: Any) -> None:
        choices = format_lazy(_("Choose one of {games}."), games=", ".join(GAMES))
        super().__init__(list(GAMES), error_messages={"invalid_choice": choices}, **kwargs)


class SessionContentSerializer(Shape):
    game = GameField()
    options = OptionsField(required=False)

    def get_fields(self) -> dict[str, Any]:
        listing_keys = {
            game.shelf.listing_key: ListingField(
                required=False, help_text=f"The id of a listing of `{name}`."
            )
            for name, game in GAMES.items()
        }
        lists = {each.key: _ids(each) for game in GAMES.values() for each in game.shelf.id_lists}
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


class SeatTokenSerializer(Shape):
    id = s.CharField()
    token = s.CharField()
    join_url = s.URLField(help_text="Opens the seat's page. As secret as the token.")


class DmTokenSerializer(Shape):
    dm_token = s.CharField()


class StartedSessionSerializer(DmTokenSerializer):
    id = s.UUIDField()
    room_code = s.CharField()
    seats = SeatTokenSerializer(many=True, help_text="Empty for a lobby.")


class SessionFilterSerializer(Shape):
    status = s.ChoiceField(Session.Status.values, required=False)
    game = GameField(required=False)
    listing = s.CharField(source="source", required=False, help_text="A board's or script's id.")
    evening = s.UUIDField(required=False)
    since = s.DateTimeField(source="created_at__gte", required=False, help_text="Opened from then.")


class SessionSummarySerializer(Shape):
    id = s.UUIDField()
    room_code = s.CharField()
    game = s.ChoiceField(list(GAMES))
    title = s.SerializerMethodField()
    listing = s.CharField(source="source", allow_blank=True)
    status = s.ChoiceField(Session.Status.values)
    auto_host = s.BooleanField()
    evening = s.UUIDField(allow_null=True, help_text="The first game, once it is played again.")
    number = s.IntegerField(help_text="This game's place in its evening.")
    created_at = s.DateTimeField()

    def get_title(self, session: Session) -> str:
        return word(Bilingual(session.title_zh, session.title_en))


class NarratingSerializer(Shape):
    on = s.BooleanField()


class CallHeardSerializer(Shape):
    number = s.IntegerField(min_value=0, help_text="From the view's `narration.call`.")
