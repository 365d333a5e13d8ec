"""The auditor at a live table: events become statements, and reports become the DM's concerns."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from itertools import islice
from typing import Any

from rules.engines.core import auditing
from rules.engines.core.actors import DM, SeatId
from rules.engines.core.auditing import CLAIM_NOTED, CLAIM_REMOVED, Concern, Retraction
from rules.engines.core.engine import Engine
from rules.engines.core.events import DM_ONLY, Event
from rules.engines.core.fields import Choice, Choose, PickSeat, Say
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.wording import Refused, _
from rules.engines.jubensha import lanes
from rules.engines.jubensha.auditor import report_of, second_opinion
from rules.engines.jubensha.auditor.hearing import Doubt, Hearing
from rules.engines.jubensha.auditor.values import Claim, Noted, Statement
from rules.engines.jubensha.engine import Jubensha
from rules.engines.jubensha.script import Moment
from rules.engines.jubensha.story import Story
from rules.text.times import DAY, MINUTE, clock_label, find_times

SPOKEN = ("speech", "said", "asked")
# How many of the latest noted claims the DM can mend, and of their places become buttons.
LISTED_CLAIMS = 30


class JubenshaAuditor(auditing.Auditor):
    listens_for = (*SPOKEN, CLAIM_NOTED, CLAIM_REMOVED)

    def __init__(self, engine: Engine[Any]) -> None:
        assert isinstance(engine, Jubensha)
        self.story = engine.story
        # Joins a noted claim's time to its place, in the script's language.
        self._was_at = ", I was in " if engine.language() == "en" else " 我在"

    def listener(self) -> "TableListener":
        return TableListener(self.story, self._was_at)

    def claim_prompts(self, panel: Any) -> Sequence[Prompt]:
        blanks = (
            PickSeat("seatId", self.story.seats, label=_("Who said it")),
            Say("when", _("When they say it was"), max_length=40),
            Say("where", _("Where they say they were"), max_length=60),
        )
        note = Action(auditing.NOTE_CLAIM, _("Note it"), blanks)
        prompts = [Prompt(DM, note.type, _("Note a spoken claim"), (note,), slot="claim")]
        if listed := (panel or {}).get("claims"):
            which = Choose("claimId", tuple(Choice(each["id"], each["text"]) for each in listed))
            actions = (
                Action(auditing.MEND_CLAIM, _("Mend the note"), (which, *blanks)),
                Action(auditing.REMOVE_CLAIM, _("Remove the note"), (which,), minor=True),
            )
            prompts.append(Prompt(DM, "claims", _("Noted claims"), actions, slot="claims"))
        return prompts

    def claim_events(self, move: Move, panel: Any) -> Sequence[Event]:
        data, logged = move.data, []
        if move.type != auditing.NOTE_CLAIM:
            old = next(each for each in panel["claims"] if each["id"] == data["claimId"])
            logged.append((CLAIM_REMOVED, old["seat"], old["text"]))
        if move.type != auditing.REMOVE_CLAIM:
            if not find_times(data["when"]):
                raise Refused(_("Give a time such as 21:30"))
            logged.append(
                (CLAIM_NOTED, data["seatId"], data["when"] + self._was_at + data["where"])
            )
        return [
            Event(kind, {"seat": seat, "text": text}, DM_ONLY, off_record=True)
            for kind, seat, text in logged
        ]


class TableListener(auditing.Listener):
    def __init__(self, story: Story, was_at: str) -> None:
        self._story, self._was_at = story, was_at
        self._hearing = Hearing(story.script)
        self._times = times_to_offer(story)
        self._texts = {clue.title: clue.text for clue in story.script.clues}
        self._texts |= {line.object: line.setup for line in story.script.emotional}
        # What each seat has been given since it last spoke.
        self._learned: dict[SeatId, list[str]] = {seat: [] for seat in story.seats}
        self._is_revealed = False
        self._count = self._first_new = 0
        remembered = second_opinion.EARLIER_LINES + second_opinion.MOST_NEW_LINES
        self._latest: deque[tuple[int, Statement]] = deque(maxlen=remembered)
        # Both by a noted claim's seat and text: the claim, and the lines found to contradict it.
        self._noted: dict[tuple[SeatId, str], Noted] = {}
        self._against: dict[tuple[SeatId, str], list[tuple[int, Statement]]] = defaultdict(list)

    def catch_up(self, events: Sequence[Event]) -> None:
        for event in events:
            self._take(event, judge=False)

    def review(self, events: Sequence[Event]) -> Sequence[Concern | Retraction]:
        self._first_new = self._count
        return [found for event in events for found in self._take(event, judge=True)]

    def consult(self) -> auditing.Consultation | None:
        first_new = max(self._first_new, self._count - second_opinion.MOST_NEW_LINES)
        said = dict(self._latest)
        if all(number < first_new for number in said):
            return None
        return auditing.Consultation(
            second_opinion.briefing(self._story),
            second_opinion.material(said, first_new),
            second_opinion.SCHEMA,
            partial(second_opinion.concerns, self._story, said, first_new),
        )

    def panel(self) -> object:
        script = self._story.script
        noted = list(islice(reversed(self._noted.items()), LISTED_CLAIMS))
        places = [clue.place for clue in script.clues]
        places += [claim.where for _key, claim in reversed(noted)]
        return {
            "authority": script.audit.authority,
            "times": self._times,
            "places": list(dict.fromkeys(filter(None, places))),
            "claims": [
                {"id": _claim_id(seat, text), "seat": seat, "text": text}
                | {"when": claim.when, "where": claim.where}
                for (seat, text), claim in noted
            ],
            "chart": claimed_and_true(self._story, self._hearing.whereabouts()),
        }

    def _take(self, event: Event, judge: bool) -> Sequence[Concern | Retraction]:
        data = event.data
        if self._is_revealed:
            return ()  # From then on everything is known.
        if event.kind in SPOKEN:
            return self._hear(data["seat"], data["text"], None, judge) if data["text"] else ()
        if event.kind == CLAIM_NOTED:
            return self._note(data["seat"], data["text"], judge)
        if event.kind == CLAIM_REMOVED:
            return list(self._remove(data["seat"], data["text"]))
        if event.kind == "phase_began":
            self._is_revealed = data["index"] == self._story.order.reveal
            for seat, acts in self._story.acts.items():
                self._learned[seat] += [t.act.text for t in acts if t.opens == data["index"]]
        elif news := self._texts.get(data.get("title", "")) or data.get("text"):
            for seat in filter(event.audience.includes, self._story.seats):
                self._learned[seat].append(news)
        return ()

    def _note(self, seat: SeatId, text: str, judge: bool) -> Sequence[Concern]:
        if (seat, text) in self._noted:
            return ()  # A double tap.
        when, _was_at, where = text.partition(self._was_at)
        noted = self._noted[seat, text] = Noted(when, where, leeway(when, self._times))
        return self._hear(seat, text, noted, judge)

    def _remove(self, seat: SeatId, text: str) -> Iterator[Concern | Retraction]:
        if (noted := self._noted.pop((seat, text), None)) is None:
            return
        self._hearing.forget(Statement(seat, text, noted=noted))
        for line in [line for line in self._latest if (line[1].seat, line[1].text) == (seat, text)]:
            self._latest.remove(line)
        yield Retraction(seat, text)
        for number, later in self._against.pop((seat, text), ()):
            if not later.noted or (seat, later.text) in self._noted:
                yield from self._concerns(number, later, self._hearing.reconsider(later))

    def _hear(self, seat: SeatId, text: str, noted: Noted | None, judge: bool) -> list[Concern]:
        number, statement = self._count, Statement(seat, text, tuple(self._learned[seat]), noted)
        self._count += 1
        self._learned[seat] = []
        self._latest.append((number, statement))
        return self._concerns(number, statement, self._hearing.hear(statement, judge=judge))

    def _concerns(self, number: int, statement: Statement, doubts: list[Doubt]) -> list[Concern]:
        seat = statement.seat
        for doubt in doubts:
            if (seat, doubt.source) in self._noted:
                self._against[seat, doubt.source].append((number, statement))
        reports = (report_of(doubt, number, statement, self._story.name(seat)) for doubt in doubts)
        return [
            Concern(r.key, r.rule, r.severity, r.seat, r.statement, r.source, r.message)
            for r in reports
        ]


def _claim_id(seat: SeatId, text: str) -> str:
    return sha256(f"{seat}\n{text}".encode(errors="replace")).hexdigest()[:12]


def leeway(when: str, buttons: Sequence[str]) -> int:
    """A time from a button stands for any that lies between the buttons on either side of it."""
    if when not in buttons or len(buttons) < 2:
        return 0
    return (_minutes(buttons[1]) - _minutes(buttons[0]) - 1) * MINUTE % DAY


def _minutes(label: str) -> int:
    return int(label[:2]) * 60 + int(label[3:])


# Sets a claim's lane apart from its role's.
CLAIMED = "@claimed:"
MOST_TIMES = 24


@dataclass(frozen=True, slots=True)
class Track:
    name: str
    claimed: bool
    rows: int
    bars: tuple[lanes.Bar, ...]


def claimed_and_true(story: Story, said: Sequence[Claim]) -> dict[str, object] | None:
    claims = [
        Moment(at=_span(claim.start, claim.end), who=CLAIMED + claim.seat, doing=claim.text)
        for claim in said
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
    first, last = _minutes(labels[0]), _minutes(labels[-1])
    length = (last - first) % (24 * 60)
    step = next(step for step in (5, 10, 15, 30, 60) if length <= step * MOST_TIMES)
    return [clock_label((first + minutes) * MINUTE) for minutes in range(0, length + 1, step)]


def _span(start: int, end: int) -> str:
    first, last = clock_label(start * MINUTE), clock_label(end * MINUTE)
    return first if start == end else f"{first}-{last}"
