"""Where each seat says it was, in a lane under where it truly was."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.engines.jubensha import lanes
from rules.engines.jubensha.auditor import Statement, whereabouts
from rules.engines.jubensha.script import Moment
from rules.engines.jubensha.story import Story
from rules.text.times import MINUTE, clock_label

# Sets a claim's lane apart from its role's.
CLAIMED = "@claimed:"
MOST_TIMES = 24


@dataclass(frozen=True, slots=True)
class Track:
    name: str
    claimed: bool
    rows: int
    bars: tuple[lanes.Bar, ...]


def claimed_and_true(story: Story, statements: Sequence[Statement]) -> dict[str, object] | None:
    claims = [
        Moment(at=_span(claim.start, claim.end), who=CLAIMED + claim.seat, doing=claim.text)
        for claim in whereabouts(story.script, statements)
    ]
    chart = lanes.chart(story, (*story.script.truth.timeline, *claims))
    by_name = {lane.name: lane for lane in chart.lanes}
    tracks = [
        Track(story.name(seat), claimed, lane.rows, lane.bars)
        for seat in story.seats
        for claimed, name in ((False, story.name(seat)), (True, CLAIMED + seat))
        if (lane := by_name.get(name))
    ]
    return {"ticks": chart.ticks, "window": chart.window, "tracks": tracks} if tracks else None


def times_to_offer(story: Story) -> list[str]:
    """Round times across the story's evening, as finely as fits."""
    labels = [label for _percent, label in lanes.chart(story).ticks]
    if len(labels) < 2:
        return labels
    first, last = (int(label[:2]) * 60 + int(label[3:]) for label in (labels[0], labels[-1]))
    length = (last - first) % (24 * 60)
    step = next(step for step in (5, 10, 15, 30, 60) if length <= step * MOST_TIMES)
    return [clock_label((first + minutes) * MINUTE) for minutes in range(0, length + 1, step)]


def _span(start: int, end: int) -> str:
    first, last = clock_label(start * MINUTE), clock_label(end * MINUTE)
    return first if start == end else f"{first}-{last}"
