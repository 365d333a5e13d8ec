"""A state as plain JSON, and back."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Final

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from rules.engines.werewolf.game import Role
from rules.engines.werewolf.stages import aftermath, day, election, night, untold
from rules.engines.werewolf.stages.base import Stage
from rules.engines.werewolf.state import State

VERSION: Final = 1

STAGES: Final[Mapping[str, type[Stage]]] = {
    stage.name: stage
    for stage in (
        *night.STAGES,
        aftermath.Aftermath,
        aftermath.Pause,
        aftermath.Handover,
        aftermath.LastWords,
        election.Nominations,
        election.Campaign,
        election.CaptainVote,
        day.Discussion,
        day.RunoffSpeeches,
        day.DayVote,
        day.SealedDayVote,
        day.Verdict,
        day.Objection,
        day.SpeakingDirection,
        election.LastCall,
        untold.Daybreak,
        untold.UntoldDeaths,
    )
}


def dump(state: State) -> dict[str, Any]:
    stored: dict[str, Any] = to_jsonable_python(state)
    for stage, fields in zip(state.agenda, stored["agenda"], strict=True):
        fields["stage"] = stage.name
    return {"version": VERSION, **stored}


def load(stored: Mapping[str, Any], roles: Mapping[str, Role[Any]]) -> State:
    if stored["version"] != VERSION:
        raise ValueError(f"This release cannot read a state of version {stored['version']}")
    agenda = [_read(STAGES[fields["stage"]], fields) for fields in stored["agenda"]]
    players = [
        {**player, "memory": _read(type(roles[player["role"]].blank_memory), player["memory"])}
        for player in stored["players"]
    ]
    state: State = _read(State, {**stored, "agenda": agenda, "players": players})
    return state


def _read(kind: type, value: object) -> Any:
    return _adapter(kind).validate_python(value)


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
