"""Points: for goals met, for right answers to a role's questions, and by the DM's hand."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Final

from rules.engines.core.actors import DM, SeatId
from rules.engines.core.engine import Step
from rules.engines.core.events import EVERYONE, Event, only
from rules.engines.core.fields import Choice, Choose, PickSeat, Say
from rules.engines.core.prompts import Action, Prompt
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha import moves, votes
from rules.engines.jubensha.script import Question, ScoredGoal
from rules.engines.jubensha.state import Amendment, Answers, Stage, State
from rules.engines.jubensha.story import Story
from rules.text.normalising import plain

AMENDMENTS: Final = (-10, -5, -3, -2, -1, 1, 2, 3, 5, 10)


@dataclass(frozen=True, slots=True)
class ScoreLine:
    text: Wording
    # For a question: what the seat answered, and the right answer.
    given: str
    answer: str
    points: int


def right_choice(question: Question) -> int | None:
    """The index of the choice that `answer` gives, by its text, its letter or its number."""
    answer, count = plain(question.answer), len(question.choices)
    for handles in (
        [plain(choice) for choice in question.choices],
        [chr(ord("a") + index) for index in range(count)],
        [str(index + 1) for index in range(count)],
    ):
        if answer in handles:
            return handles.index(answer)
    return None


def seats_to_answer(story: Story, state: State) -> tuple[SeatId, ...]:
    done = {answers.seat for answers in state.answers}
    return tuple(seat for seat in story.seats if story.questions[seat] and seat not in done)


def open_questions(story: Story, state: State) -> Step[State]:
    return Step(replace(state, stage=Stage.QUESTIONS), [Event("questions_opened", {}, EVERYONE)])


def questions_prompt(story: Story, state: State, seat: SeatId) -> Prompt:
    blanks = tuple(
        Choose(
            f"answer{number}",
            tuple(Choice(str(n), text) for n, text in enumerate(question.choices, 1)),
            question.text.replace("**", ""),
        )
        for number, question in enumerate(story.questions[seat], 1)
    )
    action = Action(moves.ANSWER_QUESTIONS, _("Hand it in"), blanks)
    hint = _("The table sees your answers only after the truth is told.")
    return Prompt(seat, "questions", _("Questions for you"), (action,), hint=hint)


def answer(story: Story, state: State, seat: SeatId, data: Mapping[str, Any]) -> Step[State]:
    numbers = range(1, len(story.questions[seat]) + 1)
    answers = Answers(seat, tuple(int(data[f"answer{number}"]) - 1 for number in numbers))
    event = Event("questions_answered", {"seat": seat}, only(seat))
    return Step(replace(state, answers=(*state.answers, answers)), [event])


def amend_prompt(story: Story) -> Prompt:
    points = tuple(Choice(str(each), f"{each:+}") for each in AMENDMENTS)
    blanks = (
        PickSeat("targetId", story.seats, label=_("Whose score?")),
        Choose("points", points, _("Points to add")),
        Say("text", _("The reason"), required=False, max_length=200),
    )
    action = Action(moves.AMEND_SCORE, _("Amend the score"), blanks)
    return Prompt(DM, "amend", _("Amend a score"), (action,), slot="scores")


def amend(state: State, data: Mapping[str, Any]) -> Step[State]:
    change = Amendment(data["targetId"], int(data["points"]), data["text"])
    told = {"seat": change.seat, "points": change.points, "text": change.reason}
    state = replace(state, amendments=(*state.amendments, change))
    return Step(state, [Event("score_amended", told, EVERYONE)])


def goals_met(story: Story, state: State, seat: SeatId) -> set[int]:
    """Indexes into the role's goals: those that it ticked, and those that the votes decide."""
    ticked = {index for marks in state.marks if marks.seat == seat for index in marks.met}
    decided = {
        index
        for index, goal in story.scored_goals[seat].items()
        if _is_met_by_votes(story, state, seat, goal)
    }
    return ticked | decided


def lines(story: Story, state: State, seat: SeatId) -> Iterator[ScoreLine]:
    """It gives the truth away, so it is for after the reveal."""
    met = goals_met(story, state, seat)
    for index, goal in story.scored_goals[seat].items():
        yield ScoreLine(goal.text, "", "", worth(goal.points) * (index in met))
    picked = next((answers.picked for answers in state.answers if answers.seat == seat), ())
    for index, question in enumerate(story.questions[seat]):
        right, given = right_choice(question), picked[index] if picked else None
        yield ScoreLine(
            question.text,
            "" if given is None else question.choices[given],
            "" if right is None else question.choices[right],
            worth(question.points) * (given is not None and given == right),
        )
    for change in state.amendments:
        if change.seat == seat:
            yield ScoreLine(change.reason or _("Amended by the DM"), "", "", change.points)


def total(story: Story, state: State, seat: SeatId) -> int:
    return sum(line.points for line in lines(story, state, seat))


def worth(points: int | None) -> int:
    return 1 if points is None else points


def _is_met_by_votes(story: Story, state: State, seat: SeatId, goal: ScoredGoal) -> bool:
    """A goal that names no case is about them all."""
    held = [
        (case, vote)
        for case, vote in votes.finished(story, state)
        if not goal.case or plain(goal.case) == plain(case.id)
    ]
    if not (held and story.is_decided_by_votes(goal)):
        return False
    if goal.met_by == "not_accused":
        return all(seat not in vote.accused for _case, vote in held)
    return all(
        any(b.seat == seat and b.target in case.culprits for b in vote.counted[-1])
        for case, vote in held
    )
