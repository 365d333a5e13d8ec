"""Clues and emotional lines, given to the whole table or to one seat.

Events carry titles and never ids: "c4" would tell a player how many clues are still to come.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules.engines.core.actors import Viewer
from rules.engines.core.engine import Step
from rules.engines.core.events import EVERYONE, Event, only
from rules.engines.core.text import Refused, Who, _
from rules.engines.jubensha.state import WHOLE_TABLE, Handout, State
from rules.engines.jubensha.story import Story


def held_by(handouts: Sequence[Handout], viewer: Viewer) -> dict[str, bool]:
    """What a viewer has been given, oldest first, and whether the whole table has it too."""
    return {h.item: h.to == WHOLE_TABLE for h in handouts if h.to in (WHOLE_TABLE, viewer)}


def not_yet_public(items: Iterable[str], handouts: Sequence[Handout]) -> list[str]:
    public = held_by(handouts, WHOLE_TABLE)
    return [item for item in items if item not in public]


def untouched_clues(story: Story, state: State) -> list[str]:
    """A clue given to one seat was meant for that seat, so it does not count as remaining."""
    given = {handout.item for handout in state.clues}
    return [clue for clue in story.clues if clue not in given]


def release_clues(story: Story, state: State, clues: Sequence[str], to: str) -> Step[State]:
    events = [_event("clue_released", story.clues[clue].title, to) for clue in clues]
    return Step(replace(state, clues=_give(state.clues, clues, to)), events)


def share_emotional(story: Story, state: State, lines: Sequence[str], to: str) -> Step[State]:
    events = [_event("emotional_shared", story.emotional[line].object, to) for line in lines]
    return Step(replace(state, emotional=_give(state.emotional, lines, to)), events)


def emotional_due(story: Story, state: State) -> list[str]:
    """Lines whose `reveal_at` names this phase. The reveal has its own moment for them."""
    if state.phase >= story.order.reveal:
        return []
    waiting = not_yet_public(story.emotional, state.emotional)
    times = {line: story.emotional[line].reveal_at for line in waiting}
    reveal = story.order.rounds[story.order.reveal]
    return [
        line
        for line, time in times.items()
        if story.round(state).is_called(time) and not reveal.is_called(time)
    ]


def _give(given: tuple[Handout, ...], items: Sequence[str], to: str) -> tuple[Handout, ...]:
    new = tuple(Handout(item, to) for item in items)
    if not set(given).isdisjoint(new):
        raise Refused(_("%(who)s already has that", who=Who(to)))
    return given + new


def _event(kind: str, title: str, to: str) -> Event:
    return Event(kind, {"title": title, "to": to}, EVERYONE if to == WHOLE_TABLE else only(to))
