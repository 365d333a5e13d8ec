"""What a seat may do with a private clue that it holds: show it, give it away or publish it.

Nobody unreads a clue, so whoever has seen one keeps its text. Only a holder can pass it on.
"""

import hashlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.engines.core.actors import SeatId, Viewer
from rules.engines.core.engine import Step
from rules.engines.core.events import EVERYONE, Event, only
from rules.engines.core.fields import Choice, Choose, PickSeat
from rules.engines.core.prompts import Action, Prompt
from rules.engines.core.wording import _
from rules.engines.jubensha import handouts, moves
from rules.engines.jubensha.state import WHOLE_TABLE, Handout, State
from rules.engines.jubensha.story import Story


def handles(story: Story, state: State, viewer: Viewer) -> dict[str, str]:
    """The viewer's id for each clue that it has seen, made from nothing but what it saw."""
    repeats: Counter[str] = Counter()
    found = {}
    for key in handouts.seen_by(state.clues, viewer):
        clue = story.clues[key]
        face = repr((clue.title, clue.text, clue.picture, story.sources[key].place))
        repeats[face] += 1
        found[key] = hashlib.blake2b(f"{repeats[face]}{face}".encode(), digest_size=5).hexdigest()
    return found


def offer(story: Story, state: State, seat: SeatId) -> Prompt | None:
    hand = handouts.in_hand(state.clues, seat)
    if not hand:
        return None
    ids = handles(story, state, seat)
    titles = (Choice(ids[key], story.clues[key].title or _("Untitled clue")) for key in hand)
    clue = Choose("clueId", tuple(titles))
    warning = _("Everyone will be able to read this clue. Publish it?")
    actions = [Action(moves.PUBLISH_CLUE, _("Publish the clue"), (clue,), confirm=warning)]
    if others := story.others(seat):
        target = PickSeat("targetId", others, {seat: _("Choose another player")}, _("To whom?"))
        warning = _("You will no longer be able to show or publish this clue. Give it away?")
        actions[:0] = [
            Action(moves.SHOW_CLUE, _("Show the clue"), (clue, target)),
            Action(moves.GIVE_CLUE, _("Give the clue away"), (clue, target), confirm=warning),
        ]
    return Prompt(seat, "clues", _("In your hand"), tuple(actions), slot="clues")


def pass_on(
    story: Story, state: State, seat: SeatId, data: Mapping[str, Any], *, shown: bool
) -> Step[State]:
    """Never refused because the other seat knows it already: that is the other seat's secret."""
    clue, target = _clue(story, state, seat, data["clueId"]), data["targetId"]
    told = {"seat": seat, "target": target, "title": story.clues[clue].title}
    event = Event("clue_shown" if shown else "clue_given", told, only(seat, target))
    clues = handouts.noted(state.clues, Handout(clue, target, by=seat, shown=shown))
    return Step(replace(state, clues=clues), [event])


def publish(story: Story, state: State, seat: SeatId, handle: str) -> Step[State]:
    clue = _clue(story, state, seat, handle)
    event = Event("clue_published", {"seat": seat, "title": story.clues[clue].title}, EVERYONE)
    clues = handouts.noted(state.clues, Handout(clue, WHOLE_TABLE, by=seat))
    return Step(replace(state, clues=clues), [event])


def _clue(story: Story, state: State, seat: SeatId, handle: str) -> str:
    return next(key for key, own in handles(story, state, seat).items() if own == handle)
