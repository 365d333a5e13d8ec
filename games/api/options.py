"""A game's options, described well enough to build a form from."""

from typing import Any

from rest_framework import serializers as s

from games.api.serializers import Shape, shape
from rules.common.translation import word
from rules.engines.core.engine import Engine
from rules.engines.core.options import Options

OptionChoiceSerializer = shape("OptionChoice", value=s.JSONField(), label=s.CharField())
OptionSerializer: type[Shape] = shape(
    "Option",
    name=s.CharField(),
    label=s.CharField(),
    group=s.CharField(),
    value=s.JSONField(),
    schema=s.DictField(help_text="A JSON Schema of the legal values."),
    choices=OptionChoiceSerializer(many=True),
)


def described(options: Options, engine: Engine[Any]) -> list[dict[str, object]]:
    kind = type(options)
    schemas = value_schemas(kind)
    return [
        {
            "name": info.alias,
            "label": word((about := kind.about(name)).label),
            "group": word(about.group),
            "value": getattr(options, name),
            "schema": schemas[info.alias or name],
            "choices": [{"value": v, "label": word(label)} for v, label in about.choices.items()],
        }
        for name, info in kind.model_fields.items()
        if engine.option_matters(name)
    ]


def value_schemas(kind: type[Options]) -> dict[str, dict[str, Any]]:
    """By JSON name. Without defaults, since role configs and boards have their own."""
    return {
        name: {key: value for key, value in schema.items() if key not in ("title", "default")}
        for name, schema in kind.model_json_schema()["properties"].items()
    }
