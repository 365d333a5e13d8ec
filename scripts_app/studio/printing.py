"""Role books, clue cards and the DM's handbook, for paper.

Each is made from the engine's views for its reader, so it holds nothing that reader may not know.
"""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rules.engines.core.actors import DM, SCREEN, SeatId
from rules.engines.core.wording import Wording
from rules.engines.jubensha.flow import seats_with_new_acts
from rules.engines.jubensha.handouts import release_clues
from rules.engines.jubensha.script import Memory
from rules.engines.jubensha.state import WHOLE_TABLE, State
from rules.engines.jubensha.story import Story
from rules.engines.jubensha.views.book import ActView, Book, book
from rules.engines.jubensha.views.clues import ClueView, clues
from scripts_app.models import Script
from scripts_app.studio.base import draft, engine_for, of_script, opening_view


@of_script
def print_set(request: HttpRequest, script: Script) -> HttpResponse:
    game = engine_for(draft(script))
    story = game.story
    parts = {
        "": _("The whole set"),
        "books": _("All role books"),
        **{f"book-{seat}": story.name(seat) for seat in story.seats},
        **({"clues": _("Clue cards")} if story.clues else {}),
        "handbook": _("DM's handbook"),
    }
    part = request.GET.get("part", "")
    part = part if part in parts else ""
    readers = [seat for seat in story.seats if part in ("", "books", f"book-{seat}")]
    context = {
        "script": script,
        "language": get_language(),
        "parts": parts,
        "part": part,
        "public": opening_view(game, SCREEN),
        "books": [_book(story, seat) for seat in readers],
        "memories": _memories(story, readers),
        "all_memories": _memories(story, story.seats),
        "questions": [(story.name(s), story.questions[s]) for s in readers if story.questions[s]],
        "cards": _cards(story) if part in ("", "clues") else [],
        "handbook": opening_view(game, DM) if part in ("", "handbook") else None,
        "act_sheets": _act_sheets(story),
    }
    return render(request, "jubensha/print.jinja", context, using="jinja2")


def _book(story: Story, seat: SeatId) -> tuple[Book, list[ActView]]:
    """The book at the opening but with all its pages, and each act as its phase opens it."""
    later = [
        act
        for phase in range(1, len(story.order.rounds))
        for act in book(story, State(phase=phase), seat).acts
        if act.status == "new"
    ]
    return book(story, State(page=story.most_pages), seat), later


def _memories(story: Story, seats: Sequence[SeatId]) -> list[tuple[str, Memory]]:
    return [(story.name(seat), memory) for seat in seats for memory in story.roles[seat].memories]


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
