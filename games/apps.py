from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Tables")

    def import_models(self) -> None:
        super().import_models()
        import_module("games.seasons.models")
        import_module("games.webhooks.models")

    def ready(self) -> None:
        import_module("games.studio.signals")
