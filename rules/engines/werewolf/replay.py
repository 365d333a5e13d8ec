"""The recorded games that `replay_werewolf` reads, and playing one back to compare."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from rules.engines.core.actors import DM, SYSTEM, Actor
from rules.engines.core.prompts import Move, find_action
from rules.engines.core.wording import Refused, Wording
from rules.engines.werewolf.engine import Werewolf
from rules.engines.werewolf.game import NIGHT_SKIP, TARGET
from rules.engines.werewolf.stages.base import NEXT_STEP, current_stage
from rules.engines.werewolf.stages.day import DAY_SKIP_VOTE, DAY_VOTE
from rules.engines.werewolf.stages.election import (
    CAPTAIN_REGISTER,
    CAPTAIN_SKIP_VOTE,
    CAPTAIN_VOTE,
    CAPTAIN_WITHDRAW,
)
from rules.engines.werewolf.stages.speeches import SPEECH_DONE
from rules.engines.werewolf.view import DmTable
from rules.text.normalising import narrowed

Ballots = dict[str, str | None]
RoleId = Annotated[str, AfterValidator(lambda id: narrowed(id).strip().lower())]


class Record(BaseModel):
    # An unknown key may be a misspelt expectation, which would otherwise go unchecked.
    model_config = ConfigDict(frozen=True, extra="forbid", alias_generator=to_camel)


class RecordedSeat(Record):
    id: str
    role: RoleId


class RecordedMove(Record):
    seat: str
    action_type: str
    action_data: dict[str, Any]


class RecordedElection(Record):
    candidates: list[str]
    ballots: list[Ballots]


class RecordedExpectation(Record):
    alive: list[str]
    charmed: list[str]
    captain: str | None = None


class RecordedStep(Record):
    expect: RecordedExpectation
    night: int | None = None
    actions: list[RecordedMove] = []
    day: int | None = None
    ballots: list[Ballots] = []
    trigger: RecordedMove | None = None
    election: RecordedElection | None = None

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        kinds = (self.night, self.day, self.trigger, self.election)
        if sum(kind is not None for kind in kinds) != 1:
            raise ValueError("a step has exactly one of night, day, trigger and election")
        if (self.actions and self.night is None) or (self.ballots and self.day is None):
            raise ValueError("actions belong to a night, and ballots to a day")
        return self

    @property
    def title(self) -> str:
        if self.trigger:
            return f"{self.trigger.action_type} by {self.trigger.seat}"
        if self.election:
            return "election"
        return f"day {self.day}" if self.night is None else f"night {self.night}"


class RecordedResult(Record):
    winner: str
    reason: str


class RecordedGame(Record):
    id: str
    seats: list[RecordedSeat]
    options: dict[str, Any]
    steps: list[RecordedStep] = Field(min_length=1)
    result: RecordedResult

    @model_validator(mode="after")
    def _seats_are_numbered(self) -> Self:
        if any(seat.id != f"p{number}" for number, seat in enumerate(self.seats, start=1)):
            raise ValueError("seats must be p1, p2, ... in order")
        return self


class Disagreement(Exception):
    def __init__(self, what: str, refusal: Wording = "") -> None:
        super().__init__(what)
        self.what = what
        self.refusal = refusal


def replay(record: RecordedGame, content: Mapping[str, Any]) -> None:
    """Raises Disagreement at the first step where the engine and the record part."""
    table = _Replay(Werewolf(content), [seat.role for seat in record.seats])
    for number, step in enumerate(record.steps, start=1):
        try:
            table.play(step)
            table.compare(step.expect)
            recorded = (record.result.winner, record.result.reason)
            table.compare_result(recorded if number == len(record.steps) else None)
        except Disagreement as fault:
            where = f"step {number} ({step.title})"
            raise Disagreement(f"{where}: {fault.what}", fault.refusal) from None


class _Replay:
    def __init__(self, engine: Werewolf, deal: Sequence[str]) -> None:
        self.engine = engine
        self.state = engine.setup("replay", deal).state

    def play(self, step: RecordedStep) -> None:
        if step.trigger:
            self._talk_through()
            self._make(step.trigger)
        elif step.election:
            self._elect(step.election)
        else:
            self._talk_through()
            phase, number = ("day_vote", step.day) if step.night is None else ("night", step.night)
            _expect("the phase", (phase, number), (self._phase(), self.state.round))
            if step.night is None:
                self._vote(step.ballots, DAY_VOTE, DAY_SKIP_VOTE)
            else:
                self._night(step.actions)

    def compare(self, expected: RecordedExpectation) -> None:
        table = self.engine.view(self.state, DM).table
        assert isinstance(table, DmTable)
        living = [seat for seat in table.seats if seat.alive]
        _expect("alive", expected.alive, [seat.id for seat in living])
        _expect("charmed", expected.charmed, list(table.roleStates.get("piperCharmedIds", ())))
        if "captain" in expected.model_fields_set:
            captains = (seat.id for seat in living for mark in seat.marks if mark.id == "captain")
            _expect("captain", expected.captain, next(captains, None))

    def compare_result(self, expected: tuple[str, str] | None) -> None:
        result = self.engine.result(self.state)
        _expect("the result", expected, result and (result.winner, result.reason))

    def _night(self, moves: Sequence[RecordedMove]) -> None:
        left = list(moves)
        while self._phase() == "night":
            owing = [p.actor for p in self.engine.prompts(self.state) if p.actor != DM]
            if left and left[0].seat in owing:
                self._make(left.pop(0))
            elif owing:
                # A record leaves out a seat's closing pass.
                self._apply(owing[0], Move(NIGHT_SKIP))
            elif due := self.engine.due(self.state):
                self._apply(SYSTEM, due.move)
        if left:
            raise Disagreement(f"{left[0].seat} had no turn for {left[0].action_type}")

    def _elect(self, election: RecordedElection) -> None:
        self._talk_through()
        _expect("the phase", "captain_register", self._phase())
        for seat in election.candidates:
            self._apply(seat, Move(CAPTAIN_REGISTER))
        while seats := self._offered(CAPTAIN_REGISTER):
            self._apply(seats[0], Move(CAPTAIN_WITHDRAW))
        self._vote(election.ballots, CAPTAIN_VOTE, CAPTAIN_SKIP_VOTE)

    def _vote(self, rounds: Sequence[Ballots], vote: str, abstain: str) -> None:
        for ballots in rounds:
            self._speak_through()
            left = dict(ballots)
            while left:
                voter = next((seat for seat in self._offered(vote) if seat in left), None)
                if voter is None:
                    asked = self._offered(vote) or "nobody"
                    raise Disagreement(f"{list(left)} have ballots, but the engine asks {asked}")
                target = left.pop(voter)
                self._apply(
                    voter, Move(abstain) if target is None else Move(vote, {TARGET: target})
                )
        if vote == DAY_VOTE:
            self._speak_through()
            if waiting := self._offered(vote):
                raise Disagreement(f"the engine still asks {waiting} to vote")

    def _talk_through(self) -> None:
        """Speeches and the DM's taps are not recorded."""
        self._speak_through()
        while self._phase() != "night" and self._offered(NEXT_STEP):
            self._apply(DM, Move(NEXT_STEP))
            self._speak_through()

    def _speak_through(self) -> None:
        while speakers := self._offered(SPEECH_DONE):
            self._apply(speakers[0], Move(SPEECH_DONE))

    def _offered(self, action_type: str) -> list[Actor]:
        return [p.actor for p in self.engine.prompts(self.state) if find_action([p], action_type)]

    def _phase(self) -> str:
        return current_stage(self.state).phase() if self.state.agenda else "ended"

    def _make(self, move: RecordedMove) -> None:
        self._apply(move.seat, Move(move.action_type, move.action_data))

    def _apply(self, actor: Actor, move: Move) -> None:
        try:
            self.state = self.engine.apply(self.state, actor, move).state
        except Refused as refusal:
            raise Disagreement(f"{move.type} by {actor} was refused", refusal.text) from None


def _expect(what: str, recorded: object, found: object) -> None:
    if recorded != found:
        raise Disagreement(f"{what} is recorded as {recorded}, but the engine has {found}")
