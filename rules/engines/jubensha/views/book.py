"""What one seat alone knows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha import pages, scores, sections, unlocking
from rules.engines.jubensha.state import Stage, State
from rules.engines.jubensha.story import Story
from rules.engines.jubensha.views.media import PageView, page_views


@dataclass(frozen=True, slots=True)
class ActView:
    title: str
    text: str
    phase: Wording
    # "new" in the phase that opens it, then "open". Only the DM gets one that is still "sealed".
    status: str
    pictures: tuple[str, ...]
    # A sealed memory's `phase` says what opens it.
    is_memory: bool = False


@dataclass(frozen=True, slots=True)
class SectionView:
    heading: str
    # Blank, or a field of the book. With no `text`, that field is shown here.
    kind: str
    text: str
    pictures: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SkillView:
    name: str
    text: str
    left: int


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
    # None in a story with no culprit, and in a closed script's book until the vote.
    is_culprit: bool | None
    # In a script that lists cases, the titles of this role's own.
    culprit_of: tuple[Wording, ...]
    # What each of `goals` is worth, if anything.
    goal_points: tuple[int | None, ...]
    skills: tuple[SkillView, ...]
    sections: tuple[SectionView, ...]
    # Only those that are open, unless the DM is looking.
    pages: tuple[PageView, ...]
    # Whether its last page was turned to in this phase.
    has_new_page: bool

    @property
    def goals_with_points(self) -> list[Wording]:
        return [
            goal if points is None else _("%(goal)s (points: %(points)s)", goal=goal, points=points)
            for goal, points in zip(self.goals, self.goal_points, strict=True)
        ]

    @property
    def placed(self) -> set[str]:
        """The fields that its sections show."""
        return {section.kind for section in self.sections if not section.text}

    @property
    def other_texts(self) -> list[str]:
        """What its sections and pages say that belongs to none of its fields of prose."""
        own = (each for each in self.sections if each.kind not in sections.PROSE_KINDS)
        return [*(each.text for each in own), *(page.text for page in self.pages)]

    def folded(self) -> "Book":
        """For an AI seat: with a secret section in `secret`, and likewise for each kind."""
        more: dict[str, Any] = {
            kind: sections.joined((getattr(self, kind), *texts))
            for kind in sections.PROSE_KINDS
            if (texts := [each.text for each in self.sections if each.kind == kind])
        }
        return replace(self, **more) if more else self


def book(story: Story, state: State, seat: SeatId, *, with_sealed_acts: bool = False) -> Book:
    role, slips = story.written_roles[seat], story.script.liberty_to_slip
    last = pages.open_count(story, state)
    acts = tuple(
        ActView(
            t.act.title,
            t.act.text,
            story.order.rounds[t.opens].name,
            _status(state, t.opens),
            t.act.pictures,
        )
        for t in story.acts[seat]
        if with_sealed_acts or t.opens <= state.phase
    )
    acts += tuple(_memories(story, state, seat, with_sealed_acts))
    known = [c for c in story.cases if c.culprits and (with_sealed_acts or c.opens <= state.phase)]
    has_voted = state.stage is not Stage.TALK or state.counted or state.phase >= story.order.reveal
    if story.script.meta.closed and role.pages and not (has_voted or with_sealed_acts):
        # Such a book may tell its reader only on its last page, and no phone knows which that is.
        known = []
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
        skills=tuple(
            SkillView(skill.name, skill.text, unlocking.uses_left(story, state, seat, index))
            for index, skill in enumerate(role.skills)
        ),
        goal_points=tuple(map(points.get, range(len(role.goals)))),
        sections=tuple(
            SectionView(each.heading, each.kind, each.text, each.pictures)
            for each in sections.in_order(role)
        ),
        pages=page_views(role.pages if with_sealed_acts else role.pages[:last], last),
        has_new_page=state.page_turned_in == state.phase and state.page <= len(role.pages),
    )


def _memories(story: Story, state: State, seat: SeatId, with_sealed: bool) -> Iterator[ActView]:
    """A book shows a memory as it does an act."""
    opened = {each.index: each.phase for each in state.memories if each.seat == seat}
    for index, memory in enumerate(story.roles[seat].memories):
        if index in opened:
            is_new = opened[index] == state.phase and state.stage is not Stage.ENDED
            status = "new" if is_new else "open"
            yield ActView(memory.title, memory.text, _("A memory"), status, (), is_memory=True)
        elif with_sealed:
            words = " / ".join(memory.words)
            key = _("Opens on: %(words)s", words=words) if words else _("The DM opens this memory")
            yield ActView(memory.title, memory.text, key, "sealed", (), is_memory=True)


def _status(state: State, opens: int) -> str:
    if opens > state.phase:
        return "sealed"
    return "new" if 0 < opens == state.phase and state.stage is not Stage.ENDED else "open"
