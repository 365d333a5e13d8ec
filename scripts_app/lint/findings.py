"""What the checker reports."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from scripts_app.format.values import KeyPath
from scripts_app.lint.spots import Spot

Severity: TypeAlias = Literal["error", "warning", "note"]


@dataclass(frozen=True, slots=True)
class Finding:
    rule: str
    severity: Severity
    message: str
    path: KeyPath
    # The place by ids or content, not by position, so that a waiver survives reordering.
    anchor: str
    waivable: bool = True


def unplayable(rule: str, spot: Spot, message: str, **values: object) -> Finding:
    return Finding(rule, "error", message % values, spot.path, spot.anchor, waivable=False)


def error(rule: str, spot: Spot, message: str, **values: object) -> Finding:
    return Finding(rule, "error", message % values, spot.path, spot.anchor)


def warning(rule: str, spot: Spot, message: str, **values: object) -> Finding:
    return Finding(rule, "warning", message % values, spot.path, spot.anchor)


def excerpt(text: str, limit: int = 60) -> str:
    """An author's words, short enough to quote in a message."""
    words = " ".join(text.replace("**", "").split()).rstrip("。")
    return words if len(words) <= limit else words[: limit - 1].rstrip() + "…"
