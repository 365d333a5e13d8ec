"""What one seat alone knows."""

from dataclasses import dataclass

from rules.engines.core.actors import SeatId
from rules.engines.jubensha.story import Story


@dataclass(frozen=True, slots=True)
class Book:
    seat: SeatId
    name: str
    public: str
    now: str
    private: str
    secret: str
    knows: tuple[str, ...]
    goals: tuple[str, ...]
    play: str
    slips: tuple[str, ...]
    # None in a story with no culprit.
    is_culprit: bool | None


def book(story: Story, seat: SeatId) -> Book:
    role, slips = story.roles[seat], story.script.liberty_to_slip
    return Book(
        seat=seat,
        name=story.name(seat),
        public=role.public,
        now=role.now,
        private=role.private,
        secret=role.secret,
        knows=role.knows,
        goals=role.goals,
        play=role.play,
        slips=tuple(line for line in slips if seat in story.roster.addressees(line)),
        is_culprit=None if story.culprit is None else seat == story.culprit,
    )
