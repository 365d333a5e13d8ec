"""Search rounds: each seat spends its points taking the top clue of a place's pile.

As at a real table, everyone sees who takes from which pile and how many are left. Only the finder
sees the clue. Clues of later rounds are in no pile yet.
"""

from dataclasses import replace
from typing import Any

from rules.engines.core.actors import SeatId
from rules.engines.core.engine import Step
from rules.engines.core.events import EVERYONE, Event, only
from rules.engines.core.fields import Choice, Choose
from rules.engines.core.prompts import Action, Prompt
from rules.engines.core.values import record
from rules.engines.core.wording import Refused, Wording, _
from rules.engines.jubensha import handouts, moves
from rules.engines.jubensha.state import Find, Handout, Stage, State
from rules.engines.jubensha.story import Story


@record
class PickPlace(Choose):
    """Seats search at once, so another may take the last clue just before."""

    def check(self, value: object) -> Any:
        if not any(choice.value == value for choice in self.choices):
            raise Refused(_("Choose a place that still has clues, and that you may search"))
        return value


def is_on(story: Story, state: State) -> bool:
    return state.stage is Stage.TALK and story.round(state).action_points > 0


def piles(story: Story, state: State) -> dict[str, list[str]]:
    """The clues left at each place that is open by now, top first."""
    taken = {handout.item for handout in state.clues}
    found: dict[str, list[str]] = {}
    for clue, source in story.sources.items():
        if source.in_pile and source.due is not None and source.due <= state.phase:
            pile = found.setdefault(source.place, [])
            if clue not in taken:
                pile.append(clue)
    return found


def points_left(story: Story, state: State, seat: SeatId) -> int:
    spent = sum(find.cost for find in state.finds if find.seat == seat)
    return 0 if seat in state.stopped else story.round(state).action_points - spent


def searchers(story: Story, state: State) -> tuple[SeatId, ...]:
    if not is_on(story, state):
        return ()
    costs = top_costs(story, state)
    return tuple(seat for seat in story.seats if places_for(story, state, seat, costs))


def top_costs(story: Story, state: State) -> dict[str, int]:
    """What the next clue costs, at each place that has one."""
    tops = ((place, pile[0]) for place, pile in piles(story, state).items() if pile)
    return {place: story.clues[clue].cost or 1 for place, clue in tops}


def places_for(story: Story, state: State, seat: SeatId, costs: dict[str, int]) -> list[str]:
    """Where the seat may search, and can afford to."""
    points = points_left(story, state, seat)
    return [p for p, cost in costs.items() if cost <= points and seat not in story.barred[p]]


def with_cost(name: Wording, cost: int) -> Wording:
    return _("%(name)s (costs %(cost)s)", name=name, cost=cost)


def place_field(story: Story, state: State) -> PickPlace:
    places = (place for place, pile in piles(story, state).items() if pile)
    return PickPlace("place", tuple(Choice(place, place) for place in places))


def prompt(story: Story, state: State, seat: SeatId) -> Prompt:
    points = points_left(story, state, seat)
    costs = top_costs(story, state)
    choices = tuple(
        Choice(place, with_cost(place, costs[place]) if costs[place] > 1 else place)
        for place in places_for(story, state, seat, costs)
    )
    warning = _("The points that are left will be lost. Stop searching?")
    return Prompt(
        seat,
        f"search:{state.phase}:{points}",
        _("Where do you search? Points left: %(points)s", points=points),
        (
            Action(moves.SEARCH, _("Search this place"), (PickPlace("place", choices),)),
            Action(moves.STOP_SEARCHING, _("Stop searching"), minor=True, confirm=warning),
        ),
        hint=_("Everyone sees where you look, but not what you find."),
    )


def take(story: Story, state: State, seat: SeatId, place: str) -> Step[State]:
    clue = piles(story, state)[place][0]
    cost = story.clues[clue].cost or 1
    clues = handouts.noted(state.clues, Handout(clue, seat))
    return Step(
        replace(state, clues=clues, finds=(*state.finds, Find(seat, clue, cost))),
        [
            Event("searched", {"seat": seat, "place": place}, EVERYONE),
            Event("clue_found", {"seat": seat, "title": story.clues[clue].title}, only(seat)),
        ],
    )


def stop(state: State, seat: SeatId) -> Step[State]:
    event = Event("search_stopped", {"seat": seat}, EVERYONE)
    return Step(replace(state, stopped=(*state.stopped, seat)), [event])


def close(story: Story, state: State) -> Step[State]:
    """The phase goes on, so that the table can talk over what it found."""
    stopped = (*state.stopped, *searchers(story, state))
    return Step(replace(state, stopped=stopped), [Event("search_closed", {}, EVERYONE)])
