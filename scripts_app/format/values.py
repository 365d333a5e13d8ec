"""A script document is plain JSON, in the shape and key order that its author gave it."""

import unicodedata
from typing import Any, TypeAlias

Document: TypeAlias = dict[str, Any]
# Keys and list indexes from the top of a document, such as ("roles", 0, "name").
KeyPath: TypeAlias = tuple[str | int, ...]


def is_empty(value: Any) -> bool:
    return value in (None, "", [], {})


def dotted(path: KeyPath) -> str:
    """A path for people, who count from 1."""
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in path)


def folded(word: str) -> str:
    """A keyword without the letter case, width or full stop that it was typed with."""
    return unicodedata.normalize("NFKC", word).casefold().strip().rstrip(".。")


def readable(value: Any) -> str:
    """Any value as text. An unquoted `a: b`, which YAML takes for a mapping, reads as typed."""
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case list():
            return "\n".join(readable(item).rstrip("\n") for item in value)
        case dict():
            return "\n".join(_readable_entry(key, item) for key, item in value.items())
    return str(value)


def _readable_entry(key: str, value: Any) -> str:
    gap = "\n" if isinstance(value, list | dict) else " "
    return f"{key}:{gap}{readable(value)}".rstrip()
