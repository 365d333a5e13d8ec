"""Where a run's bars go. Lengths are percentages, so that the chart fits any width."""

from collections.abc import Mapping, Sequence
from typing import Any

LETTERS = "AB"
# Longer games share the last bar.
MOST_DAYS = 12

Figures = Mapping[str, Any]


def win_rows(results: Sequence[Figures]) -> list[dict[str, Any]]:
    """For each side, a bar for each setup that has it."""
    rows: dict[str, dict[str, Any]] = {}
    spans: dict[str, list[tuple[float, float]]] = {}
    for letter, figures in zip(LETTERS, results, strict=False):
        for side in figures["sides"]:
            row = rows.setdefault(side["id"], {"name": side["name"], "bars": []})
            shares = {key: _percent(side[key]) for key in ("rate", "low", "high")}
            row["bars"].append({"letter": letter, "wins": side["wins"], **shares})
            spans.setdefault(side["id"], []).append((side["low"], side["high"]))
    for side_id, row in rows.items():
        lows, highs = zip(*spans[side_id], strict=True)
        row["apart"] = max(lows) > min(highs)
    return list(rows.values())


def length_rows(results: Sequence[Figures]) -> list[dict[str, Any]]:
    """For each day on which games ended, the share of each setup's games."""
    ended = [[(min(int(d), MOST_DAYS), n) for d, n in each["days"].items()] for each in results]
    days = [day for counts in ended for day, _count in counts]
    rows = []
    for day in range(min(days, default=1), max(days, default=0) + 1):
        bars = [
            {
                "letter": letter,
                "rate": _percent(sum(n for d, n in counts if d == day) / each["games"]),
            }
            for letter, counts, each in zip(LETTERS, ended, results, strict=False)
            if each["games"]
        ]
        rows.append({"day": day, "or_more": day == MOST_DAYS, "bars": bars})
    return rows


def _percent(share: float) -> str:
    return f"{share:.1%}"
