"""Endings: the first whose conditions hold, by the verdicts and by a choice put to the table."""

from collections import Counter
from dataclasses import replace

from rules.engines.core.actors import SeatId
from rules.engines.core.engine import Step
from rules.engines.core.events import EVERYONE, Event, only
from rules.engines.core.fields import Choice, Choose
from rules.engines.core.prompts import Action, Prompt
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha import moves, votes
from rules.engines.jubensha.script import Ending
from rules.engines.jubensha.state import Ballot, Stage, State
from rules.engines.jubensha.story import Story
from rules.text.normalising import plain


def choices(story: Story) -> list[str]:
    return list(dict.fromkeys(each.choice for each in story.script.endings if each.choice))


def question(story: Story) -> Wording:
    return story.script.reveal.choice.strip() or _("What will the table do?")


def seats_to_choose(story: Story, state: State) -> tuple[SeatId, ...]:
    done = {ballot.seat for ballot in state.choices}
    return tuple(seat for seat in story.seats if seat not in done)


def open_choice(story: Story, state: State) -> Step[State]:
    return Step(replace(state, stage=Stage.CHOICE), [Event("choice_opened", {}, EVERYONE)])


def prompt(story: Story, state: State, seat: SeatId) -> Prompt:
    offered = tuple(Choice(str(number), text) for number, text in enumerate(choices(story), 1))
    action = Action(moves.CHOOSE_ENDING, _("Seal my vote"), (Choose("choice", offered),))
    hint = _("The choice with the most votes stands. In a tie, it is the one listed first.")
    return Prompt(seat, "choice", question(story), (action,), hint=hint)


def choose(story: Story, state: State, seat: SeatId, number: str) -> Step[State]:
    ballot = Ballot(seat, choices(story)[int(number) - 1])
    event = Event("choice_made", {"seat": seat, "choice": ballot.target}, only(seat))
    return Step(replace(state, choices=(*state.choices, ballot)), [event])


def chosen(story: Story, state: State) -> str:
    """Blank if the script puts no choice to the table."""
    counts = Counter(ballot.target for ballot in state.choices)
    return max(choices(story), key=lambda choice: counts[choice], default="")


def tell(story: Story, state: State) -> Step[State]:
    fitting = (n for n, each in enumerate(story.script.endings) if _holds(story, state, each))
    index = next(fitting, None)
    title = "" if index is None else story.script.endings[index].title
    event = Event("ending_told", {"title": title, "choice": chosen(story, state)}, EVERYONE)
    return Step(replace(state, stage=Stage.ENDING, ending=index), [event])


def _holds(story: Story, state: State, ending: Ending) -> bool:
    verdicts = [
        (case, accused)
        for case, accused in votes.verdicts(story, state)
        if not ending.case or plain(ending.case) == plain(case.id)
    ]
    # Where the DM judges, nobody knows here whether the table was right.
    solved = [bool(case.caught(accused)) for case, accused in verdicts if case.culprits]
    wanted = plain(story.roster.seat_named(ending.accused) or ending.accused)
    outcomes = {"": True, "caught": bool(solved) and all(solved), "escaped": not all(solved)}
    return (
        outcomes.get(ending.verdict, False)
        and ending.choice in ("", chosen(story, state))
        and (not wanted or any(wanted in map(plain, accused) for _case, accused in verdicts))
    )
