"""What can be played, with no spoilers."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.permissions import CanHost
from games.api.serializers import OptionSerializer, describe_options, make_serializer
from games.reads import listings
from games.registry import GAMES, GameType
from rules.common.api.permissions import RouteScope
from rules.common.api.validation import validated
from rules.common.api.views import BaseView, Pages, paginated
from rules.common.providers import STYLES, Listing
from rules.common.translation import to_json, word

GAME = OpenApiParameter("game", str, "path", enum=list(GAMES))

PlaceSerializer = make_serializer(
    "Place", id=s.CharField(), label=s.CharField(), blurb=s.CharField(), for_ai=s.BooleanField()
)


class HostedGameSerializer(s.Serializer[Any]):
    id = s.ChoiceField(list(GAMES))
    name = s.CharField()
    listing_key = s.CharField(help_text="The key of `POST sessions/` that takes a listing's id.")
    first_to_try = s.CharField(allow_null=True, help_text="A listing that suits a newcomer.")


class ListingSerializer(s.Serializer[Any]):
    id = s.CharField()
    title = s.CharField()
    seats = s.IntegerField()
    summary = s.CharField(allow_blank=True)
    tags = s.ListField(child=s.CharField())
    minutes = s.IntegerField(allow_null=True)
    cover = s.CharField(allow_blank=True, help_text="A digest, if `cover/` has a picture.")
    style = s.CharField(allow_blank=True, help_text="`club` or `casual`")  # type: ignore[assignment]
    last_hosted = s.DateTimeField(
        allow_null=True, help_text="When you last opened a table with it."
    )


class ListingInFullSerializer(ListingSerializer):
    places = PlaceSerializer(many=True)
    options = OptionSerializer(many=True, help_text="With the values that a new table starts at.")


class ListingFilterSerializer(s.Serializer[Any]):
    search = s.CharField(
        required=False,
        allow_blank=True,
        max_length=listings.LONGEST_SEARCH,
        help_text="Words that must each be in the title, summary or tags, in either language.",
    )
    seats = s.IntegerField(required=False)
    style = s.ChoiceField(list(STYLES), required=False)  # type: ignore[assignment]
    recent_first = s.BooleanField(default=False, help_text="Order by `last_hosted`, latest first.")


class HostView(BaseView):
    scope = RouteScope.HOST
    permission_classes = [CanHost]
    pagination_class = Pages


class GamesView(HostView):
    @extend_schema(summary="List the games", responses={200: HostedGameSerializer(many=True)})
    def get(self, request: Request) -> Response:
        games = [
            {
                "id": name,
                "name": word(game.engine.name),
                "listing_key": game.provider.listing_key,
                "first_to_try": game.provider.first_to_try(),
            }
            for name, game in GAMES.items()
        ]
        return paginated(request, games, HostedGameSerializer)


class ListingsView(HostView):
    @extend_schema(
        operation_id="games_listings_list",
        summary="List a game's boards, published scripts or the like",
        parameters=[GAME, ListingFilterSerializer],
        responses={200: ListingSerializer(many=True)},
    )
    def get(self, request: Request, game: str) -> Response:
        asked = validated(ListingFilterSerializer, request.query_params.dict())
        is_recent_first = asked.pop("recent_first")
        found = listings.matching(_game(game).provider.listings(), **asked)
        hosted = listings.last_hosted(request.user.pk or 0, game)
        if is_recent_first:
            found = listings.recent_first(found, hosted)
        return paginated(request, [_described(each, hosted) for each in found], ListingSerializer)


class OneListingView(HostView):
    @extend_schema(
        summary="A listing, with its seats and options",
        parameters=[GAME],
        responses={200: ListingInFullSerializer},
    )
    def get(self, request: Request, game: str, id: str) -> Response:
        provider, kind = _game(game).provider, _game(game).engine
        listing = next((each for each in provider.listings() if each.id == id), None)
        if listing is None:
            raise NotFound(_("There is nothing to play with that id"))
        content = provider.freeze({provider.listing_key: id}).content
        engine, options = kind(content), kind.options_type.read(content["options"])
        more = {
            "places": to_json(list(engine.places())),
            "options": describe_options(options, engine),
        }
        hosted = listings.last_hosted(request.user.pk or 0, game)
        return Response(_described(listing, hosted) | more)


class CoverView(HostView):
    @extend_schema(
        summary="A listing's cover", parameters=[GAME], responses={(200, "image/*"): bytes}
    )
    def get(self, request: Request, game: str, id: str) -> HttpResponse:
        provider = _game(game).provider
        cover = next((each.cover for each in provider.listings() if each.id == id), "")
        found = provider.picture(cover)
        if found is None:
            raise NotFound(_("There is no such picture"))
        return HttpResponse(*found)


def _described(listing: Listing, hosted: Mapping[str, datetime]) -> dict[str, Any]:
    return dict(ListingSerializer({**to_json(listing), "last_hosted": hosted.get(listing.id)}).data)


def _game(name: str) -> GameType:
    if name not in GAMES:
        raise NotFound(_("There is nothing to play with that id"))
    return GAMES[name]
