"""The auditor at a live table: events become statements, and reports become the DM's concerns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from rules.engines.core.actors import DM, SeatId
from rules.engines.core.auditing import CLAIM_NOTED, NOTE_CLAIM, Auditor, Concern, Consultation
from rules.engines.core.engine import Engine
from rules.engines.core.events import Event
from rules.engines.core.fields import PickSeat, Say
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.wording import Refused, _
from rules.engines.jubensha import lanes
from rules.engines.jubensha.auditor import Statement, audit, second_opinion, whereabouts
from rules.engines.jubensha.engine import Jubensha
from rules.engines.jubensha.script import Moment
from rules.engines.jubensha.story import Story
from rules.text.times import MINUTE, clock_label, find_times


class JubenshaAuditor(Auditor):
    listens_for = ("speech", "said", "asked", CLAIM_NOTED)

    def __init__(self, engine: Engine[Any]) -> None:
        assert isinstance(engine, Jubensha)
        self.story, self.language = engine.story, engine.language()

    def review(self, events: Sequence[Event]) -> Sequence[Concern]:
        return [
            Concern(r.key, r.rule, r.severity, r.seat, r.statement, r.source, r.message)
            for r in audit(self.story.script, list(self._statements(events)))
        ]

    def consult(self, events: Sequence[Event], newest: int) -> Consultation | None:
        said = list(self._statements(events))
        first_new = sum(1 for _old in self._statements(events[: len(events) - newest]))
        if first_new == len(said):
            return None
        return Consultation(
            second_opinion.briefing(self.story),
            second_opinion.material(said, first_new),
            second_opinion.SCHEMA,
            partial(second_opinion.concerns, self.story, said, first_new),
        )

    def panel(self, events: Sequence[Event]) -> object:
        noted = [event.data["text"] for event in events if event.kind == CLAIM_NOTED]
        places = [clue.place for clue in self.story.script.clues]
        places += [text.partition(self._was_at)[2] for text in noted]
        return {
            "authority": self.story.script.audit.authority,
            "times": times_to_offer(self.story),
            "places": list(dict.fromkeys(filter(None, places))),
            "chart": claimed_and_true(self.story, list(self._statements(events))),
        }

    def claim_prompt(self) -> Prompt:
        blanks = (
            PickSeat("seatId", self.story.seats, label=_("Who said it")),
            Say("when", _("When they say it was"), max_length=40),
            Say("where", _("Where they say they were"), max_length=60),
        )
        note = Action(NOTE_CLAIM, _("Note it"), blanks)
        return Prompt(DM, NOTE_CLAIM, _("Note a spoken claim"), (note,), slot="claim")

    def claim(self, move: Move) -> tuple[SeatId, str]:
        if not find_times(move.data["when"]):
            raise Refused(_("Give a time such as 21:30"))
        return move.data["seatId"], f"{move.data['when']}{self._was_at}{move.data['where']}"

    @property
    def _was_at(self) -> str:
        """In the script's language, which the auditor compares it with."""
        return ", I was in " if self.language == "en" else " 我在"

    def _statements(self, events: Sequence[Event]) -> Iterator[Statement]:
        story = self.story
        texts = {clue.title: clue.text for clue in story.script.clues}
        texts |= {line.object: line.setup for line in story.script.emotional}
        learned: dict[SeatId, list[str]] = {seat: [] for seat in story.seats}
        for event in events:
            data = event.data
            if event.kind in self.listens_for and data["text"]:
                yield Statement(data["seat"], data["text"], tuple(learned[data["seat"]]))
                learned[data["seat"]] = []
            elif event.kind == "phase_began":
                if data["index"] == story.order.reveal:
                    return  # From here on everything is known.
                for seat, acts in story.acts.items():
                    learned[seat] += [t.act.text for t in acts if t.opens == data["index"]]
            elif news := texts.get(data.get("title", "")) or data.get("text"):
                for seat in filter(event.audience.includes, story.seats):
                    learned[seat].append(news)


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
