"""A move's `actionData`, and an action's `schema` of it, for the OpenAPI document.

Which keys a move takes depends on the moment, so only the shapes of their values can be stated.
"""

from typing import Any

STRING = {"type": "string"}
STRINGS = {"type": "array", "items": STRING}
COUNT = {"type": "integer"}
# Named so that a generated client has a field for each of the commonest keys.
STRING_KEYS = ("targetId", "seatId", "text", "clueId", "place", "to", "choice")
LIST_KEYS = ("targetIds", "seatIds", "goalsMet", "choices")

COMPONENTS = {
    "ActionData": {
        "type": "object",
        "description": "The keys that the action's `schema` lists, which may be others than these.",
        "properties": dict.fromkeys(STRING_KEYS, STRING) | dict.fromkeys(LIST_KEYS, STRINGS),
        "additionalProperties": {"oneOf": [STRING, STRINGS]},
    },
    "ActionSchema": {
        "type": "object",
        "description": "A JSON Schema of the legal `actionData`.",
        "properties": {
            "type": {"type": "string", "const": "object"},
            "properties": {
                "type": "object",
                "additionalProperties": {"$ref": "#/components/schemas/ActionValueSchema"},
            },
            "required": STRINGS,
        },
        "required": ["type", "properties", "required"],
        # Its own key of this name is not listed: openapi-python-client has a field called that.
        "additionalProperties": True,
    },
    "ActionValueSchema": {
        "type": "object",
        "description": "One of `enum`, a list of those in `items.enum`, or else free text.",
        "properties": {
            "type": {"type": "string", "enum": ["string", "array"]},
            "enum": STRINGS,
            "minLength": COUNT,
            "maxLength": COUNT,
            "items": {
                "type": "object",
                "properties": {"type": {"type": "string", "const": "string"}, "enum": STRINGS},
                "required": ["type", "enum"],
            },
            "minItems": COUNT,
            "maxItems": COUNT,
            "uniqueItems": {"type": "boolean"},
        },
        "required": ["type"],
    },
}


def add_moves(result: dict[str, Any], **_hook: object) -> dict[str, Any]:
    """A postprocessing hook."""
    result["components"]["schemas"] |= COMPONENTS
    return result
