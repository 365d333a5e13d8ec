"""A recorded game: one line of the file that `replay_werewolf` reads."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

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


class Election(Record):
    candidates: list[str]
    ballots: list[Ballots]


class Expectation(Record):
    alive: list[str]
    charmed: list[str]
    captain: str | None = None


class RecordedStep(Record):
    expect: Expectation
    night: int | None = None
    actions: list[RecordedMove] = []
    day: int | None = None
    ballots: list[Ballots] = []
    trigger: RecordedMove | None = None
    election: Election | None = None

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
