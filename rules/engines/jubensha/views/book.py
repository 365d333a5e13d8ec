"""What one seat alone knows."""

from dataclasses import dataclass

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha import scores
from rules.engines.jubensha.state import Stage, State
from rules.engines.jubensha.story import Story


@dataclass(frozen=True, slots=True)
class ActView:
    title: str
    text: str
    phase: Wording
    # "new" in the phase that opens it, then "open". Only the DM gets one that is still "sealed".
    status: str


@dataclass(frozen=True, slots=True)
class Book:
    seat: SeatId
    name: str
    nicknames: tuple[str, ...]
    picture: str
    public: str
    now: str
    private: str
    secret: str
    cover_story: str
    acts: tuple[ActView, ...]
    has_new_act: bool
    knows: tuple[str, ...]
    goals: tuple[str, ...]
    play: str
    slips: tuple[str, ...]
    # None in a story with no culprit.
    is_culprit: bool | None
    # In a script that lists cases, the titles of this role's own.
    culprit_of: tuple[Wording, ...]
    # What each of `goals` is worth, if anything.
    goal_points: tuple[int | None, ...]

    @property
    def goals_with_points(self) -> list[Wording]:
        return [
            goal if points is None else _("%(goal)s (points: %(points)s)", goal=goal, points=points)
            for goal, points in zip(self.goals, self.goal_points, strict=True)
        ]


def book(story: Story, state: State, seat: SeatId, *, with_sealed_acts: bool = False) -> Book:
    role, slips = story.roles[seat], story.script.liberty_to_slip
    acts = tuple(
        ActView(t.act.title, t.act.text, story.order.rounds[t.opens].name, _status(state, t.opens))
        for t in story.acts[seat]
        if with_sealed_acts or t.opens <= state.phase
    )
    known = [c for c in story.cases if c.culprits and (with_sealed_acts or c.opens <= state.phase)]
    own = [case for case in known if seat in case.culprits]
    points = {index: scores.worth(goal.points) for index, goal in story.scored_goals[seat].items()}
    return Book(
        seat=seat,
        name=story.name(seat),
        nicknames=role.nicknames,
        picture=role.picture,
        public=role.public,
        now=role.now,
        private=role.private,
        secret=role.secret,
        cover_story=role.cover_story,
        acts=acts,
        has_new_act=any(act.status == "new" for act in acts),
        knows=role.knows,
        goals=role.goals,
        play=role.play,
        slips=tuple(line for line in slips if seat in story.roster.addressees(line)),
        is_culprit=bool(own) if known else None,
        culprit_of=tuple(case.title for case in own if case.id),
        goal_points=tuple(map(points.get, range(len(role.goals)))),
    )


def _status(state: State, opens: int) -> str:
    if opens > state.phase:
        return "sealed"
    return "new" if 0 < opens == state.phase and state.stage is not Stage.ENDED else "open"
