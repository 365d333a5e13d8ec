"""Role books, clue cards and the DM's handbook, for paper.

Each is made from the engine's views for its reader, so it holds nothing that reader may not know.
"""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rules.engines.core.actors import DM, SCREEN, SeatId
from rules.engines.core.wording import Wording
from rules.engines.jubensha.engine import Jubensha
from rules.engines.jubensha.flow import seats_with_new_acts
from rules.engines.jubensha.handouts import release_clues
from rules.engines.jubensha.script import Memory, Question
from rules.engines.jubensha.state import WHOLE_TABLE, State
from rules.engines.jubensha.story import Story
from rules.engines.jubensha.views.book import ActView, Book, book
from rules.engines.jubensha.views.clues import ClueView, clues
from rules.engines.jubensha.views.table import Table
from scripts_app.models import Script
from scripts_app.studio.base import draft, engine_for, of_script, opening_view


@dataclass(frozen=True, slots=True)
class RoleSheets:
    """What one player is handed in the course of a game."""

    book: Book
    later_acts: list[ActView]
    memories: tuple[Memory, ...]
    questions: tuple[Question, ...]


@dataclass(frozen=True, slots=True)
class Handbook:
    table: Table
    act_sheets: list[tuple[Wording, list[str]]]
    memories: list[tuple[str, Memory]]


@dataclass(frozen=True, slots=True)
class PrintSet:
    public: Table
    roles: list[RoleSheets]
    cards: tuple[ClueView, ...]
    handbook: Handbook | None


@of_script
def print_set(request: HttpRequest, script: Script) -> HttpResponse:
    game = engine_for(draft(script))
    parts = parts_of(game.story)
    part = request.GET.get("part", "")
    part = part if part in parts else ""
    context = {
        "script": script,
        "language": get_language(),
        "parts": parts,
        "part": part,
        "sheets": sheets_of(game, part),
    }
    return render(request, "jubensha/print.jinja", context, using="jinja2")


def parts_of(story: Story) -> dict[str, str]:
    """What can be printed alone, each with its label."""
    return {
        "": _("The whole set"),
        "books": _("All role books"),
        **{f"book-{seat}": story.name(seat) for seat in story.seats},
        **({"clues": _("Clue cards")} if story.clues else {}),
        "handbook": _("DM's handbook"),
    }


def sheets_of(game: Jubensha, part: str) -> PrintSet:
    story = game.story
    readers = [seat for seat in story.seats if part in ("", "books", f"book-{seat}")]
    return PrintSet(
        public=opening_view(game, SCREEN),
        roles=[_role_sheets(story, seat) for seat in readers],
        cards=_cards(story) if part in ("", "clues") else (),
        handbook=_handbook(game) if part in ("", "handbook") else None,
    )


def _role_sheets(story: Story, seat: SeatId) -> RoleSheets:
    """The book at the opening but with all its pages, and each act as its phase opens it."""
    later = [
        act
        for phase in range(1, len(story.order.rounds))
        for act in book(story, State(phase=phase), seat).acts
        if act.status == "new"
    ]
    opening = book(story, State(page=story.most_pages), seat)
    return RoleSheets(opening, later, story.roles[seat].memories, story.questions[seat])


def _handbook(game: Jubensha) -> Handbook:
    story = game.story
    memories = [(story.name(s), memory) for s in story.seats for memory in story.roles[s].memories]
    return Handbook(opening_view(game, DM), _act_sheets(story), memories)


def _act_sheets(story: Story) -> list[tuple[Wording, list[str]]]:
    """The phases that open acts, each with the roles that get one."""
    return [
        (round_.name, [story.name(seat) for seat in seats])
        for phase, round_ in enumerate(story.order.rounds)
        if (seats := seats_with_new_acts(story, State(phase=phase)))
    ]


def _cards(story: Story) -> tuple[ClueView, ...]:
    """Each clue as the table would see it once released."""
    released = release_clues(story, State(), list(story.clues), WHOLE_TABLE).state
    return clues(story, released, SCREEN)
