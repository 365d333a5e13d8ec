"""Each registered game's view and options as JSON Schema, read from its engine's own types."""

import dataclasses
import sys
from collections.abc import Mapping, Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from games.api.serializers import value_schemas
from games.registry import GAMES
from rules.engines.core.engine import Engine
from rules.engines.core.wording import Bilingual, Text, Who

Schema = dict[str, Any]

# What an engine calls the dataclass that it puts in `View.table`.
TABLE_NAMES = ("Table", "TableView")
SCALARS: dict[object, str] = {
    **dict.fromkeys((str, Text, Who, Bilingual), "string"),
    bool: "boolean",
    int: "integer",
    float: "number",
    NoneType: "null",
}


def add_games(result: Schema, **_hook: object) -> Schema:
    """A postprocessing hook. `View` becomes a choice among the games' own views."""
    components = result["components"]["schemas"]
    common, names = components["View"], {game: game.title() for game in GAMES}
    for game, name in names.items():
        engine = GAMES[game].engine
        options = value_schemas(engine.options_type)
        components[f"{name}Options"] = {
            "type": "object",
            "properties": options,
            "additionalProperties": False,
        }
        writer = SchemaWriter(name, components)
        tables = [writer.schema_of(table) for table in table_types(engine)]
        own = {
            "game": {"type": "string", "const": game},
            "options": _ref(f"{name}Options"),
            "table": {"anyOf": [*tables, {"type": "null"}], "description": "Null in the lobby."},
        }
        components[f"{name}View"] = common | {"properties": common["properties"] | own}
    views = {game: _ref(f"{name}View") for game, name in names.items()}
    mapping = {game: view["$ref"] for game, view in views.items()}
    components["View"] = {
        "oneOf": list(views.values()),
        "discriminator": {"propertyName": "game", "mapping": mapping},
    }
    components["GameOptions"] = {"anyOf": [_ref(f"{name}Options") for name in names.values()]}
    return result


def table_types(engine: type[Engine[Any]]) -> list[type]:
    """The dataclass of that name in the engine's package, and its subclasses."""
    package = engine.__module__.rpartition(".")[0]
    found = [
        value
        for name, module in sorted(sys.modules.copy().items())
        if name.startswith(f"{package}.")
        for value in vars(module).values()
        if isinstance(value, type) and value.__module__ == name and dataclasses.is_dataclass(value)
        if any(base.__name__ in TABLE_NAMES for base in value.__mro__)
    ]
    if not found:
        raise LookupError(f"{package} has no dataclass named {' or '.join(TABLE_NAMES)}")
    # Fullest first: a generated client takes the first that fits, and a base fits its subclasses.
    return sorted(found, key=lambda table: -len(dataclasses.fields(table)))


class SchemaWriter:
    """Describes what `to_json` makes of a type. Each dataclass is a component."""

    def __init__(self, prefix: str, components: dict[str, Schema]) -> None:
        self.prefix, self.components = prefix, components
        self.names: dict[type, str] = {}

    def schema_of(self, hint: Any) -> Schema:
        origin, arguments = get_origin(hint), get_args(hint)
        if hint in SCALARS:
            return {"type": SCALARS[hint]}
        if hint in (Any, object):
            return {}
        if origin in (Union, UnionType):
            return self._any_of(arguments)
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin is tuple and arguments[-1] is not Ellipsis:
            size, items = len(arguments), [self.schema_of(each) for each in arguments]
            return {"type": "array", "prefixItems": items, "minItems": size, "maxItems": size}
        if origin in (tuple, list, Sequence):
            return {"type": "array", "items": self.schema_of(arguments[0])}
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": self.schema_of(arguments[1])}
        if isinstance(hint, type) and issubclass(hint, Enum):
            return {"enum": [member.value for member in hint]}
        if isinstance(hint, type) and dataclasses.is_dataclass(hint):
            return _ref(self._component(hint))
        raise TypeError(f"A view cannot hold a {hint}")

    def _any_of(self, hints: Sequence[Any]) -> Schema:
        distinct: list[Schema] = []
        for schema in map(self.schema_of, hints):
            if schema not in distinct:
                distinct.append(schema)
        return {"anyOf": distinct} if len(distinct) > 1 else distinct[0]

    def _component(self, kind: type) -> str:
        if kind not in self.names:
            name = self.prefix + kind.__name__
            if name in self.components:
                name = self.prefix + kind.__module__.rpartition(".")[2].title() + kind.__name__
            # Named before its fields are read, since one of them may hold it again.
            self.names[kind], self.components[name] = name, {}
            hints = get_type_hints(kind)
            fields = {f.name: self.schema_of(hints[f.name]) for f in dataclasses.fields(kind)}
            self.components[name] = {"type": "object", "properties": fields, "required": [*fields]}
        return self.names[kind]


def _ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}
