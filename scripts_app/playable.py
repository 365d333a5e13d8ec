"""Turn a document into the engine's script."""

from collections.abc import Mapping
from typing import Any, get_args

from pydantic import BaseModel

from rules.engines.jubensha.script import Aside, Script
from scripts_app.format.fields import (
    Field,
    Group,
    PictureName,
    PictureNames,
    RoleIds,
    Rows,
    SoundName,
    Texts,
    Visibility,
    Window,
)
from scripts_app.format.media import BOOK_PAGES
from scripts_app.format.rows import PHASES, RELATIONS
from scripts_app.format.schema import SCRIPT
from scripts_app.format.values import Document, is_empty, readable


def playable(document: Document, pictures: Mapping[str, str] | None = None) -> Script:
    """`pictures` maps file names to digests. A name that it lacks plays as no picture."""
    walk = _Walk(pictures or {})
    values = walk.group(SCRIPT, Script, document, "")
    for victim in (each["victim"] for each in (values["scene"], *values["cases"])):
        if victim["age"] == "0":  # The blank template's way of giving no age.
            victim["age"] = ""
    return Script.model_validate({**values, "asides": walk.asides})


def _is_blank(value: Any) -> bool:
    return all(map(_is_blank, value.values())) if isinstance(value, dict) else is_empty(value)


class _Walk:
    """Takes the values that the engine has a field for, and sets unknown keys aside for the DM."""

    def __init__(self, pictures: Mapping[str, str]) -> None:
        self.pictures = pictures
        self.asides: list[Aside] = []

    def set_aside(self, path: str, written: Any) -> None:
        if text := readable(written).rstrip():
            self.asides.append(Aside(path=path, text=text))

    def group(
        self, group: Group, model: type[BaseModel], written: Any, prefix: str
    ) -> dict[str, Any]:
        mapping, known = group.mapping(written), group.known(written)
        values: dict[str, Any] = {}
        for part in group.parts:
            name = part.key if part.key in model.model_fields else group.column(part, "")
            if name not in model.model_fields:
                continue
            wanted: Any = model.model_fields[name].annotation
            value, path = known.get(part.key), prefix + part.key
            if isinstance(part, Rows):
                values[name] = self.rows(part, get_args(wanted)[0], value, path)
            elif isinstance(part, Group):
                values[name] = self.group(part, wanted, value, f"{path}.")
            else:
                values[name] = self.field(part, value, path)
        for key, value in mapping.items():
            if key not in known:
                self.set_aside(prefix + key, value)
        return values

    def rows(self, rows: Rows, model: type[BaseModel], written: Any, path: str) -> list[Any]:
        kept = []
        for number, item in enumerate(rows.items(written), start=1):
            row_id = readable(rows.mapping(item).get("id")).strip()
            place = f"{path}.{row_id or number}" if isinstance(written, list) else path
            row = self.group(rows, model, item, f"{place}.")
            # Books are turned together, so a page whose picture is missing keeps its place.
            if _is_blank(row) and not (rows is BOOK_PAGES and item):
                continue
            if rows is RELATIONS and not (row["source"] and row["target"]):
                self.set_aside(place, item)  # A line needs two ends.
                continue
            if rows is PHASES:
                row["id"] = row["id"] or f"phase-{number}"
            kept.append(row)
        return kept

    def field(self, field: Field, written: Any, path: str) -> Any:
        if isinstance(field, PictureName | SoundName):
            return self.pictures.get(field.tidy(written), "")
        if isinstance(field, PictureNames):
            return [self.pictures[name] for name in field.tidy(written) if name in self.pictures]
        if isinstance(field, RoleIds) or not isinstance(field, Texts):
            return field.tidy(written)
        texts = []
        for number, item in enumerate(field.items(written), start=1):
            has_own_keys = isinstance(item, dict) and len(item) > 1
            if has_own_keys and field.audience is Visibility.EVERYONE:
                self.set_aside(f"{path}.{number}", item)
            else:
                texts.append(readable(item))
        if isinstance(field, Window) and any(texts):
            return texts
        return [text for text in texts if text.strip()]
