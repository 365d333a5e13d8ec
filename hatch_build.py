"""Put the templates and compiled translations in a build, with no need of gettext's programs."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteFiles(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for catalog in Path(self.root, "config", "locale").rglob("*.po"):
            with catalog.open("rb") as source, catalog.with_suffix(".mo").open("wb") as compiled:
                write_mo(compiled, read_po(source))
        if self.target_name == "wheel" and version != "editable":
            # Inside a package, so that an install adds no top-level "templates" folder.
            build_data["force_include"]["templates"] = "config/templates"
