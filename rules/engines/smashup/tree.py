"""What every part of an effect is made of, and how a tree of them is walked and stored.

Stored games hold trees, so the names of nodes, fields and words, and each field's default, are
fixed once released. A new field needs a default, which also keeps old fingerprints true.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

_NODES: dict[str, type["Node"]] = {}
_WORDS: dict[str, type["Word"]] = {}


@dataclass(frozen=True)
class Node:
    def __init_subclass__(cls) -> None:
        _NODES[cls.__name__] = cls


class Word(StrEnum):
    """A leaf with a fixed meaning, such as "you" or "here"."""

    def __init_subclass__(cls) -> None:
        _WORDS[cls.__name__] = cls


def walk(part: object) -> Iterator[Node | Word]:
    """Every node and word in a tree or a tuple of trees, parents first. Defaults are included."""
    if isinstance(part, Node | Word):
        yield part
    if isinstance(part, Node):
        part = tuple(getattr(part, field.name) for field in fields(part))
    if isinstance(part, tuple):
        for child in part:
            yield from walk(child)


def encode(part: object) -> Any:
    """A tree as plain JSON, less the fields that hold their defaults."""
    if isinstance(part, Word):
        return {"word": type(part).__name__, "value": part.value}
    if isinstance(part, tuple):
        return [encode(child) for child in part]
    if isinstance(part, Node):
        values = ((field, getattr(part, field.name)) for field in fields(part))
        given = {field.name: encode(value) for field, value in values if value != field.default}
        return {"node": type(part).__name__, **given}
    return part


def decode(stored: Any) -> Any:
    if isinstance(stored, list):
        return tuple(decode(child) for child in stored)
    if not isinstance(stored, dict):
        return stored
    if "word" in stored:
        return _WORDS[stored["word"]](stored["value"])
    given = {name: decode(value) for name, value in stored.items() if name != "node"}
    return _NODES[stored["node"]](**given)
