"""Giving clues and emotional lines to the table or a seat, and what a seat may do with them.

Events carry titles and never ids: "c4" would tell a player how many clues are still to come.

Nobody unreads a clue, so whoever has seen one keeps its text. Only a holder can pass it on.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.engines.core.actors import SeatId, Viewer
from rules.engines.core.engine import Step
from rules.engines.core.events import EVERYONE, Event, only
from rules.engines.core.fields import Choice, Choose, PickSeat
from rules.engines.core.prompts import Action, Prompt
from rules.engines.core.wording import Refused, Who, _
from rules.engines.jubensha import moves
from rules.engines.jubensha.state import WHOLE_TABLE, Handout, State
from rules.engines.jubensha.story import Story


def seen_by(handouts: Sequence[Handout], viewer: Viewer) -> dict[str, bool]:
    """What a viewer may read, oldest first, and whether the whole table has it too."""
    return {h.item: h.to == WHOLE_TABLE for h in handouts if h.to in (WHOLE_TABLE, viewer)}


def in_hand(handouts: Sequence[Handout], seat: SeatId) -> list[str]:
    """What a seat holds that is not public: it has not just seen it, nor given it away."""
    hand: dict[str, None] = {}
    for handout in handouts:
        if handout.shown:
            continue
        if handout.to == seat:
            hand[handout.item] = None
        elif handout.to == WHOLE_TABLE or handout.by == seat:
            hand.pop(handout.item, None)
    return list(hand)


def not_yet_public(items: Iterable[str], handouts: Sequence[Handout]) -> list[str]:
    public = seen_by(handouts, WHOLE_TABLE)
    return [item for item in items if item not in public]


def untouched_clues(story: Story, state: State) -> list[str]:
    """A clue given to one seat was meant for that seat, so it does not count as remaining."""
    given = {handout.item for handout in state.clues}
    return [clue for clue in story.clues if clue not in given]


def remaining_clues(story: Story, state: State) -> list[str]:
    """Those that only the DM can bring out: no search will find them and no role is dealt them."""
    untouched = ((clue, story.sources[clue]) for clue in untouched_clues(story, state))
    return [
        clue
        for clue, source in untouched
        if not (source.in_pile or source.holder or source.due is None or source.due > state.phase)
        and clue not in story.locked
    ]


def deal_clues(story: Story, state: State) -> Step[State]:
    """Give each role the private clues that fall due in this phase."""
    events: list[Event] = []
    for clue, source in story.sources.items():
        holder = source.holder if source.due == state.phase else None
        if holder and clue not in seen_by(state.clues, holder):
            step = release_clues(story, state, [clue], holder)
            state = step.state
            events += step.events
    return Step(state, events)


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


def noted(given: tuple[Handout, ...], *new: Handout) -> tuple[Handout, ...]:
    """A repeat replaces the earlier record, so passing a clue to and fro cannot grow the state."""
    repeats = set(new)
    return (*(handout for handout in given if handout not in repeats), *new)


def _give(given: tuple[Handout, ...], items: Sequence[str], to: str) -> tuple[Handout, ...]:
    if to != WHOLE_TABLE and not set(in_hand(given, to)).isdisjoint(items):
        raise Refused(_("%(who)s already has that", who=Who(to)))
    return noted(given, *(Handout(item, to) for item in items))


def _event(kind: str, title: str, to: str) -> Event:
    return Event(kind, {"title": title, "to": to}, EVERYONE if to == WHOLE_TABLE else only(to))


def handles(story: Story, state: State, viewer: Viewer) -> dict[str, str]:
    """The viewer's id for each clue that it has seen, made from nothing but what it saw."""
    repeats: Counter[str] = Counter()
    found = {}
    for key in seen_by(state.clues, viewer):
        clue = story.clues[key]
        face = repr((clue.title, clue.text, clue.picture, story.sources[key].place))
        repeats[face] += 1
        found[key] = hashlib.blake2b(f"{repeats[face]}{face}".encode(), digest_size=5).hexdigest()
    return found


def offer(story: Story, state: State, seat: SeatId) -> Prompt | None:
    hand = in_hand(state.clues, seat)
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
    clues = noted(state.clues, Handout(clue, target, by=seat, shown=shown))
    return Step(replace(state, clues=clues), [event])


def publish(story: Story, state: State, seat: SeatId, handle: str) -> Step[State]:
    clue = _clue(story, state, seat, handle)
    event = Event("clue_published", {"seat": seat, "title": story.clues[clue].title}, EVERYONE)
    clues = noted(state.clues, Handout(clue, WHOLE_TABLE, by=seat))
    return Step(replace(state, clues=clues), [event])


def _clue(story: Story, state: State, seat: SeatId, handle: str) -> str:
    return next(key for key, own in handles(story, state, seat).items() if own == handle)
