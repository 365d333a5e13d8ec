"""The sheet that each seat fills in last: which goals it met, and the closing questions."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.engines.core.actors import SeatId
from rules.engines.core.engine import Step
from rules.engines.core.events import EVERYONE, Event
from rules.engines.core.fields import Choice, ChooseMany, Field, Say
from rules.engines.core.wording import _
from rules.engines.jubensha import scores
from rules.engines.jubensha.state import Marks, State
from rules.engines.jubensha.story import Story


def seats_to_close(story: Story, state: State) -> tuple[SeatId, ...]:
    done = {marks.seat for marks in state.marks}
    return tuple(
        role.id
        for role in story.script.roles
        if role.id not in done and (_goals_to_tick(story, role.id) or _questions(story))
    )


def blanks(story: Story, seat: SeatId) -> tuple[Field, ...]:
    goals = _goals_to_tick(story, seat)
    answers = tuple(Say(name, _label(text), required=False) for name, text in _questions(story))
    if not goals:
        return answers
    return (ChooseMany("goalsMet", goals, _("Which of your goals did you meet?")), *answers)


def hand_in(story: Story, state: State, seat: SeatId, data: Mapping[str, Any]) -> Step[State]:
    met = tuple(sorted(int(number) - 1 for number in data.get("goalsMet", ())))
    state = replace(state, marks=(*state.marks, Marks(seat, met)))
    all_met = scores.goals_met(story, state, seat)
    goals = [{"goal": goal, "met": i in all_met} for i, goal in enumerate(story.roles[seat].goals)]
    answers = [{"question": question, "answer": data[name]} for name, question in _questions(story)]
    events = []
    if goals:
        events.append(Event("goals_marked", {"seat": seat, "goals": goals}, EVERYONE))
    if answers:
        events.append(Event("closing_answers", {"seat": seat, "answers": answers}, EVERYONE))
    return Step(state, events)


def _goals_to_tick(story: Story, seat: SeatId) -> tuple[Choice, ...]:
    scored = story.scored_goals[seat]
    return tuple(
        Choice(str(index + 1), _label(goal))
        for index, goal in enumerate(story.roles[seat].goals)
        if not (index in scored and story.is_decided_by_votes(scored[index]))
    )


def _questions(story: Story) -> list[tuple[str, str]]:
    return [(f"answer{n}", text) for n, text in enumerate(story.script.reveal.questions, 1)]


def _label(text: str) -> str:
    """A form's labels are plain text, so an author's bold marks would show."""
    return text.replace("**", "")
