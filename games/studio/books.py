"""Role books side by side, so that a thin one or a long one shows."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from games.studio.permissions import draft, of_script, page
from rules.engines.jubensha.script import Role
from scripts_app.models import Script

FIELDS = {
    "public": _("Public introduction"),
    "now": _("Your life now"),
    "private": _("Your story"),
    "secret": _("Your secret"),
    "cover_story": _("What you tell the others"),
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
    playable = draft(script)
    roles = playable.roles
    texts = {name: [_passages(role, name) for role in roles] for name in FIELDS}
    whole = [tuple(text for name in FIELDS for text in _passages(role, name)) for role in roles]
    return page(
        request,
        script,
        "books",
        roles=roles,
        culprits=playable.truth.culprits,
        totals=_cells(whole),
        rows=[(FIELDS[name], _cells(row)) for name, row in texts.items() if any(row)],
    )


def _passages(role: Role, name: str) -> tuple[str, ...]:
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
