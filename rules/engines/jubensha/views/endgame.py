"""The cases that the table knows of, and what follows the truth: the ending and the scores."""

from collections import Counter
from dataclasses import dataclass

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import Wording
from rules.engines.jubensha import endings, flow, log, scores, votes
from rules.engines.jubensha.scores import ScoreLine
from rules.engines.jubensha.state import State
from rules.engines.jubensha.story import Story
from rules.engines.jubensha.views.setting import VictimView, victim_view


@dataclass(frozen=True, slots=True)
class CaseView:
    id: str
    title: Wording
    victim: VictimView | None
    # Those not at the table whom a ballot may name.
    suspects: tuple[str, ...]
    # Whom the table accused. Blank until the count.
    verdict: Wording


@dataclass(frozen=True, slots=True)
class ChoiceCount:
    choice: str
    votes: int


@dataclass(frozen=True, slots=True)
class EndingView:
    counts: tuple[ChoiceCount, ...]
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    seat: SeatId
    name: str
    points: int
    lines: tuple[ScoreLine, ...]


@dataclass(frozen=True, slots=True)
class AnswerKey:
    """For the DM: one role's questions, each with its right answer."""

    name: str
    answers: tuple[ScoreLine, ...]


@dataclass(frozen=True, slots=True)
class DeskEnding:
    title: str
    text: str


def open_cases(story: Story, state: State) -> tuple[CaseView, ...]:
    verdicts = {
        case.id: log.verdict(tuple(map(story.suspect_name, accused)))
        for case, accused in votes.verdicts(story, state)
    }
    return tuple(
        CaseView(
            case.id,
            case.title,
            victim_view(case.victim),
            case.outsiders[:-1],
            verdicts.get(case.id, ""),
        )
        for case in story.cases
        if case.id and case.opens <= state.phase
    )


def ending(story: Story, state: State) -> EndingView | None:
    if state.ending is None:
        return None
    counts, told = Counter(b.target for b in state.choices), story.script.endings[state.ending]
    counted = tuple(ChoiceCount(choice, counts[choice]) for choice in endings.choices(story))
    return EndingView(counted, told.title, told.text)


def score_sheets(story: Story, state: State) -> tuple[ScoreSheet, ...]:
    """The highest first."""
    if not (story.is_scored and flow.is_looking_back(story, state)):
        return ()
    lines = {seat: tuple(scores.lines(story, state, seat)) for seat in story.seats}
    sheets = (
        ScoreSheet(seat, story.name(seat), sum(line.points for line in own), own)
        for seat, own in lines.items()
    )
    return tuple(sorted(sheets, key=lambda sheet: -sheet.points))


def answer_keys(story: Story) -> tuple[AnswerKey, ...]:
    return tuple(
        AnswerKey(story.name(seat), tuple(scores.lines(story, State(), seat))[-len(questions) :])
        for seat, questions in story.questions.items()
        if questions
    )


def desk_endings(story: Story) -> tuple[DeskEnding, ...]:
    return tuple(DeskEnding(each.title, each.text) for each in story.script.endings)
