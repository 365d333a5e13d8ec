from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ScriptsConfig(AppConfig):
    name = "scripts_app"
    verbose_name = _("Jubensha")

    def import_models(self) -> None:
        super().import_models()
        import_module("scripts_app.uploads.models")
