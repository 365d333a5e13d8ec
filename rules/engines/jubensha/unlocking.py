"""What a seat opens for itself: a clue behind other clues or a code, a memory, or a skill.

Each seat that can open a clue gets its own copy. Otherwise a lock that had gone would tell that
someone else has the key.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules.engines.core.actors import DM, SeatId
from rules.engines.core.engine import Step
from rules.engines.core.events import EVERYONE, Event, only
from rules.engines.core.fields import Choice, Choose, Say
from rules.engines.core.prompts import Action, Prompt
from rules.engines.core.wording import Refused, Who, Wording, _
from rules.engines.jubensha import handouts, moves, search
from rules.engines.jubensha.script import Memory
from rules.engines.jubensha.state import Find, Handout, Recalled, SkillUse, State
from rules.engines.jubensha.story import Story
from rules.text.words import tokens

SLOT = "unlock"


def seat_offers(story: Story, state: State, seat: SeatId) -> Iterator[Prompt]:
    if state.phase >= story.order.reveal:
        return
    if behind := _behind_seen_clues(story, state, seat):
        choices = tuple(Choice(handle, _lead(story, clue)) for handle, clue in behind.items())
        action = Action(moves.OPEN_CLUE, _("Look deeper"), (Choose("clueId", choices),))
        hint = _("Choose a clue to see what lies behind it.")
        yield Prompt(seat, "deeper", _("There is more to find"), (action,), hint=hint, slot=SLOT)
    if skills := _skills_left(story, state, seat):
        how = Say("text", _("On whom, or how?"), required=False, max_length=200)
        action = Action(moves.USE_SKILL, _("Use it"), (Choose("skill", skills), how))
        hint = _("Only the DM is told, and carries it out.")
        yield Prompt(seat, "skill", _("Your skills"), (action,), hint=hint, slot=SLOT)
    # Offered to every seat or to none, so that it says nothing of who has a use for it.
    if story.has_words:
        action = Action(moves.TRY_WORD, _("Try it"), (Say("text", max_length=100),))
        yield Prompt(seat, "word", _("Enter a code or a keyword"), (action,), slot=SLOT)


def dm_offers(story: Story, state: State) -> Iterator[Prompt]:
    sealed = tuple(
        Choice(f"{seat}:{index + 1}", _("%(who)s: %(text)s", who=Who(seat), text=_name(memory)))
        for seat in story.seats
        for index, memory in _sealed_memories(story, state, seat)
    )
    if sealed:
        action = Action(moves.OPEN_MEMORY, _("Open the memory"), (Choose("memory", sealed),))
        hint = _("It goes into that player's book, and nobody else is told.")
        yield Prompt(DM, "memories", _("Open a memory"), (action,), hint=hint, slot=SLOT)


def open_clue(story: Story, state: State, seat: SeatId, handle: str) -> Step[State]:
    return _take(story, state, seat, _behind_seen_clues(story, state, seat)[handle])


def try_word(story: Story, state: State, seat: SeatId, word: str) -> Step[State]:
    typed = "".join(tokens(word))
    for clue in _within_reach(story, state, seat):
        if typed and typed == "".join(tokens(story.clues[clue].code)):
            return _take(story, state, seat, clue)
    step = recall_on_hearing(story, Step(state, []), word, (seat,))
    if not step.events:
        raise Refused(_("That opens nothing for you now"))
    return step


def open_memory(story: Story, state: State, chosen: str) -> Step[State]:
    seat, _colon, number = chosen.rpartition(":")
    return _recall(story, Step(state, []), seat, int(number) - 1)


def recall_on_hearing(
    story: Story, step: Step[State], text: str, hearers: tuple[SeatId, ...]
) -> Step[State]:
    """`step`, and then each memory of theirs whose word is in the text."""
    said = _spaced(text)
    for seat in hearers:
        for index, memory in _sealed_memories(story, step.state, seat):
            if any(tokens(word) and _spaced(word) in said for word in memory.words):
                step = _recall(story, step, seat, index)
    return step


def uses_left(story: Story, state: State, seat: SeatId, index: int) -> int:
    uses = story.roles[seat].skills[index].uses
    used = sum((use.seat, use.index) == (seat, index) for use in state.skill_uses)
    return (1 if uses is None else uses) - used


def use_skill(story: Story, state: State, seat: SeatId, data: Mapping[str, Any]) -> Step[State]:
    use = SkillUse(seat, int(data["skill"]) - 1, state.phase, data["text"])
    told = {"seat": seat, "title": story.roles[seat].skills[use.index].name, "text": use.text}
    state = replace(state, skill_uses=(*state.skill_uses, use))
    return Step(state, [Event("skill_used", told, only(seat))])


def _within_reach(story: Story, state: State, seat: SeatId) -> list[str]:
    """The locked clues for which the seat has all but the code."""
    if not story.locked:
        return []
    seen = handouts.seen_by(state.clues, seat)
    points = search.points_left(story, state, seat) if search.is_on(story, state) else 0
    return [
        clue
        for clue, due in story.locked.items()
        if clue not in seen
        and due <= state.phase
        and all(needed in seen for needed in story.clues[clue].needs)
        and (story.clues[clue].cost or 0) <= points
    ]


def _behind_seen_clues(story: Story, state: State, seat: SeatId) -> dict[str, str]:
    """Those that need no code, by the seat's id for the first clue that each needs."""
    free = [clue for clue in _within_reach(story, state, seat) if not story.clues[clue].code]
    ids = handouts.handles(story, state, seat) if free else {}
    return {ids[story.clues[clue].needs[0]]: clue for clue in reversed(free)}


def _lead(story: Story, key: str) -> Wording:
    clue = story.clues[key]
    title = story.clues[clue.needs[0]].title or _("Untitled clue")
    return search.with_cost(title, clue.cost) if clue.cost else title


def _take(story: Story, state: State, seat: SeatId, key: str) -> Step[State]:
    clue = story.clues[key]
    state = replace(state, clues=handouts.noted(state.clues, Handout(key, seat)))
    found = Event("clue_found", {"seat": seat, "title": clue.title}, only(seat))
    if not clue.cost:
        return Step(state, [found])
    state = replace(state, finds=(*state.finds, Find(seat, key, clue.cost)))
    return Step(state, [Event("searched_deeper", {"seat": seat}, EVERYONE), found])


def _sealed_memories(story: Story, state: State, seat: SeatId) -> list[tuple[int, Memory]]:
    opened = {each.index for each in state.memories if each.seat == seat}
    return [pair for pair in enumerate(story.roles[seat].memories) if pair[0] not in opened]


def _recall(story: Story, step: Step[State], seat: SeatId, index: int) -> Step[State]:
    state = step.state
    state = replace(state, memories=(*state.memories, Recalled(seat, index, state.phase)))
    told = {"seat": seat, "text": story.roles[seat].memories[index].text}
    return Step(state, [*step.events, Event("memory_opened", told, only(seat))])


def _name(memory: Memory) -> str:
    return memory.title or " / ".join(memory.words) or memory.text[:20]


def _skills_left(story: Story, state: State, seat: SeatId) -> tuple[Choice, ...]:
    return tuple(
        Choice(str(index + 1), skill.name or skill.text[:20])
        for index, skill in enumerate(story.roles[seat].skills)
        if uses_left(story, state, seat, index) > 0
    )


def _spaced(text: str) -> str:
    """So that "ring" is not found in "bring"."""
    return f" {' '.join(tokens(text))} "
