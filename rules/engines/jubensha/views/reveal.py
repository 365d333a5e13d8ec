"""The reveal, as far as the DM has taken it."""

from dataclasses import dataclass

from rules.engines.core.actors import SeatId
from rules.engines.jubensha import votes
from rules.engines.jubensha.script import EmotionalLine
from rules.engines.jubensha.state import Stage, State
from rules.engines.jubensha.story import RevealPart, Story
from rules.engines.jubensha.views.setting import called

SHORT_NARRATIVE = 400


@dataclass(frozen=True, slots=True)
class MomentView:
    at: str
    who: str
    doing: str
    witness: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TruthView:
    culprits: tuple[SeatId, ...]
    # Also of any culprit who is not at the table.
    culprit_names: tuple[str, ...]
    accident: bool | None
    narrative: str
    key_facts: tuple[str, ...]
    misdirections: tuple[str, ...]
    after: tuple[str, ...]

    @property
    def is_short(self) -> bool:
        """Whether the big screen can show the narrative in one column."""
        return len(self.narrative) < SHORT_NARRATIVE


@dataclass(frozen=True, slots=True)
class Secret:
    seat: SeatId
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class EmotionalView:
    object: str
    setup: str
    channel: str
    public: bool


@dataclass(frozen=True, slots=True)
class Goal:
    text: str
    met: bool


@dataclass(frozen=True, slots=True)
class GoalSheet:
    seat: SeatId
    name: str
    goals: tuple[Goal, ...]


@dataclass(frozen=True, slots=True)
class RevealView:
    # The part on show now: "timeline", "truth", "secret", "emotional" or "closing".
    latest: str
    timeline: tuple[MomentView, ...]
    truth: TruthView | None
    caught: bool | None
    secrets: tuple[Secret, ...]
    emotional: tuple[EmotionalView, ...]
    questions: tuple[str, ...]
    goal_sheets: tuple[GoalSheet, ...]


def reveal(story: Story, state: State) -> RevealView | None:
    if state.phase < story.order.reveal:
        return None
    shown = story.reveal_parts[: state.revealed]
    told, closing = RevealPart("truth") in shown, state.stage is not Stage.REVEAL
    lines = story.emotional.values() if RevealPart("emotional") in shown else ()
    questions = story.script.reveal.questions if closing else ()
    sheets = _goal_sheets(story, state)
    return RevealView(
        latest="closing" if questions or sheets or not shown else shown[-1].kind,
        timeline=timeline(story) if RevealPart("timeline") in shown else (),
        truth=truth(story) if told else None,
        caught=bool(votes.caught(story, state)) if told and story.culprits else None,
        secrets=tuple(
            Secret(part.seat, story.name(part.seat), story.roles[part.seat].secret)
            for part in shown
            if part.kind == "secret"
        ),
        emotional=tuple(emotional(line, public=True) for line in lines),
        questions=questions,
        goal_sheets=sheets,
    )


def timeline(story: Story) -> tuple[MomentView, ...]:
    return tuple(
        MomentView(moment.at, called(story, moment.who), moment.doing, moment.witness)
        for moment in story.script.truth.timeline
    )


def truth(story: Story) -> TruthView:
    told = story.script.truth
    names = (called(story, name) for name in told.culprits if name.strip())
    return TruthView(
        culprits=story.culprits,
        culprit_names=tuple(dict.fromkeys(names)),
        accident=told.accident if story.culprits else None,
        narrative=story.cite(told.narrative),
        key_facts=tuple(map(story.cite, told.key_facts)),
        misdirections=tuple(map(story.cite, told.misdirections)),
        after=told.after,
    )


def emotional(line: EmotionalLine, public: bool) -> EmotionalView:
    return EmotionalView(line.object, line.setup, line.channel, public)


def _goal_sheets(story: Story, state: State) -> tuple[GoalSheet, ...]:
    met = {marks.seat: marks.met for marks in state.marks}
    return tuple(
        GoalSheet(
            seat,
            story.name(seat),
            tuple(Goal(goal, index in met[seat]) for index, goal in enumerate(role.goals)),
        )
        for seat, role in story.roles.items()
        if seat in met and role.goals
    )
