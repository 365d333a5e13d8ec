"""Tags and filters for drawing the people at a table."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from django import template

register = template.Library()

Json = Mapping[str, Any]
MARKS = Path(__file__).parents[1] / "static" / "games" / "marks.json"
# What a tablet has room for, either way up.
MOST_ACROSS, MOST_DOWN_A_SIDE = 6, 4


@register.simple_tag
def ring_grid(count: int) -> str:
    """The style of a ring whose seats each have a cell, and so cannot overlap."""
    columns, _top, side, _bottom = _shape(count)
    return f"--halves:{2 * columns};--rows:{side + 2}"


@register.simple_tag
def ring_cell(index: int, count: int) -> str:
    """Clockwise from the top. A seat is two half columns wide, so that any row can be centred."""
    columns, top, side, bottom = _shape(count)
    cells = [
        *((1, columns - top + 1 + 2 * step) for step in range(top)),
        *((2 + step, 2 * columns - 1) for step in range(side)),
        *((side + 2, columns + bottom - 1 - 2 * step) for step in range(bottom)),
        *((side + 1 - step, 1) for step in range(side)),
    ]
    row, half = cells[(index + top // 2) % count]
    return f"grid-area:{row}/{half}/auto/span 2"


def _shape(count: int) -> tuple[int, int, int, int]:
    """Columns, then the seats along the top, each side and the bottom."""
    side = min(count // 4, MOST_DOWN_A_SIDE)
    top = (count - 2 * side) // 2
    bottom = count - 2 * side - top
    return max(bottom, min(bottom + 2, MOST_ACROSS)), top, side, bottom


@register.filter
def to_anyone_without_a_phone(signals: Iterable[Json], seats: Iterable[Json]) -> list[Json]:
    without = {seat["id"] for seat in seats if not (seat["taken"] or seat["ai"])}
    return [signal for signal in signals if without.intersection(signal["to"])]


@register.filter
def drawing(role_id: str) -> str:
    """A role's mark as an SVG path, if it has one. Inlined, since a fetch would tell the role."""
    return _marks().get(role_id, "")


@cache
def _marks() -> dict[str, str]:
    marks: dict[str, str] = json.loads(MARKS.read_bytes())
    return marks
