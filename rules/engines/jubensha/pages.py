"""The scanned pages of the books. In a closed script the DM turns them, for everyone at once."""

from dataclasses import replace

from rules.engines.core.engine import Step
from rules.engines.core.events import EVERYONE, Event
from rules.engines.core.prompts import Action
from rules.engines.core.wording import _
from rules.engines.jubensha import moves
from rules.engines.jubensha.state import Stage, State
from rules.engines.jubensha.story import Story


def open_count(story: Story, state: State) -> int:
    """How many pages of each book may be read. A shorter book just ends sooner."""
    is_held = story.script.meta.closed and state.phase < story.order.reveal
    return min(state.page, story.most_pages) if is_held else story.most_pages


def can_turn(story: Story, state: State) -> bool:
    return open_count(story, state) < story.most_pages


def is_due(story: Story, state: State) -> bool:
    """Whether turning a page is the DM's next step.

    A script does not say when its pages turn, so they are spread evenly over the phases from the
    opening to the last search. That is the pace of a table with no DM.
    """
    if state.stage is not Stage.TALK or not can_turn(story, state):
        return False
    phases = story.order.last_call_for_clues + 1
    return state.page * phases < story.most_pages * (state.phase + 1)


def is_last_chance(story: Story, state: State) -> bool:
    """Whether the next step would be the vote or the reveal, which nobody should meet unread."""
    return state.phase + 1 == story.order.reveal


def action(state: State) -> Action:
    return Action(moves.TURN_PAGE, _("Turn to page %(number)s", number=state.page + 1))


def turn(state: State) -> Step[State]:
    state = replace(state, page=state.page + 1, page_turned_in=state.phase)
    return Step(state, [Event("page_turned", {"number": state.page}, EVERYONE)])
