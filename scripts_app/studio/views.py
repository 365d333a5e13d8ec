"""For editors: role books side by side, the story map, and a draft's files."""

from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.template import engines
from django.utils.translation import gettext_lazy as _

from rules.common import downloads
from rules.engines.core.actors import SCREEN
from rules.engines.jubensha.lanes import chart
from rules.engines.jubensha.script import Role
from rules.engines.jubensha.sections import all_folded
from scripts_app import pictures, sounds
from scripts_app.models import Script
from scripts_app.studio.base import draft, engine_for, for_editors, of_script, opening_view, page

FIELDS = {
    "public": _("Public introduction"),
    "now": _("Your life now"),
    "private": _("Your story"),
    "secret": _("Your secret"),
    "cover_story": _("What you tell the others"),
    "sections": _("Other sections"),
    "pages": _("Scanned or designed pages"),
    "acts": _("Later acts"),
    "knows": _("Facts you know"),
    "goals": _("Your goals"),
    "play": _("How to play the part"),
}


@dataclass(frozen=True, slots=True)
class BookPart:
    passages: tuple[str, ...]
    length: int
    # Of the longest cell in its row.
    percent: int


@of_script
def books(request: HttpRequest, script: Script) -> HttpResponse:
    playable = all_folded(draft(script))
    roles = playable.roles
    texts = {name: [_passages(role, name) for role in roles] for name in FIELDS}
    whole = [tuple(text for name in FIELDS for text in _passages(role, name)) for role in roles]
    return page(
        request,
        script,
        "scripts_app/studio/books.html",
        roles=roles,
        culprits=playable.truth.culprits,
        totals=_cells(whole),
        rows=[(FIELDS[name], _cells(row)) for name, row in texts.items() if any(row)],
    )


def _passages(role: Role, name: str) -> tuple[str, ...]:
    if name == "sections":
        return tuple(f"**{s.heading}**\n{s.text}" if s.heading else s.text for s in role.sections)
    if name == "pages":
        return tuple(f"**{number}** {page.text}" for number, page in enumerate(role.pages, 1))
    if name == "acts":
        return tuple(f"**{act.title}**\n{act.text}" if act.title else act.text for act in role.acts)
    value = getattr(role, name)
    return tuple(filter(None, value if isinstance(value, tuple) else (value,)))


def _cells(row: list[tuple[str, ...]]) -> list[BookPart]:
    lengths = [len("".join("".join(passages).replace("**", "").split())) for passages in row]
    longest = max([1, *lengths])
    return [
        BookPart(passages, length, round(100 * length / longest))
        for passages, length in zip(row, lengths, strict=True)
    ]


@of_script
def story_map(request: HttpRequest, script: Script) -> HttpResponse:
    game = engine_for(draft(script))
    setting = opening_view(game, SCREEN).setting
    # The graph is drawn by the macro that draws it at the table.
    macros = engines["jinja2"].env.get_template("jubensha/story.jinja").module  # type: ignore[attr-defined]
    context = {"setting": setting, "graph": macros.relations(setting), "chart": chart(game.story)}
    return page(request, script, "scripts_app/studio/map.html", **context)


@for_editors
def picture(request: HttpRequest, digest: str, script_id: int | None = None) -> HttpResponse:
    found = pictures.fetch(digest)
    if found is None:
        raise Http404
    data, content_type = found
    return HttpResponse(data, content_type=content_type)


@for_editors
def sound(request: HttpRequest, digest: str, script_id: int) -> HttpResponseBase:
    found = sounds.fetch(digest)
    if found is None:
        raise Http404
    return downloads.respond(request, found)
