"""JSON as the events of a YAML parser, so that it meets the same limits and checks."""

import json
from collections.abc import Iterator
from typing import Any

import yaml


class _Number(str):
    """Kept as typed until its field is known."""


class _Entries(list[tuple[str, Any]]):
    """An object's members, with any repeated key still there to be reported."""


def json_events(text: str) -> Iterator[yaml.Event]:
    """Raises JSONDecodeError or RecursionError."""
    return _events(
        json.loads(
            text,
            object_pairs_hook=_Entries,
            parse_int=_Number,
            parse_float=_Number,
            parse_constant=_Number,
        )
    )


def _events(value: Any) -> Iterator[yaml.Event]:
    if isinstance(value, _Entries):
        yield yaml.MappingStartEvent(None, None, True)
        for key, item in value:
            yield from _events(key)
            yield from _events(item)
        yield yaml.MappingEndEvent()
    elif isinstance(value, list):
        yield yaml.SequenceStartEvent(None, None, True)
        for item in value:
            yield from _events(item)
        yield yaml.SequenceEndEvent()
    else:
        text = str(value) if isinstance(value, str) else json.dumps(value)
        style = '"' if type(value) is str else None
        yield yaml.ScalarEvent(None, None, (True, True), text, style=style)
