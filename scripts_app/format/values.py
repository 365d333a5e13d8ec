"""A script document is plain JSON, in the shape and key order that its author gave it."""

import re
from typing import Any, TypeAlias

from rules.text.normalising import caseless

Document: TypeAlias = dict[str, Any]
# Keys and list indexes from the top of a document, such as ("roles", 0, "name").
KeyPath: TypeAlias = tuple[str | int, ...]

# JSON has no dates, and would drop the last digit of 1.50. Under an unknown key, such a value
# is held as {"$unquoted": "1.50"}, and goes back into a file as it was typed.
UNQUOTED = "$unquoted"
NUMBER_OR_DATE = re.compile(
    r"[-+]?((0|[1-9][0-9_]*)(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?|[-+]?\.(inf|Inf|INF)"
    r"|0x[0-9a-fA-F]+|0o[0-7]+"
    r"|[0-9]{4}-[0-9]{2}-[0-9]{2}"
    r"([Tt ][0-9]{1,2}:[0-9]{2}:[0-9]{2}(\.[0-9]+)?( ?(Z|[-+][0-9]{1,2}(:[0-9]{2})?))?)?"
)


def unquoted_text(value: Any) -> str | None:
    text = value.get(UNQUOTED) if isinstance(value, dict) and len(value) == 1 else None
    return text if isinstance(text, str) and NUMBER_OR_DATE.fullmatch(text) else None


def is_empty(value: Any) -> bool:
    return value in (None, "", [], {})


def dotted(path: KeyPath) -> str:
    """A path for people, who count from 1."""
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in path)


def folded(word: str) -> str:
    """A keyword without the letter case, width or full stop that it was typed with."""
    return caseless(word).strip().rstrip(".。")


def key_spelling(key: str) -> str:
    """`Time Window` and `time-window` as the format spells a key. None of its keys is long."""
    return folded(key[:64]).replace("-", "_").replace(" ", "_")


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
            entries = (_readable_entry(key, item) for key, item in value.items())
            return unquoted_text(value) or "\n".join(entries)
    return str(value)


def _readable_entry(key: str, value: Any) -> str:
    gap = "\n" if isinstance(value, list | dict) and not unquoted_text(value) else " "
    return f"{key}:{gap}{readable(value)}".rstrip()
