"""Who owes a move, and where the DM's next step leads."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rules.engines.core.actors import SeatId
from rules.engines.core.engine import Step
from rules.engines.core.events import EVERYONE, Event, only
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha import closing, endings, handouts, outcome, scores, search, votes
from rules.engines.jubensha.cases import Case
from rules.engines.jubensha.state import WHOLE_TABLE, Stage, State
from rules.engines.jubensha.story import RevealPart, Story


@dataclass(frozen=True, slots=True)
class Onward:
    """A step that the DM can take. Its label and its effect are chosen together."""

    label: Wording
    take: Callable[[Story, State], Step[State]]
    confirm: Wording = ""


def speaker(story: Story, state: State) -> SeatId | None:
    in_turns = state.stage is Stage.TALK and story.round(state).calls_each_seat
    return story.seats[state.spoken] if in_turns and state.spoken < len(story.seats) else None


def owing(story: Story, state: State) -> tuple[SeatId, ...]:
    if state.stage is Stage.VOTE:
        voted = {ballot.seat for ballot in state.sealed}
        return tuple(seat for seat in story.seats if seat not in voted)
    if state.stage is Stage.QUESTIONS:
        return scores.seats_to_answer(story, state)
    if state.stage is Stage.CHOICE:
        return endings.seats_to_choose(story, state)
    if state.stage is Stage.CLOSING:
        return closing.seats_to_close(story, state)
    seat = speaker(story, state)
    return (seat,) if seat else search.searchers(story, state)


def onward(story: Story, state: State) -> Onward:
    """The next step, or the forced step while seats still owe a move."""
    if seat := speaker(story, state):
        return Onward(_("Skip the turn of %(name)s", name=story.name(seat)), _skip_speaker)
    if search.searchers(story, state):
        return Onward(_("End the search"), search.close)
    if state.stage is Stage.VOTE:
        return Onward(_("Unseal the votes"), votes.count)
    if state.stage is Stage.REVEAL:
        if state.revealed < len(story.reveal_parts):
            return Onward(_part_label(story, story.reveal_parts[state.revealed]), _reveal_next)
        if len(endings.choices(story)) > 1:
            return Onward(_("Put the choice to the table"), endings.open_choice)
    if state.stage in (Stage.REVEAL, Stage.CHOICE) and story.script.endings:
        return Onward(_("Tell the ending"), endings.tell)
    has_closing = story.is_scored or closing.seats_to_close(story, state)
    if state.stage in (Stage.REVEAL, Stage.ENDING) and has_closing:
        return Onward(_("On to goals and closing questions"), _open_closing)
    if case := votes.case_due(story, state):
        label = _("Call for the vote: %(case)s", case=case.title)
        return Onward(label if case.id else _("Call for the accusation"), votes.open_next_case)
    if state.phase + 1 == story.order.reveal:
        if state.stage is not Stage.QUESTIONS and scores.seats_to_answer(story, state):
            return Onward(_("Put each role's questions"), scores.open_questions)
        warning = _("Everyone will see the truth. Begin the reveal?")
        return Onward(_("Begin the reveal"), _next_phase, confirm=warning)
    if state.phase + 1 < len(story.order.rounds):
        name = story.order.rounds[state.phase + 1].name
        return Onward(_("Next phase: %(name)s", name=name), _next_phase)
    return Onward(_("Close the story"), outcome.end)


def begin_phase(story: Story, state: State, index: int) -> Step[State]:
    state = replace(state, phase=index, stage=Stage.TALK, spoken=0, finds=(), stopped=())
    dealt = handouts.deal_clues(story, state)
    state = dealt.state
    # The index finds the name again; the running order is public.
    data = {"heading": True, "phase": story.round(state).id, "index": index}
    if index == story.order.reveal:
        state = replace(state, stage=Stage.REVEAL)
        first = _reveal_next(story, state) if story.reveal_parts else Step(state, [])
    else:
        due = handouts.emotional_due(story, state)
        first = handouts.share_emotional(story, state, due, WHOLE_TABLE)
    acts = (Event("act_opened", {"seat": s}, only(s)) for s in seats_with_new_acts(story, state))
    began = Event("phase_began", data, EVERYONE)
    opened = (Event("case_opened", {"case": c.id}, EVERYONE) for c in new_cases(story, state))
    return Step(first.state, [began, *opened, *first.events, *dealt.events, *acts])


def is_looking_back(story: Story, state: State) -> bool:
    """Whether the truth and the ending have both been told."""
    return state.phase > story.order.reveal or state.stage in (Stage.CLOSING, Stage.ENDED)


def new_cases(story: Story, state: State) -> list[Case]:
    return [case for case in story.cases if 0 < case.opens == state.phase]


def seats_with_new_acts(story: Story, state: State) -> list[SeatId]:
    """An act that is open from the start is just part of the book."""
    return [
        seat
        for seat, acts in story.acts.items()
        if state.phase and any(timed.opens == state.phase for timed in acts)
    ]


def finish_speech(state: State, seat: SeatId, text: str) -> Step[State]:
    event = Event("speech", {"seat": seat, "text": text}, EVERYONE)
    return Step(replace(state, spoken=state.spoken + 1), [event])


def _skip_speaker(story: Story, state: State) -> Step[State]:
    event = Event("speech_skipped", {"seat": speaker(story, state)}, EVERYONE)
    return Step(replace(state, spoken=state.spoken + 1), [event])


def _next_phase(story: Story, state: State) -> Step[State]:
    return begin_phase(story, state, state.phase + 1)


def _reveal_next(story: Story, state: State) -> Step[State]:
    part = story.reveal_parts[state.revealed]
    culprits = list(story.culprits) if part.kind == "truth" else []
    data = {"part": part.kind, "seat": part.seat or None, "culprits": culprits}
    event = Event("revealed", data, EVERYONE)
    return Step(replace(state, revealed=state.revealed + 1), [event])


def _open_closing(story: Story, state: State) -> Step[State]:
    return Step(replace(state, stage=Stage.CLOSING), [Event("closing_opened", {}, EVERYONE)])


def _part_label(story: Story, part: RevealPart) -> Wording:
    if part.kind == "secret":
        return _("Reveal the secret of %(name)s", name=story.name(part.seat))
    # The timeline comes first, with the phase itself.
    return _("Reveal the truth") if part.kind == "truth" else _("Reveal the emotional line")
