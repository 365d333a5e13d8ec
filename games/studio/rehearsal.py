"""A draft played through in memory, so that any moment of it can be shown. Nothing is stored."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from games.models import LoggedEvent, Seat, Session
from games.reads.projection import project
from games.reads.table import Table
from games.reads.view import Projection
from games.services import timers
from rules.engines.core.actors import DM, Actor, SeatId, Viewer
from rules.engines.core.events import Event
from rules.engines.core.prompts import FORCE_STEP, Move
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha import moves, search, votes
from rules.engines.jubensha.engine import Jubensha
from rules.engines.jubensha.script import Script
from rules.engines.jubensha.state import Stage, State
from scripts_app.studio.base import engine_for

STAGES = {
    Stage.VOTE: _("Voting"),
    Stage.VERDICT: _("Votes counted"),
    Stage.QUESTIONS: _("Questions for each role"),
    Stage.CHOICE: _("The table's choice"),
    Stage.ENDING: _("The ending"),
    Stage.CLOSING: _("Goals and closing questions"),
}


@dataclass(frozen=True, slots=True)
class Stop:
    """A moment worth looking at."""

    id: str
    label: Wording
    state: State
    # How many of the rehearsal's events have happened.
    told: int


class Rehearsal:
    def __init__(self, script: Script) -> None:
        """Raises Refused for a script that cannot be played."""
        self.engine = engine_for(script)
        self.story = self.engine.story
        self._events: list[Event] = []

    @cached_property
    def stops(self) -> list[Stop]:
        """The start of each phase and of each stage in it, and its end if more is known by then."""
        stages: dict[tuple[int, Stage], list[tuple[State, int]]] = {}
        for state in self._play():
            stages.setdefault((state.phase, state.stage), []).append((state, len(self._events)))
        stops = []
        for (phase, stage), moments in stages.items():
            first, last = moments[0], moments[-1]
            stops.append(Stop(f"{phase}-{stage}", self._label(first[0], STAGES.get(stage)), *first))
            if last[0].clues != first[0].clues:
                stops.append(Stop(f"{phase}-clues", self._label(last[0], _("Clues out")), *last))
            elif last[0].page != first[0].page:
                stops.append(Stop(f"{phase}-pages", self._label(last[0], _("Pages turned")), *last))
            elif last[0].revealed != first[0].revealed:
                stops.append(Stop(f"{phase}-told", self._label(last[0], _("All told")), *last))
        return stops

    def stop(self, stop_id: str) -> Stop:
        """The opening, if there is no such stop: the draft may have changed under a link."""
        return next((stop for stop in self.stops if stop.id == stop_id), self.stops[0])

    def project(self, stop: Stop, viewer: Viewer) -> Projection:
        return project(_UnsavedTable(self.engine, stop.state, self._events[: stop.told]), viewer)

    def _play(self) -> Iterator[State]:
        step = self.engine.setup(seed="")
        while True:
            self._events += step.events
            yield step.state
            if self.engine.result(step.state):
                return
            step = self.engine.apply(step.state, *self._next_move(step.state))

    def _next_move(self, state: State) -> tuple[Actor, Move]:
        """Seats speak, search in turn and vote for a culprit, and the DM takes the main button."""
        if searchers := search.searchers(self.story, state):
            seat = max(searchers, key=lambda seat: search.points_left(self.story, state, seat))
            piles = search.piles(self.story, state)
            costs = search.top_costs(self.story, state)
            places = search.places_for(self.story, state, seat, costs)
            fullest = max(places, key=lambda place: len(piles[place]))
            return seat, Move(moves.SEARCH, {"place": fullest})
        prompt = self.engine.prompts(state)[0]
        if prompt.actor == DM:
            return DM, Move(prompt.actions[0].type)
        if state.stage is Stage.VOTE:
            guilty = votes.current_case(self.story, state).culprits
            seat = next((each for each in guilty if each in self.story.roles), self.story.seats[0])
            return prompt.actor, Move(moves.VOTE, {"targetId": seat})
        if state.stage is Stage.TALK:
            return prompt.actor, Move(moves.SPEECH_DONE)
        return DM, Move(FORCE_STEP)

    def _label(self, state: State, detail: Wording | None) -> Wording:
        phase = self.engine.view(state, DM).phase_label
        return _("%(phase)s · %(detail)s", phase=phase, detail=detail) if detail else phase


class _UnsavedTable(Table):
    """What the projection reads, with no rows behind it."""

    def __init__(self, engine: Jubensha, state: State, events: Sequence[Event]) -> None:
        title = engine.story.script.meta.title
        status = Session.Status.ENDED if engine.result(state) else Session.Status.PLAYING
        self.session = Session(
            game=engine.id, room_code="·····", title_zh=title, title_en=title, status=status
        )
        timers.follow(self.session, engine.timer(state))
        timers.pause(self.session)
        self.engine, self.options = engine, engine.story.options
        self.state, self.auditor = state, None
        seats: dict[SeatId, Seat] = {
            place.id: Seat(position=position, token_digest="taken")
            for position, place in enumerate(engine.places())
        }
        self.seats = seats
        self.recent_events = self.all_events = [
            LoggedEvent(
                kind=event.kind,
                data=dict(event.data),
                public=event.audience.public,
                seats=list(event.audience.seats),
                off_record=event.off_record,
            )
            for event in events
        ]

    @property
    def in_lobby(self) -> bool:
        return False
