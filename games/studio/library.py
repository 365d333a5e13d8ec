"""Published scripts for a host to choose from. Search reads only what a card shows."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from django.contrib.auth.decorators import login_required, permission_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from games.reads.access import HOST_PERMISSION
from rules.common.markdown import excerpt
from rules.engines.jubensha.engine import Jubensha
from rules.engines.jubensha.state import WHOLE_TABLE
from rules.text.normalising import plain
from scripts_app import pictures
from scripts_app.format.schema import DIFFICULTIES, GENRES, listed_as
from scripts_app.models import Revision
from scripts_app.playable import playable

SHORT_ROUNDS, MEDIUM_ROUNDS = 20, 30
SHORT_MINUTES, MEDIUM_MINUTES = 120, 240
COVER_SIDE = 640
LENGTHS = {
    "short": _("Short: up to 2 hours or 20 rounds"),
    "medium": _("Medium: up to 4 hours or 30 rounds"),
    "long": _("Long: over 4 hours or 30 rounds"),
}
# The name in the query, the label, and the words for the values that have any.
FILTERS: tuple[tuple[str, object, Mapping[str, object]], ...] = (
    ("genre", _("Genre"), GENRES),
    ("players", _("Number of players"), {}),
    ("difficulty", _("Difficulty"), DIFFICULTIES),
    ("length", _("Length of play"), LENGTHS),
)


@dataclass(frozen=True, slots=True)
class ScriptSummary:
    script_id: int
    title: str
    place: str
    blurb: str
    cast: tuple[str, ...]
    players: int
    genre: str
    difficulty: str
    rounds: tuple[int, ...]
    minutes: int
    cover: str

    @property
    def length(self) -> str:
        if minutes := self.minutes:
            return ("short", "medium", "long")[
                bisect_left((SHORT_MINUTES, MEDIUM_MINUTES), minutes)
            ]
        if not self.rounds:
            return ""
        most = self.rounds[-1]
        return "short" if most <= SHORT_ROUNDS else "medium" if most <= MEDIUM_ROUNDS else "long"

    @property
    def tags(self) -> list[object]:
        words = (
            GENRES.get(self.genre, self.genre),
            DIFFICULTIES.get(self.difficulty, self.difficulty),
        )
        return [word for word in words if word]

    def mentions(self, words: Iterable[str]) -> bool:
        shown = (self.title, self.place, self.blurb, *self.cast, *map(str, self.tags))
        text = plain(" ".join(shown).replace("**", ""))
        return all(word in text for word in words)


@require_safe
@login_required
@permission_required(HOST_PERMISSION, raise_exception=True)
def library(request: HttpRequest) -> HttpResponse:
    # Newest first, so that a venue's own scripts come before those that ship.
    live = Revision.objects.filter(live_for__isnull=False).defer("document").order_by("-script_id")
    cards = [_card(revision, revision.published_at) for revision in live]
    query = request.GET.get("q", "")
    words = set(plain(query).split())
    chosen = {name: value for name, *_rest in FILTERS if (value := request.GET.get(name))}
    context = {
        "game": Jubensha.id,
        "query": query,
        "narrowed": bool(words or chosen),
        "filters": [
            {
                "name": name,
                "label": label,
                "chosen": chosen.get(name, ""),
                "choices": _choices(cards, name, labels, chosen.get(name, "")),
            }
            for name, label, labels in FILTERS
        ],
        "cards": [
            card
            for card in cards
            if all(str(getattr(card, name)) == value for name, value in chosen.items())
            and card.mentions(words)
        ],
    }
    return render(request, "games/studio/library.html", context)


@require_safe
@login_required
@permission_required(HOST_PERMISSION, raise_exception=True)
def cover(request: HttpRequest, digest: str) -> HttpResponse:
    """Small, since a page shows many and no browser keeps them."""
    if not Revision.objects.filter(live_for__isnull=False, cover=digest).exists():
        raise Http404
    return HttpResponse(pictures.thumbnail(digest, COVER_SIDE), "image/jpeg")


@lru_cache(maxsize=2048)
def _card(revision: Revision, published_at: object) -> ScriptSummary:
    """A revision never changes. The time tells apart two that had the same id."""
    script = playable(Revision.objects.get(pk=revision.pk).document)
    public = (each.text for each in script.documents if each.audience == WHOLE_TABLE)
    return ScriptSummary(
        script_id=revision.script_id,
        title=revision.title,
        place=revision.place,
        blurb=script.scene.setup or script.scene.premise or excerpt(public),
        cast=tuple(role.name for role in script.roles if role.name),
        players=revision.seats,
        genre=listed_as(revision.genre, GENRES),
        difficulty=listed_as(revision.difficulty, DIFFICULTIES),
        rounds=tuple(sorted({rounds for rounds in revision.est_rounds if rounds})),
        minutes=revision.minutes or 0,
        cover=revision.cover,
    )


def _choices(
    cards: list[ScriptSummary], name: str, labels: Mapping[str, object], chosen: str
) -> list[tuple[str, object]]:
    """The values that some script has, and the one chosen even if none has it."""
    present = [str(value) for value in sorted({getattr(card, name) for card in cards})]
    known = [value for value in labels if value in present]
    values = dict.fromkeys(filter(None, (*known, *present, chosen)))
    return [(value, labels.get(value, value)) for value in values]
