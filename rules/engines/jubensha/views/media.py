"""Pages, documents and sound. A host serves a file only to a viewer whose view has its digest."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.engines.core.actors import DM, SCREEN, Viewer
from rules.engines.core.wording import Wording
from rules.engines.jubensha import sounds
from rules.engines.jubensha.script import Page
from rules.engines.jubensha.state import WHOLE_TABLE, Stage, State
from rules.engines.jubensha.story import Story


@dataclass(frozen=True, slots=True)
class PageView:
    number: int
    picture: str
    text: str
    # Only the DM gets a page of a book that is not open yet.
    sealed: bool


@dataclass(frozen=True, slots=True)
class MapView:
    title: str
    picture: str


@dataclass(frozen=True, slots=True)
class DocumentView:
    title: str
    text: str
    pictures: tuple[str, ...]
    pages: tuple[PageView, ...]


@dataclass(frozen=True, slots=True)
class DeskSound:
    id: str
    title: Wording
    sound: str
    on_screen: bool


@dataclass(frozen=True, slots=True)
class Playing:
    """What the big screen is to play."""

    sound: str
    # Rises each time that the DM starts a sound, so that the same one can be played again.
    take: int


def page_views(pages: Iterable[Page], last_open: int | None = None) -> tuple[PageView, ...]:
    return tuple(
        PageView(number, page.picture, page.text, last_open is not None and number > last_open)
        for number, page in enumerate(pages, 1)
    )


def maps(story: Story) -> tuple[MapView, ...]:
    return tuple(MapView(m.title, m.picture) for m in story.script.scene.maps if m.picture)


def documents(story: Story, *, public: bool) -> tuple[DocumentView, ...]:
    """Those for everyone, or the rest: a misspelt audience is the DM."""
    return tuple(
        DocumentView(each.title, each.text, each.pictures, page_views(each.pages))
        for each in story.script.documents
        if (each.audience == WHOLE_TABLE) == public
    )


def desk_sounds(story: Story, state: State) -> tuple[DeskSound, ...]:
    now = state.sound if state.stage is not Stage.ENDED else ""
    return tuple(
        DeskSound(key, sounds.title(story, key), sound.file, key == now)
        for key, sound in story.sounds.items()
    )


def playing(story: Story, state: State, viewer: Viewer) -> Playing | None:
    """It ends with the game, when the DM has no move left to stop it with."""
    if not state.sound or state.stage is Stage.ENDED or viewer not in (SCREEN, DM):
        return None
    return Playing(story.sounds[state.sound].file, state.sounds_played)
