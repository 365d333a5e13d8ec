"""Boxes of text and curved lines."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from rules.engines.jubensha.graph.lettering import ems

Point: TypeAlias = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Row:
    """A line of text, by its centre."""

    text: str
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Box:
    x: int
    y: int
    width: int
    height: int
    rows: tuple[Row, ...]

    def holds(self, point: Point, margin: int = 0) -> bool:
        return (
            self.x - margin <= point[0] <= self.x + self.width + margin
            and self.y - margin <= point[1] <= self.y + self.height + margin
        )

    def touches(self, other: "Box", margin: int = 3) -> bool:
        return (
            self.x - margin < other.x + other.width
            and other.x - margin < self.x + self.width
            and self.y - margin < other.y + other.height
            and other.y - margin < self.y + self.height
        )


@dataclass(frozen=True, slots=True)
class Curve:
    start: Point
    control: Point
    end: Point

    def at(self, t: float) -> Point:
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
        x, y = (a * self.start[i] + b * self.control[i] + c * self.end[i] for i in (0, 1))
        return x, y

    def trace(self) -> list[Point]:
        return [self.at(step / 40) for step in range(41)]

    def path(self) -> str:
        return "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(
            *self.start, *self.control, *self.end
        )


def text_box(lines: Sequence[str], centre: Point, size: int, padding: int) -> Box:
    leading = size + 3
    width = math.ceil(max(map(ems, lines), default=1) * size) + 2 * padding + 2
    height = len(lines) * leading + 2 * padding
    left, top = round(centre[0] - width / 2), round(centre[1] - height / 2)
    first = top + padding + leading // 2
    rows = tuple(Row(line, round(centre[0]), first + i * leading) for i, line in enumerate(lines))
    return Box(left, top, width, height, rows)
