"""What audits refer to: games, factions, cards, layers and dimensions."""

from django.contrib import admin

from rules.admin.audits.base import TrackedAdmin
from rules.models.audits import Dimension, Layer
from rules.models.cards import Card, CardGame, Faction

NAMES = ["engine_id", "name_zh", "name_en"]


@admin.register(CardGame)
class CardGameAdmin(TrackedAdmin):
    fields = list_display = search_fields = NAMES


@admin.register(Faction)
class FactionAdmin(TrackedAdmin):
    fields = list_display = [*NAMES, "game"]
    search_fields = NAMES
    list_filter = ["game"]


@admin.register(Card)
class CardAdmin(TrackedAdmin):
    fields = [*NAMES, "game", "faction", "text_zh", "text_en"]
    list_display = [*NAMES, "faction", "game"]
    list_select_related = ["faction", "game"]
    search_fields = [*NAMES, "text_zh", "text_en"]
    list_filter = ["game", "faction"]


@admin.register(Layer)
class LayerAdmin(TrackedAdmin):
    fields = list_display = ["name", "name_en", "position"]


@admin.register(Dimension)
class DimensionAdmin(TrackedAdmin):
    fields = list_display = search_fields = ["code", "name_zh", "name_en"]
