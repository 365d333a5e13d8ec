"""The reveal, as far as the DM has taken it."""

from dataclasses import dataclass

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import Wording
from rules.engines.jubensha import flow, scores, votes
from rules.engines.jubensha.script import EmotionalLine
from rules.engines.jubensha.state import State
from rules.engines.jubensha.story import RevealPart, Story
from rules.engines.jubensha.views import endgame
from rules.engines.jubensha.views.endgame import EndingView, ScoreSheet
from rules.engines.jubensha.views.media import PageView, page_views
from rules.engines.jubensha.views.setting import called
from rules.engines.jubensha.views.vote import VoteView

SHORT_NARRATIVE = 400


@dataclass(frozen=True, slots=True)
class MomentView:
    at: str
    who: str
    doing: str
    witness: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CaseTruth:
    id: str
    title: Wording
    culprit_names: tuple[str, ...]
    narrative: str
    # None until its vote is counted.
    caught: bool | None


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
    cases: tuple[CaseTruth, ...]
    pages: tuple[PageView, ...]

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
    # The part on show now: "timeline", "truth", "secret", "emotional", "ending" or "closing".
    latest: str
    timeline: tuple[MomentView, ...]
    truth: TruthView | None
    caught: bool | None
    secrets: tuple[Secret, ...]
    emotional: tuple[EmotionalView, ...]
    questions: tuple[str, ...]
    goal_sheets: tuple[GoalSheet, ...]
    ending: EndingView | None
    scores: tuple[ScoreSheet, ...]

    def was_outvoted(self, voter: str, vote: VoteView | None) -> bool:
        """Whether this innocent's last ballot named a culprit, at a table that then missed."""
        truth = self.truth
        # With several cases, `vote` holds only the last one's ballots.
        if self.caught is not False or not truth or truth.cases or not vote or not vote.counts:
            return False
        return voter not in truth.culprit_names and any(
            voter in tally.voters and tally.name in truth.culprit_names
            for tally in vote.counts[-1].tallies
        )


def reveal(story: Story, state: State) -> RevealView | None:
    if state.phase < story.order.reveal:
        return None
    shown = story.reveal_parts[: state.revealed]
    told, closing = RevealPart("truth") in shown, flow.is_looking_back(story, state)
    lines = story.emotional.values() if RevealPart("emotional") in shown else ()
    questions = story.script.reveal.questions if closing else ()
    sheets = _goal_sheets(story, state)
    ending, points = endgame.ending(story, state), endgame.score_sheets(story, state)
    latest: str = "ending" if ending else shown[-1].kind if shown else "closing"
    solved = [case.caught(accused) for case, accused in votes.verdicts(story, state)]
    knows_culprits = story.cases and not story.is_judged_by_dm
    return RevealView(
        latest="closing" if questions or sheets or points else latest,
        timeline=timeline(story) if RevealPart("timeline") in shown else (),
        truth=truth(story, state) if told else None,
        caught=all(solved) if told and knows_culprits else None,
        secrets=tuple(
            Secret(part.seat, story.name(part.seat), story.roles[part.seat].secret)
            for part in shown
            if part.kind == "secret"
        ),
        emotional=tuple(emotional(line, public=True) for line in lines),
        questions=questions,
        goal_sheets=sheets,
        ending=ending,
        scores=points,
    )


def timeline(story: Story) -> tuple[MomentView, ...]:
    return tuple(
        MomentView(moment.at, called(story, moment.who), moment.doing, moment.witness)
        for moment in story.script.truth.timeline
    )


def truth(story: Story, state: State) -> TruthView:
    told = story.script.truth
    listed = [case for case in story.cases if case.id]
    names = [name for case in listed for name in case.culprit_names]
    names = names or [called(story, name) for name in told.culprits if name.strip()]
    caught = {case.id: bool(case.caught(named)) for case, named in votes.verdicts(story, state)}
    return TruthView(
        culprits=story.culprits,
        culprit_names=tuple(dict.fromkeys(names)),
        accident=told.accident if story.culprits else None,
        narrative=story.cite(told.narrative),
        key_facts=tuple(map(story.cite, told.key_facts)),
        misdirections=tuple(map(story.cite, told.misdirections)),
        after=told.after,
        cases=tuple(
            CaseTruth(c.id, c.title, c.culprit_names, story.cite(c.narrative), caught.get(c.id))
            for c in listed
        ),
        pages=page_views(told.pages),
    )


def emotional(line: EmotionalLine, public: bool) -> EmotionalView:
    return EmotionalView(line.object, line.setup, line.channel, public)


def _goal_sheets(story: Story, state: State) -> tuple[GoalSheet, ...]:
    met = {marks.seat: scores.goals_met(story, state, marks.seat) for marks in state.marks}
    return tuple(
        GoalSheet(
            seat,
            story.name(seat),
            tuple(Goal(goal, index in met[seat]) for index, goal in enumerate(role.goals)),
        )
        for seat, role in story.roles.items()
        if seat in met and role.goals
    )
