"""Lay out the relation graph, at one unit to a pixel on a 360 px phone, with no font at hand."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

# Latin words stay whole, and closing punctuation stays with what it follows.
_PIECES = re.compile(r"(?:[!-~À-ɏ]+|\S)[，。、；：！？）」』”]*\s*")


def ems(text: str) -> float:
    """A generous estimate of the width, in multiples of the font size."""
    return sum(map(_em, text))


def wrap(text: str, width: float) -> tuple[str, ...]:
    """Lines of at most `width` ems. Only a word that is wider than a line is broken."""
    lines = [""]
    for piece in _PIECES.findall(" ".join(text.split())):
        for bit in [piece] if ems(piece.rstrip()) <= width else piece:
            if ems((lines[-1] + bit).rstrip()) > width:
                lines.append("")
            lines[-1] += bit
    return tuple(line.strip() for line in lines if line.strip())


def wrap_evenly(text: str, width: float) -> tuple[str, ...]:
    """As few lines as `wrap` gives, with no stray character left alone on the last."""
    lines = wrap(text, width)
    even = wrap(text, min(width, ems(text) / max(len(lines), 1) + 0.9))
    return even if len(even) == len(lines) and not text.isascii() else lines


def _em(char: str) -> float:
    if unicodedata.east_asian_width(char) in "WFA" or char in "MWmw@":
        return 1
    if char in " .,'!:;fijlrtI":
        return 0.4
    return 0.75 if char.isupper() else 0.62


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


WIDTH = 328
NAME_SIZE = 14
LABEL_SIZE = 12
# More than this cannot be read on a phone; the rest is listed in words.
MOST_PEOPLE = 14
MOST_LINES = 30

_NAME_EMS = 5
# A phone has no width to spare, so a crowded picture grows taller.
_STRETCHES = (1, 1.3, 1.6)
_BENDS = (0, 40, -40, 80, -80, 130, -130, 190, -190)
_LABEL_EMS = (7, 5, 4)
_LABEL_SPOTS = (0.5, 0.58, 0.42, 0.66, 0.34, 0.74, 0.26)


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    # "role", "victim" or "other".
    kind: str
    seat: str = ""


@dataclass(frozen=True, slots=True)
class Tie:
    source: str
    target: str
    label: str


@dataclass(frozen=True, slots=True)
class Node:
    person: Person
    box: Box


@dataclass(frozen=True, slots=True)
class Edge:
    source: str
    target: str
    # SVG path data.
    path: str
    label: Box | None


@dataclass(frozen=True, slots=True)
class Graph:
    width: int
    height: int
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
    # Relations whose label found no room in the picture.
    footnotes: tuple[Tie, ...]


@lru_cache(maxsize=64)
def lay_out(people: tuple[Person, ...], relations: tuple[Tie, ...]) -> Graph:
    """`people` have different names, which the relations use."""
    graph = _draw(people, relations, _STRETCHES[0])
    for stretch in _STRETCHES[1:]:
        if graph.footnotes:
            taller = _draw(people, relations, stretch)
            graph = min(graph, taller, key=lambda drawing: len(drawing.footnotes))
    return graph


def _draw(people: Sequence[Person], relations: Sequence[Tie], stretch: float) -> Graph:
    drawn = {person.name: person for person in people[:MOST_PEOPLE]}
    ties, footnotes = _merge(relations, list(drawn))
    centres, height = _centres(list(drawn), ties, stretch)
    boxes = {name: _name_box(name, centres[name]) for name in drawn}
    curves = [_route(tie, centres, boxes, height) for tie in ties]
    traces = [curve.trace() for curve in curves]
    taken = list(boxes.values())
    labels: dict[int, Box | None] = {}
    # Short lines have the fewest places for a label, so they choose first.
    for i in sorted(range(len(ties)), key=lambda i: math.dist(curves[i].start, curves[i].end)):
        others = [point for j, trace in enumerate(traces) if j != i for point in trace]
        labels[i] = label = _place_label(ties[i].label, curves[i], taken, others, height)
        if label:
            taken.append(label)
        elif ties[i].label:
            footnotes.append(ties[i])
    nodes = tuple(Node(person, boxes[name]) for name, person in drawn.items())
    edges = tuple(Edge(t.source, t.target, curves[i].path(), labels[i]) for i, t in enumerate(ties))
    return Graph(WIDTH, height, nodes, edges, tuple(footnotes))


def _merge(relations: Sequence[Tie], names: list[str]) -> tuple[list[Tie], list[Tie]]:
    """One line for each pair of people, and the relations that get no line."""
    pairs: dict[frozenset[str], list[Tie]] = {}
    left_out = []
    for relation in relations:
        pair = frozenset((relation.source, relation.target))
        has_room = pair in pairs or len(pairs) < MOST_LINES
        if len(pair) == 2 and pair.issubset(names) and has_room:
            pairs.setdefault(pair, []).append(relation)
        else:
            left_out.append(relation)
    ties = []
    for same in pairs.values():
        label = " / ".join(dict.fromkeys(r.label for r in same if r.label))
        ties.append(Tie(same[0].source, same[0].target, label))
    return ties, left_out


def _centres(names: list[str], ties: Sequence[Tie], stretch: float) -> tuple[dict[str, Point], int]:
    """A tall ring in rows, around whoever is tied to most of the others."""
    degree = Counter(name for tie in ties for name in (tie.source, tie.target))
    hubs = [name for name, count in degree.most_common(1) if count >= max(3, len(names) / 2)]
    ring = _neighbours_together([name for name in names if name not in hubs], ties)
    rows = max(2, math.ceil(len(ring) / 2))
    span = round(max(220, 112 * (rows - 1)) * stretch)
    height = span + 56
    centres = dict.fromkeys(hubs, (WIDTH / 2, height / 2))
    if len(ring) % 2:
        centres[ring.pop(0)] = (WIDTH / 2, 28)
    half = len(ring) // 2
    for i, name in enumerate(ring):
        side, from_bottom = (1, half - 1 - i) if i < half else (-1, i - half)
        rise = from_bottom / (rows - 1)
        reach = 119 if 0 < rise < 1 else 92
        centres[name] = (WIDTH / 2 + side * reach, 28 + span * (1 - rise))
    return centres, height


def _neighbours_together(names: list[str], ties: Sequence[Tie]) -> list[str]:
    """Walk along the ties, from loose ends inward, so that few lines cross the ring."""
    pairs = {frozenset((tie.source, tie.target)) for tie in ties}
    left, ring = list(names), list[str]()
    while left:
        beside = [name for name in left if ring and frozenset((name, ring[-1])) in pairs]
        ring.append(
            min(beside or left, key=lambda name: sum(frozenset((name, o)) in pairs for o in left))
        )
        left.remove(ring[-1])
    return ring


def _name_box(name: str, centre: Point) -> Box:
    lines = wrap_evenly(name, _NAME_EMS)
    if len(lines) > 2:
        lines = (lines[0], lines[1][:-1] + "…")
    return text_box(lines, centre, NAME_SIZE, padding=7)


def _route(tie: Tie, centres: dict[str, Point], boxes: dict[str, Box], height: int) -> Curve:
    """The straightest line that passes behind nobody: that would read as two relations."""
    (x1, y1), (x2, y2) = start, end = centres[tie.source], centres[tie.target]
    length = math.dist(start, end)
    others = [box for name, box in boxes.items() if name not in (tie.source, tie.target)]
    canvas = Box(0, 0, WIDTH, height, ())

    def bent(by: int) -> Curve:
        x, y = (x1 + x2) / 2 + by * (y1 - y2) / length, (y1 + y2) / 2 + by * (x2 - x1) / length
        return Curve(start, (x, y), end)

    def faults(curve: Curve) -> int:
        return sum(
            not canvas.holds(point) or any(box.holds(point, margin=6) for box in others)
            for point in curve.trace()
        )

    return bent(0) if not faults(bent(0)) else min(map(bent, _BENDS), key=faults)


def _place_label(
    text: str, curve: Curve, taken: Sequence[Box], other_lines: Sequence[Point], height: int
) -> Box | None:
    """A free spot on the line. A label that lay on two lines could belong to either."""
    for width in _LABEL_EMS:
        lines = wrap_evenly(text, width)
        for spot in _LABEL_SPOTS if 0 < len(lines) <= 4 else ():
            box = text_box(lines, curve.at(spot), LABEL_SIZE, padding=2)
            inside = 0 <= box.x <= WIDTH - box.width and 0 <= box.y <= height - box.height
            if inside and not any(map(box.touches, taken)) and not any(map(box.holds, other_lines)):
                return box
    return None
