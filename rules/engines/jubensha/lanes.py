"""The true timeline laid out as one lane a role. Positions are percentages of the chart's width."""

from collections import Counter
from dataclasses import dataclass, replace

from rules.engines.jubensha.script import Moment
from rules.engines.jubensha.story import Story
from rules.engines.jubensha.views.setting import called
from rules.text.times import (
    DAY,
    HOUR,
    MINUTE,
    Time,
    clock_label,
    day_in,
    read_time,
    read_window,
)

TICK_STEPS = tuple(minutes * MINUTE for minutes in (5, 10, 15, 30, 60, 120, 180, 360, 720))
MOST_TICKS = 10
# Room for an entry's number, where the chart is at its narrowest.
LEAST_WIDTH = 4.0
# An entry listed before the death that reads as this long after it is of the day before.
OUT_OF_ORDER = 6 * HOUR


@dataclass(frozen=True, slots=True)
class Entry:
    number: int
    at: str
    who: str
    doing: str


@dataclass(frozen=True, slots=True)
class Span:
    left: float
    width: float


@dataclass(frozen=True, slots=True)
class Bar:
    entry: Entry
    span: Span
    # Bars that would cover one another are stacked.
    row: int


@dataclass(frozen=True, slots=True)
class Lane:
    name: str
    is_culprit: bool
    bars: tuple[Bar, ...]

    @property
    def rows(self) -> int:
        return 1 + max((bar.row for bar in self.bars), default=0)


@dataclass(frozen=True, slots=True)
class Chart:
    drawn: tuple[Entry, ...]
    unread: tuple[Entry, ...]
    on_other_days: tuple[Entry, ...]
    lanes: tuple[Lane, ...] = ()
    ticks: tuple[tuple[float, str], ...] = ()
    window: Span | None = None


class _Axis:
    def __init__(self, times: list[Time]) -> None:
        first, last = min(time.start for time in times), max(time.end for time in times)
        fits = (step for step in TICK_STEPS if last - first <= step * (MOST_TICKS - 2))
        self.step = next(fits, DAY)
        self.start = first // self.step * self.step
        self.end = (last // self.step + 1) * self.step

    def percent(self, seconds: int) -> float:
        return round(100 * (seconds - self.start) / (self.end - self.start), 2)

    def span(self, time: Time) -> Span:
        left = self.percent(time.start)
        return Span(left, round(self.percent(time.end) - left, 2))

    def ticks(self) -> tuple[tuple[float, str], ...]:
        return tuple(
            (self.percent(at), clock_label(at)) for at in range(self.start, self.end + 1, self.step)
        )


def chart(story: Story, timeline: tuple[Moment, ...] = ()) -> Chart:
    """Of the script's own timeline, unless another is given."""
    timeline, death = timeline or story.script.truth.timeline, story.script.scene.victim.time_window
    entries = [Entry(n, m.at, called(story, m.who), m.doing) for n, m in enumerate(timeline, 1)]
    readable = {entry: time for entry in entries if (time := read_time(entry.at))}
    own_days = ("", _main_day(timeline, death))
    times = {entry: time for entry, time in readable.items() if day_in(entry.at) in own_days}
    lists = Chart(
        drawn=tuple(times),
        unread=tuple(entry for entry in entries if entry not in readable),
        on_other_days=tuple(entry for entry in readable if entry not in times),
    )
    if not times:
        return lists
    window = read_window(death)
    known = [*filter(None, [window]), *times.values()]
    anchor = next((time for time in known if not time.twelve_hour), known[0])
    window = window.near(anchor) if window else None
    times = _on_one_clock(times, window or anchor)
    axis = _Axis([*filter(None, [window]), *times.values()])
    spans: dict[str, list[tuple[Entry, Span]]] = {story.name(seat): [] for seat in story.seats}
    for entry, time in times.items():
        spans.setdefault(entry.who, []).append((entry, axis.span(time)))
    culprits = {story.name(seat) for seat in story.culprits}
    return replace(
        lists,
        lanes=tuple(Lane(name, name in culprits, _stacked(own)) for name, own in spans.items()),
        ticks=axis.ticks(),
        window=axis.span(window) if window else None,
    )


def _main_day(timeline: tuple[Moment, ...], death: tuple[str, ...]) -> str:
    """The day that the window of death names, or else the one that most entries do."""
    days = Counter(day_in(moment.at) for moment in timeline)
    return (day_in(death[0]) if death else "") or max(days, key=days.__getitem__, default="")


def _on_one_clock(times: dict[Entry, Time], anchor: Time) -> dict[Entry, Time]:
    """Each time as near the anchor as it can be read, unless the timeline's order says not."""
    near = {entry: time.near(anchor) for entry, time in times.items()}
    middle = min(near, key=lambda entry: abs(near[entry].start - anchor.start))
    placed = {}
    for entry, time in near.items():
        side = -1 if entry.number < middle.number else 1
        shift = side * DAY if side * (anchor.start - time.start) > OUT_OF_ORDER else 0
        placed[entry] = replace(time, start=time.start + shift, end=time.end + shift)
    return placed


def _stacked(spans: list[tuple[Entry, Span]]) -> tuple[Bar, ...]:
    bars: list[Bar] = []
    row_ends: list[float] = []
    for entry, span in sorted(spans, key=lambda pair: pair[1].left):
        # An instant is drawn centred on its time.
        left = span.left if span.width else span.left - LEAST_WIDTH / 2
        row = next((n for n, end in enumerate(row_ends) if end <= left), len(row_ends))
        row_ends[row : row + 1] = [left + max(span.width, LEAST_WIDTH)]
        bars.append(Bar(entry, span, row))
    return tuple(bars)
