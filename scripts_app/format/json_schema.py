"""The format as a JSON Schema: what a document may hold once the importer has read it."""

from typing import Any, TypeAlias

from django.utils import translation

from scripts_app.format import fields
from scripts_app.format.fields import Field, Group, Rows
from scripts_app.format.schema import SCRIPT

Schema: TypeAlias = dict[str, Any]

VERSION = "1.1"
BLANK = {"$ref": "#/$defs/blank"}
TEXT = {"type": "string"}
WHOLE_NUMBER = {"type": "integer", "minimum": 0, "maximum": 999_999_999}
# An unquoted `a: b`.
PAIR = {"type": "object", "maxProperties": 1}


def json_schema() -> Schema:
    with translation.override("en"):
        return {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "$id": f"urn:tableside:script:{VERSION}",
            "title": f"Jubensha script, format {VERSION}",
            "description": "Keys not listed here are kept, and shown to the DM alone.",
            **_mapping(SCRIPT, ""),
            "anyOf": [{"required": ["meta"]}, {"required": ["roles"]}],
            "$defs": {"blank": {"enum": [None, "", [], {}]}},
        }


def _mapping(group: Group, path: str) -> Schema:
    parts = {part.key: _part(part, f"{path}.{part.key}".lstrip(".")) for part in group.parts}
    return {"type": "object", "properties": parts}


def _part(part: Field | Group, path: str) -> Schema:
    schema: Schema = {"title": str(part.label)}
    if isinstance(part, Field):
        schema |= {"description": str(part.help)} if part.help else {}
        schema["x-seen-by"] = part.audience.name.lower()
    if isinstance(part, fields.Keyword):
        schema["examples"] = list(part.choices)
    return schema | {"anyOf": [*_shapes(part, path), BLANK]}


def _shapes(part: Field | Group, path: str) -> list[Schema]:
    if isinstance(part, Field):
        return _field_shapes(part)
    main = part.part(part.main)
    # A bare value stands for the main key. A mapping is always read as the whole.
    bare = [
        shape
        for shape in (_shapes(main, f"{path}.{part.main}") if main else [])
        if not _is_mapping(shape)
    ]
    if not isinstance(part, Rows):
        return [_mapping(part, path), *bare]
    one = {**_mapping(part, path), "$anchor": path}
    alone = [{"$ref": f"#{path}"}, *([TEXT] if main else [])]
    return [_list_of(one, *bare), *alone]


def _field_shapes(field: Field) -> list[Schema]:
    match field:
        case fields.Number():
            return [WHOLE_NUMBER]
        case fields.Flag():
            return [{"type": "boolean"}]
        case fields.Age():
            return [WHOLE_NUMBER, TEXT]
        case fields.Range():
            return [_list_of(WHOLE_NUMBER, TEXT), WHOLE_NUMBER, TEXT]
        case fields.RoleIds() | fields.PictureNames():
            return [TEXT, _list_of(TEXT)]
        case fields.Texts():
            return [{"type": "array"}, TEXT, {"type": "object"}]
        case fields.Prose() if field.takes(dict):
            return [TEXT, {"type": "array"}, {"type": "object"}]
        case fields.Prose():
            return [TEXT, _list_of(TEXT, PAIR)]
    return [TEXT]


def _list_of(*shapes: Schema) -> Schema:
    return {"type": "array", "items": {"anyOf": [*shapes, BLANK]}}


def _is_mapping(shape: Schema) -> bool:
    return shape.get("type") == "object" or "$ref" in shape
