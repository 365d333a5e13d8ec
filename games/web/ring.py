"""Where each seat goes in a ring of seats, as CSS."""

import math
from functools import lru_cache

# What a tablet has room for, either way up.
MOST_ACROSS, MOST_DOWN_A_SIDE = 6, 4


def grid(count: int) -> str:
    """The style of a ring whose seats each have a cell, and so cannot overlap."""
    columns, _top, side, _bottom = _shape(count)
    return f"--halves:{2 * columns};--rows:{side + 2}"


def cell(index: int, count: int) -> str:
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


def position(index: int, count: int) -> str:
    """Seats go clockwise from the top, evenly spaced round a rounded rectangle."""
    x, y = _ring()[round((index + 0.5) / count * len(_ring())) % len(_ring())]
    return f"--x:{x:.3f};--y:{y:.3f}"


@lru_cache(maxsize=1)
def _ring() -> list[tuple[float, float]]:
    """Points at equal steps along a superellipse, which leaves more room than a circle."""
    angles = (math.tau * step / 20_000 for step in range(20_000))
    points = [(0.0, -1.0)]
    for angle in angles:
        x, y = (math.copysign(abs(v) ** 0.5, v) for v in (math.sin(angle), -math.cos(angle)))
        while (gap := math.dist(points[-1], (x, y))) >= 0.01:
            last_x, last_y = points[-1]
            points.append((last_x + (x - last_x) * 0.01 / gap, last_y + (y - last_y) * 0.01 / gap))
    return points
