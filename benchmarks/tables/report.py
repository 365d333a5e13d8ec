"""The figures of a run, beside their targets."""

from collections.abc import Iterator
from typing import Any

Figures = dict[str, Any]
# What was measured, the figure, the target, and whether it is met. Some have no target.
Row = tuple[str, str, str, bool | None]
CASES = {"withTablet": "With the DM's tablet, median", "jubensha": "Six-seat jubensha, median"}


def as_table(figures: Figures) -> str:
    lines = [("Measure", "Tableside", "Target", "Met")]
    for name, figure, target, met in _rows(figures["tableside"], figures["boardgame.io"]):
        lines.append((name, figure, target, {True: "yes", False: "NO", None: ""}[met]))
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def _rows(ours: Figures, rival: Figures) -> Iterator[Row]:
    if one := ours.get("oneTable"):
        median, theirs = one["median"], rival["oneTable"]["median"]
        target = f"4 × boardgame.io's {theirs:.1f} ms"
        yield "One table, median", f"{median:.1f} ms", target, median <= 4 * theirs
        yield _under("Last night step to dawn, median", one["dawn"], 50, "ms")
        yield _under("Bytes to twelve phones, median vote", one["bytes"] / 1000, 12, "KB")
        yield "Bytes to twelve phones, mean", f"{one['meanBytes'] / 1000:.1f} KB", "", None
    for name, label in CASES.items():
        if case := ours.get(name):
            yield label, f"{case['median']:.1f} ms", "", None
    if busy := ours.get("busyNight"):
        yield from _busy_night(busy, rival["busyNight"])
    if long := ours.get("longSession"):
        yield _flat("Move 2,000 against a new table", long["late"], long["early"])
    if stored := ours.get("storedSessions"):
        few = ours["oneTable"]["median"]
        yield _flat("10,000 stored sessions against 10", stored["median"], few)
    if load := ours.get("firstLoad"):
        yield _under("Player's first load", load["kilobytes"], 150, "KB")
    yield _under("Second start", ours["secondStart"], 3, "s")


def _busy_night(ours: Figures, rival: Figures) -> Iterator[Row]:
    target = f"8 × boardgame.io's {rival['p99']:.1f} ms"
    yield "100 tables, p99", f"{ours['p99']:.1f} ms", target, ours["p99"] <= 8 * rival["p99"]
    yield "100 tables, errors", str(ours["errors"]), "none", ours["errors"] == 0
    yield _under("100 tables, peak memory", ours["megabytes"], 170, "MB", rival["megabytes"])
    for name in ("threads", "connections"):
        few, many = ours["atFifth"][name], ours[name]
        # A fixed pool starts its threads as they are needed, so allow one for 100 more streams.
        met = many - few < 10
        yield f"{name.title()}, 240 then 1,200 streams", f"{few}, {many}", "fixed pools", met
    rate, theirs = ours["movesASecond"], rival["movesASecond"]
    target = f"¼ of boardgame.io's {theirs:.0f}"
    figure = f"{rate:.0f} ({ours['cpuAMove']:.1f} ms of CPU each)"
    yield "Most moves a second", figure, target, rate >= theirs / 4


def _under(name: str, figure: float, limit: int, unit: str, rival: float | None = None) -> Row:
    beside = "" if rival is None else f" (boardgame.io: {rival:.0f})"
    return name, f"{figure:.1f} {unit}", f"under {limit} {unit}{beside}", figure < limit


def _flat(name: str, late: float, early: float) -> Row:
    return name, f"{late:.1f} ms, {early:.1f} ms", "1.5 × at most", late <= 1.5 * early
