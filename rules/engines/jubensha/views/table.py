"""One viewer's projection, put together from the parts that viewer may have."""

from dataclasses import dataclass

from rules.engines.core.actors import DM, SeatId, Viewer
from rules.engines.core.wording import Wording
from rules.engines.jubensha import flow, search
from rules.engines.jubensha.handouts import seen_by
from rules.engines.jubensha.state import Stage, State
from rules.engines.jubensha.story import Story
from rules.engines.jubensha.views.book import Book, book
from rules.engines.jubensha.views.clues import (
    ClueView,
    PlaceIndex,
    SearchView,
    clues,
    public_by_place,
    search_round,
)
from rules.engines.jubensha.views.desk import Desk, desk
from rules.engines.jubensha.views.endgame import CaseView, open_cases
from rules.engines.jubensha.views.media import Playing, playing
from rules.engines.jubensha.views.questions import about_clue, for_a_friend, for_a_suspect
from rules.engines.jubensha.views.reveal import EmotionalView, RevealView, emotional, reveal
from rules.engines.jubensha.views.setting import Setting, setting
from rules.engines.jubensha.views.vote import SealedBallot, VoteView, vote

ALL_AT_ONCE = (Stage.VOTE, Stage.QUESTIONS, Stage.CHOICE, Stage.CLOSING)


@dataclass(frozen=True, slots=True)
class CastEntry:
    seat: SeatId
    name: str
    nicknames: tuple[str, ...]
    picture: str
    public: str
    # "speaking", "deciding" on a move, "done" with it, or "" when nothing is asked of the seats.
    status: str


@dataclass(frozen=True, slots=True)
class PhaseEntry:
    name: Wording
    rule: Wording
    # "past", "current" or "future".
    status: str
    action_points: int
    minutes: int
    private_talks: bool


@dataclass(frozen=True, slots=True)
class Table:
    stage: str
    rule: Wording
    speaker: SeatId | None
    setting: Setting
    # Whether the table knows of a crime that it will vote on.
    is_mystery: bool
    cases: tuple[CaseView, ...]
    cast: tuple[CastEntry, ...]
    phases: tuple[PhaseEntry, ...]
    clues: tuple[ClueView, ...]
    public_by_place: tuple[PlaceIndex, ...]
    search: SearchView | None
    emotional: tuple[EmotionalView, ...]
    vote: VoteView | None
    reveal: RevealView | None
    book: Book | None
    # Every book: for the DM, and for all once the game has ended.
    books: tuple[Book, ...]
    desk: Desk | None
    playing: Playing | None

    @property
    def is_opening(self) -> bool:
        """Whether the table is reading its books."""
        return self.phases[0].status == "current" and not self.vote

    @property
    def is_voting(self) -> bool:
        return self.stage == Stage.VOTE.value

    @property
    def has_a_count(self) -> bool:
        return bool(self.vote and self.vote.counts)

    @property
    def has_ended(self) -> bool:
        return self.stage == Stage.ENDED.value

    @property
    def card_count(self) -> int:
        """How many clues and objects the viewer can read."""
        return len(self.clues) + len(self.emotional)

    @property
    def held_clues(self) -> list[ClueView]:
        """Newest first."""
        return [clue for clue in reversed(self.clues) if clue.held]

    @property
    def glimpsed_clues(self) -> list[ClueView]:
        """Those that the viewer was shown or gave away, newest first."""
        return [clue for clue in reversed(self.clues) if not (clue.held or clue.public)]

    @property
    def last_find(self) -> ClueView | None:
        """What the viewer has just found in this round's search."""
        found = self.search.found[-1:] if self.search else ()
        return next((clue for clue in self.clues if clue.id in found), None)

    @property
    def questions(self) -> list[Wording]:
        """For a seat to put to another, about the latest death."""
        victim = self.cases[-1].victim if self.cases else self.setting.victim
        return list(for_a_suspect(victim) if self.is_mystery else for_a_friend())

    @property
    def clue_questions(self) -> list[tuple[str, Wording]]:
        """The title and the question, for each public clue. Everyone hears these asked."""
        public = (clue for clue in reversed(self.clues) if clue.public)
        return [(clue.title, about_clue(clue)) for clue in public if clue.title]

    @property
    def held_clue_questions(self) -> list[tuple[ClueView, Wording]]:
        return [(clue, about_clue(clue)) for clue in self.held_clues if clue.title]

    def clues_in(self, index: PlaceIndex) -> list[ClueView]:
        return [clue for clue in self.clues if clue.id in index.clues]

    def points_of(self, seat: SeatId) -> int | None:
        """None unless there is a search."""
        searchers = self.search.seats if self.search else ()
        return next((searcher.points for searcher in searchers if searcher.seat == seat), None)

    def ballot_of(self, seat: SeatId) -> SealedBallot | None:
        """The seat's sealed ballot, if it has cast one and the viewer may see it."""
        ballots = self.vote.sealed if self.vote else ()
        return next((ballot for ballot in ballots if ballot.seat == seat), None)


def table(story: Story, state: State, viewer: Viewer) -> Table:
    ended = state.stage is Stage.ENDED
    open_books = story.seats if viewer == DM or ended else ()
    seen = clues(story, state, viewer)
    return Table(
        stage=state.stage.value,
        rule="" if ended else story.round(state).rule,
        speaker=flow.speaker(story, state),
        setting=setting(story),
        is_mystery=any(case.opens <= state.phase for case in story.cases),
        cases=open_cases(story, state),
        cast=_cast(story, state),
        phases=_phases(story, state, viewer),
        clues=seen,
        public_by_place=public_by_place(seen),
        search=search_round(story, state, viewer),
        emotional=tuple(
            emotional(story.emotional[line], public)
            for line, public in seen_by(state.emotional, viewer).items()
        ),
        vote=vote(story, state, viewer),
        reveal=reveal(story, state),
        book=book(story, state, viewer) if viewer in story.roles else None,
        books=tuple(book(story, state, seat, with_sealed_acts=True) for seat in open_books),
        desk=desk(story, state) if viewer == DM else None,
        playing=playing(story, state, viewer),
    )


def _cast(story: Story, state: State) -> tuple[CastEntry, ...]:
    owing = flow.owing(story, state)

    def status(index: int, seat: SeatId) -> str:
        if state.stage in ALL_AT_ONCE or search.is_on(story, state):
            return "deciding" if seat in owing else "done"
        if seat in owing:
            return "speaking"
        return "done" if state.stage is Stage.TALK and index < state.spoken else ""

    return tuple(
        CastEntry(
            seat, story.name(seat), role.nicknames, role.picture, role.public, status(n, seat)
        )
        for n, (seat, role) in enumerate(story.roles.items())
    )


def _phases(story: Story, state: State, viewer: Viewer) -> tuple[PhaseEntry, ...]:
    now = state.phase + (state.stage is Stage.ENDED)
    return tuple(
        PhaseEntry(
            name=round_.name,
            rule=round_.rule if index <= now or viewer == DM else "",
            status="past" if index < now else "current" if index == now else "future",
            action_points=round_.action_points,
            minutes=round_.minutes,
            private_talks=round_.private_talks,
        )
        for index, round_ in enumerate(story.order.rounds)
    )
