"""The routes of the cards and the open lists that audits refer to."""

from rules.api.audits import serializers as shapes
from rules.api.audits.base import Filtered, filters_on
from rules.models.audits import Dimension, Layer
from rules.models.cards import Card, CardGame, Faction


class CardGames(Filtered):
    """The card games that audits are about."""

    queryset = CardGame.objects.all()
    serializer_class = shapes.CardGameSerializer
    filters = filters_on("engine_id")
    search_fields = ["engine_id", "name_zh", "name_en"]


class Factions(Filtered):
    """A card game's factions."""

    queryset = Faction.objects.all()
    serializer_class = shapes.CardFactionSerializer
    filters = filters_on("game", "engine_id")
    search_fields = CardGames.search_fields


class Cards(Filtered):
    """Cards, with their names and texts in both languages."""

    queryset = Card.objects.all()
    serializer_class = shapes.GameCardSerializer
    filters = filters_on("game", "faction", "engine_id")
    search_fields = [*CardGames.search_fields, "text_zh", "text_en"]


class Layers(Filtered):
    """The open list of layers."""

    queryset = Layer.objects.all()
    serializer_class = shapes.AuditLayerSerializer
    search_fields = ["name", "name_en"]


class Dimensions(Filtered):
    """The open list of dimensions."""

    queryset = Dimension.objects.all()
    serializer_class = shapes.AuditDimensionSerializer
    search_fields = ["code", "name_zh", "name_en"]
