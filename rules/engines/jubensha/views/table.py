"""One viewer's projection, put together from the parts that viewer may have."""

from dataclasses import dataclass

from rules.engines.core.actors import DM, SeatId, Viewer
from rules.engines.core.text import Wording
from rules.engines.jubensha import flow
from rules.engines.jubensha.handouts import held_by
from rules.engines.jubensha.state import Stage, State
from rules.engines.jubensha.story import Story
from rules.engines.jubensha.views.book import Book, book
from rules.engines.jubensha.views.desk import Desk, desk
from rules.engines.jubensha.views.reveal import EmotionalView, RevealView, emotional, reveal
from rules.engines.jubensha.views.setting import Setting, setting
from rules.engines.jubensha.views.vote import VoteView, vote


@dataclass(frozen=True, slots=True)
class CastEntry:
    seat: SeatId
    name: str
    public: str
    # "speaking", "deciding" on a move, "done" with it, or "" when nothing is asked of the seats.
    status: str


@dataclass(frozen=True, slots=True)
class PhaseEntry:
    name: Wording
    rule: Wording
    # "past", "current" or "future".
    status: str


@dataclass(frozen=True, slots=True)
class ClueView:
    """No field for `supports`, nor for an id that would hint at the other clues."""

    title: str
    text: str
    public: bool


@dataclass(frozen=True, slots=True)
class Table:
    stage: str
    rule: Wording
    speaker: SeatId | None
    setting: Setting
    cast: tuple[CastEntry, ...]
    phases: tuple[PhaseEntry, ...]
    clues: tuple[ClueView, ...]
    emotional: tuple[EmotionalView, ...]
    vote: VoteView | None
    reveal: RevealView | None
    book: Book | None
    # Every book: for the DM, and for all once the game has ended.
    books: tuple[Book, ...]
    desk: Desk | None


def table(story: Story, state: State, viewer: Viewer) -> Table:
    ended = state.stage is Stage.ENDED
    return Table(
        stage=state.stage.value,
        rule="" if ended else story.round(state).rule,
        speaker=flow.speaker(story, state),
        setting=setting(story),
        cast=_cast(story, state),
        phases=_phases(story, state, viewer),
        clues=tuple(
            ClueView(story.clues[clue].title, story.clues[clue].text, public)
            for clue, public in held_by(state.clues, viewer).items()
        ),
        emotional=tuple(
            emotional(story.emotional[line], public)
            for line, public in held_by(state.emotional, viewer).items()
        ),
        vote=vote(story, state, viewer),
        reveal=reveal(story, state),
        book=book(story, viewer) if viewer in story.roles else None,
        books=tuple(book(story, seat) for seat in story.seats) if viewer == DM or ended else (),
        desk=desk(story, state) if viewer == DM else None,
    )


def _cast(story: Story, state: State) -> tuple[CastEntry, ...]:
    owing = flow.owing(story, state)

    def status(index: int, seat: SeatId) -> str:
        if state.stage in (Stage.VOTE, Stage.CLOSING):
            return "deciding" if seat in owing else "done"
        if seat in owing:
            return "speaking"
        return "done" if state.stage is Stage.TALK and index < state.spoken else ""

    return tuple(
        CastEntry(role.id, story.name(role.id), role.public, status(index, role.id))
        for index, role in enumerate(story.script.roles)
    )


def _phases(story: Story, state: State, viewer: Viewer) -> tuple[PhaseEntry, ...]:
    now = state.phase + (state.stage is Stage.ENDED)
    return tuple(
        PhaseEntry(
            name=round_.name,
            rule=round_.rule if index <= now or viewer == DM else "",
            status="past" if index < now else "current" if index == now else "future",
        )
        for index, round_ in enumerate(story.order.rounds)
    )
