"""What the DM alone knows, and what the DM should say now."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha import endings, flow, log, pages, search, votes
from rules.engines.jubensha.running_order import PhaseKind, names_the_opening, names_the_vote
from rules.engines.jubensha.state import Stage, State
from rules.engines.jubensha.story import Story
from rules.engines.jubensha.views import endgame, media, reveal
from rules.engines.jubensha.views.desk_clues import (
    DeskClue,
    DeskPlace,
    Whereabouts,
    desk_clues,
    desk_places,
    whereabouts,
)


@dataclass(frozen=True, slots=True)
class DeskEmotional:
    id: str
    object: str
    setup: str
    channel: str
    reveal_at: Wording
    given: Whereabouts


@dataclass(frozen=True, slots=True)
class Note:
    title: str
    text: str
    current: bool = False


@dataclass(frozen=True, slots=True)
class SkillNote:
    seat: SeatId
    name: str
    effect: str
    # What the player wrote with it.
    text: str


@dataclass(frozen=True, slots=True)
class Desk:
    party: tuple[str, ...]
    clues: tuple[DeskClue, ...]
    places: tuple[DeskPlace, ...]
    emotional: tuple[DeskEmotional, ...]
    truth: reveal.TruthView
    timeline: tuple[reveal.MomentView, ...]
    red_herrings: tuple[str, ...]
    briefing: tuple[Note, ...]
    limits: tuple[str, ...]
    reveal_steps: tuple[str, ...]
    questions: tuple[str, ...]
    # Lines addressed to no seat, which no book shows.
    unaddressed_slips: tuple[str, ...]
    style_lines: tuple[str, ...]
    audit_focus: tuple[str, ...]
    audit_authority: str
    asides: tuple[Note, ...]
    # Those of this phase, for the DM to carry out.
    skill_uses: tuple[SkillNote, ...]
    # Whether seats have skills, codes or keywords, which the DM may have to enter for them.
    has_unlocking: bool
    answer_keys: tuple[endgame.AnswerKey, ...]
    endings: tuple[endgame.DeskEnding, ...]
    documents: tuple[media.DocumentView, ...]
    sounds: tuple[media.DeskSound, ...]
    # Of the longest book.
    open_pages: int
    most_pages: int

    def clues_in(self, place: DeskPlace) -> list[DeskClue]:
        return [clue for clue in self.clues if clue.place == place.name]


def desk(story: Story, state: State) -> Desk:
    script = story.script
    lines = whereabouts(state.emotional)
    return Desk(
        party=script.scene.party,
        clues=desk_clues(story, state),
        places=desk_places(story, state),
        emotional=tuple(
            DeskEmotional(
                id=key,
                object=line.object,
                setup=line.setup,
                channel=line.channel,
                reveal_at=_phase_name(story, line.reveal_at),
                given=lines.get(key, Whereabouts()),
            )
            for key, line in story.emotional.items()
        ),
        truth=reveal.truth(story, state),
        timeline=reveal.timeline(story),
        red_herrings=tuple(map(story.cite, script.meta.red_herrings)),
        briefing=_briefing(story, state),
        limits=tuple(map(story.cite, script.briefing.limits)),
        reveal_steps=tuple(map(story.cite, script.reveal.steps)),
        questions=script.reveal.questions,
        unaddressed_slips=tuple(
            line for line in script.liberty_to_slip if not story.roster.addressees(line)
        ),
        style_lines=script.style.lines,
        audit_focus=script.audit.focus,
        audit_authority=script.audit.authority,
        asides=tuple(Note(aside.path, aside.text) for aside in script.asides),
        skill_uses=tuple(
            SkillNote(use.seat, skill.name, skill.text, use.text)
            for use in state.skill_uses
            if use.phase == state.phase
            for skill in [story.roles[use.seat].skills[use.index]]
        ),
        has_unlocking=story.has_words or any(role.skills for role in story.roles.values()),
        answer_keys=endgame.answer_keys(story),
        endings=endgame.desk_endings(story),
        documents=media.documents(story, public=False),
        sounds=media.desk_sounds(story, state),
        open_pages=pages.open_count(story, state),
        most_pages=story.most_pages,
    )


def cue(story: Story, state: State) -> tuple[Wording, ...]:
    lines = [line for line in _cue(story, state) if line]
    just_begun = state.stage is Stage.TALK and not (state.spoken or state.finds or state.stopped)
    if just_begun and flow.seats_with_new_acts(story, state):
        lines.insert(0, _("Look in your books: there may be more to read."))
    if just_begun:
        lines[:0] = (_("A new case: %(case)s", case=c.title) for c in flow.new_cases(story, state))
    if state.stage in (Stage.VOTE, Stage.VERDICT) and (case := votes.current_case(story, state)).id:
        lines.insert(0, case.title)
    return tuple(lines)


def _cue(story: Story, state: State) -> Sequence[Wording]:
    round_, scene = story.round(state), story.script.scene
    if seat := flow.speaker(story, state):
        call = _("%(name)s, the floor is yours.", name=story.name(seat))
        return (call,) if state.spoken else (round_.rule, call)
    match state.stage:
        case Stage.TALK if round_.kind is PhaseKind.OPENING:
            return scene.setup, scene.premise, *scene.party, _("Now read your own book in silence.")
        case Stage.TALK if search.searchers(story, state):
            call = _("Search now. Points for each of you: %(points)s.", points=round_.action_points)
            return (round_.rule or call,)
        case Stage.TALK if search.is_on(story, state):
            return (_("The search is over. Publish what you found, or keep it to yourself."),)
        case Stage.TALK if round_.calls_each_seat:
            return (_("Everyone has had the floor."),)
        case Stage.TALK:
            return (round_.rule or _("We now begin: %(name)s", name=round_.name),)
        case Stage.VOTE if not flow.owing(story, state):
            return (_("All the votes are in."),)
        case Stage.VOTE if state.counted:
            return (_("It is a tie. Vote once more, among the tied."),)
        case Stage.VOTE:
            return (_("Vote for the one you believe did it. Votes stay sealed until the count."),)
        case Stage.VERDICT:
            return (log.verdict(tuple(map(story.suspect_name, state.accused))),)
        case Stage.QUESTIONS:
            return (_("Before the truth is told, answer the questions on your phone."),)
        case Stage.CHOICE:
            return endings.question(story), *endings.choices(story)
        case Stage.ENDING if ending := endgame.ending(story, state):
            return ending.title, ending.text
        case Stage.REVEAL if state.revealed:
            return (_reveal_cue(story, state),)
        case Stage.CLOSING:
            return _("Look back: did you get what you wanted?"), *story.script.reveal.questions
    return ()


def _reveal_cue(story: Story, state: State) -> Wording:
    part = story.reveal_parts[state.revealed - 1]
    if part.kind == "secret":
        return _("%(name)s, tell us what you were hiding.", name=story.name(part.seat))
    return {
        "timeline": _("Here is what happened, in order."),
        "truth": _("And here is the truth."),
        "emotional": _("There is one more thing to tell."),
    }[part.kind]


def _briefing(story: Story, state: State) -> tuple[Note, ...]:
    """With no phases the steps are the phases; otherwise a step goes with its namesake."""
    script, round_ = story.script, story.round(state)

    def is_now(number: int, name: str) -> bool:
        if not script.phases:
            return number == state.phase
        if story.order.index_of(name) is not None:
            return round_.is_called(name)
        if round_.is_loosely_called(name):
            return True
        # The opening and the vote are the engine's own, so no phase of the script has their names.
        if state.stage is Stage.VOTE:
            return names_the_vote(name)
        return round_.kind is PhaseKind.OPENING and names_the_opening(name)

    return tuple(
        Note(step.at, story.cite(step.detail), is_now(number, step.at))
        for number, step in enumerate(script.briefing.steps, 1)
    )


def _phase_name(story: Story, reveal_at: str) -> Wording:
    rounds, last = story.order.rounds, story.order.reveal
    named = (round_ for round_ in (rounds[last], *rounds[:last]) if round_.is_called(reveal_at))
    return next(named, rounds[last]).name
