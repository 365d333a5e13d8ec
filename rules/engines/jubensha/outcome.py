"""How a game ended: who won, each case's verdict, and the scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.engines.core.actors import SeatId
from rules.engines.core.engine import Result, Step
from rules.engines.core.events import EVERYONE, Event
from rules.engines.core.fields import Choice, ChooseMany
from rules.engines.core.prompts import Action
from rules.engines.core.values import record
from rules.engines.core.wording import Who, Wording, _
from rules.engines.jubensha import cases, moves, scores, votes
from rules.engines.jubensha.cases import Case
from rules.engines.jubensha.state import Stage, State
from rules.engines.jubensha.story import Story


@dataclass(frozen=True, slots=True)
class CaseResult:
    id: str
    accused: tuple[str, ...]
    caught: bool


@dataclass(frozen=True, slots=True)
class SeatScore:
    seat: SeatId
    points: int


@record
class StoryResult(Result):
    """For a script that lists cases or gives points."""

    cases: tuple[CaseResult, ...]
    scores: tuple[SeatScore, ...]

    def points_of(self, seat: SeatId) -> int | None:
        return next((score.points for score in self.scores if score.seat == seat), None)


def result(story: Story, state: State) -> Result:
    won = _who_won(story, state)
    if not (story.script.cases or story.is_scored):
        return won
    listed = votes.verdicts(story, state) if story.script.cases else []
    scored = story.seats if story.is_scored else ()
    return StoryResult(
        won.winner,
        won.reason,
        won.headline,
        won.winning_seats,
        tuple(CaseResult(case.id, named, bool(case.caught(named))) for case, named in listed),
        tuple(SeatScore(seat, scores.total(story, state, seat)) for seat in scored),
    )


def end(story: Story, state: State) -> Step[State]:
    won = _who_won(story, state)
    data = {"heading": True, "winner": won.winner, "reason": won.reason}
    return Step(replace(state, stage=Stage.ENDED), [Event("game_ended", data, EVERYONE)])


def judgements(story: Story, state: State) -> tuple[Action, ...]:
    """How the DM closes a story that marks no culprit. A table with no DM takes the first."""
    seats = tuple(Choice(seat, Who(seat)) for seat in story.seats)
    named = ChooseMany("seatIds", seats, _("Or tick the winners"))
    right = Action(moves.TABLE_WON, _("The table was right"))
    return (
        Action(moves.NEXT_STEP, _("Close the story with no verdict"), minor=True),
        *([right] if state.accused else []),
        Action(moves.NAME_WINNERS, _("These seats won"), (named,)),
    )


def judge(story: Story, state: State, move_type: str, data: Mapping[str, Any]) -> Step[State]:
    if move_type == moves.TABLE_WON:
        winners = tuple(seat for seat in story.seats if seat not in state.accused)
    else:
        winners = tuple(seat for seat in story.seats if seat in data["seatIds"])
    return end(story, replace(state, judged=winners))


def _who_won(story: Story, state: State) -> Result:
    if state.judged is not None:
        names = tuple(map(story.name, state.judged))
        told = _("The winners: %(names)s", names=names) if names else _("Nobody wins")
        return Result("named", "dm_judged", told, state.judged)
    if not story.cases or story.is_judged_by_dm:
        return Result("everyone", "story_told", _("The story is told"), story.seats)
    verdicts = votes.verdicts(story, state)
    headlines = [_headline(story, case, accused) for case, accused in verdicts]
    headline = headlines[0]
    for more in headlines[1:]:
        headline = _("%(first)s; %(second)s", first=headline, second=more)
    solved = [bool(case.caught(accused)) for case, accused in verdicts]
    winners = cases.winners(story.seats, verdicts)
    if all(solved):
        return Result("innocents", "culprit_caught", headline, winners)
    if any(solved):
        return Result("split", "some_cases_solved", headline, winners)
    return Result("culprit", "culprit_escaped", headline, winners)


def _headline(story: Story, case: Case, accused: Sequence[str]) -> Wording:
    def names(culprits: Sequence[str]) -> tuple[Wording, ...]:
        known = [story.suspect_name(each) for each in case.culprits]
        listed = [story.suspect_name(each) for each in culprits if each != cases.SOMEONE_ELSE]
        unlisted = [name for name in case.culprit_names if name not in known]
        return (*listed, *(unlisted if cases.SOMEONE_ELSE in culprits else ()))

    taken = names(case.caught(accused))
    free = names([culprit for culprit in case.culprits if culprit not in accused])
    if taken or free:
        fate = _fate(taken, free)
    else:
        fate = _("The table was right") if case.caught(accused) else _("The table missed it")
    return _("%(case)s: %(fate)s", case=case.title, fate=fate) if case.id else fate


def _fate(taken: tuple[Wording, ...], free: tuple[Wording, ...]) -> Wording:
    if taken and free:
        return _("The table caught %(caught)s, but %(free)s got away", caught=taken, free=free)
    if len(taken) > 1:
        return _("The culprits, %(names)s, were caught", names=taken)
    if len(free) > 1:
        return _("The culprits, %(names)s, got away", names=free)
    if taken:
        return _("The culprit, %(name)s, was caught", name=taken[0])
    return _("The culprit, %(name)s, got away", name=free[0])
