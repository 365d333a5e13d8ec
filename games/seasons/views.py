"""The host's pages. Only `shared_screen` and `greet` open to anyone else."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required, permission_required
from django.core.exceptions import ObjectDoesNotExist
from django.core.paginator import Page, Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.addresses import base_url_for_phones
from games.ratelimit.counters import RateCounter
from games.reads.access import HOST_PERMISSION, Access
from games.reads.table import Table
from games.seasons import csv_export, points, reads, roster, services, totals
from games.seasons.forms import AdjustmentForm, SeasonForm
from games.seasons.models import Adjustment, GameResult, Member, Season, SeatResult
from games.web.permissions import at_table
from rules.common.translation import word
from rules.engines.core.fields import is_storable
from rules.engines.core.wording import Refused

ROWS_A_PAGE = 30
RECENT_GAMES = 8
ROWS_ON_SCREEN = 20
# Names tried at one table in an hour: enough for its players, and too few to find out a roster.
GREETINGS = (150, 3600)

View = Callable[..., HttpResponse]
get_or_post = require_http_methods(["GET", "HEAD", "POST"])


def for_host(view: View) -> View:
    """Calls `view(request, host_id)`."""

    @wraps(view)
    def own(request: HttpRequest, **more: Any) -> HttpResponse:
        try:
            return view(request, request.user.pk, **more)
        except ObjectDoesNotExist:
            # It was deleted in another tab, while this request waited its turn.
            raise Http404 from None

    return login_required(permission_required(HOST_PERMISSION, raise_exception=True)(own))


@contextmanager
def _showing_refusal(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        messages.error(request, word(refusal.text))


@require_safe
@for_host
def club(request: HttpRequest, host_id: int) -> HttpResponse:
    context = {
        "seasons": Season.objects.filter(host_id=host_id),
        "results": reads.results(host_id)[:RECENT_GAMES],
        "today": timezone.localdate(),
    }
    return _render(request, "club", context)


@get_or_post
@for_host
def edit_season(request: HttpRequest, host_id: int, id: int | None = None) -> HttpResponse:
    own = Season.objects.filter(host_id=host_id)
    season = None if id is None else get_object_or_404(own, pk=id)
    if season and request.POST.get("do") == "delete":
        services.delete_season(season)
        return redirect("club")
    # A new season starts with the points of the last.
    last = season or own.first()
    initial = vars(season) if season else {"starts_on": timezone.localdate()}
    initial = initial | points.in_full(last.points if last else {})
    form = SeasonForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        with _showing_refusal(request):
            if season:
                return redirect("season", services.change_season(season, form.values()).pk)
            return redirect("season", services.start_season(host_id, form.values()).pk)
    return _render(request, "edit", {"season": season, "form": form})


@get_or_post
@for_host
def season(request: HttpRequest, host_id: int, id: int) -> HttpResponse:
    season, do = get_object_or_404(Season, host_id=host_id, pk=id), request.POST.get("do")
    if do in ("share", "unshare"):
        services.change_season(season, {"shared": do == "share"})
        return redirect("season", id)
    form = AdjustmentForm(request.POST if do == "adjust" else None)
    if form.is_valid():
        with _showing_refusal(request):
            data = form.cleaned_data
            services.adjust(season, data["member"], data["points"], data["reason"])
            return redirect("season", id)
    path = season.screen_key and reverse("shared-standings", args=[season.screen_key])
    context = {
        "season": season,
        "standings": reads.standings(season),
        "adjustments": _page(request, season.adjustments.select_related("member")),
        "members": reads.roster(host_id),
        "form": form,
        "screen_url": path and base_url_for_phones(request) + path,
    }
    return _render(request, "season", context)


@require_POST
@for_host
def withdraw(request: HttpRequest, host_id: int, id: int) -> HttpResponse:
    adjustment = get_object_or_404(Adjustment, season__host_id=host_id, pk=id)
    services.withdraw(adjustment)
    return redirect("season", adjustment.season_id)


@require_safe
@for_host
def export(request: HttpRequest, host_id: int, id: int) -> HttpResponse:
    sheet = request.GET.get("sheet", "standings")
    if sheet not in csv_export.SHEETS:
        raise Http404
    return csv_export.download(get_object_or_404(Season, host_id=host_id, pk=id), sheet)


@require_safe
@for_host
def screen(request: HttpRequest, host_id: int, id: int) -> HttpResponse:
    return _screen(request, get_object_or_404(Season, host_id=host_id, pk=id))


@require_safe
def shared_screen(request: HttpRequest, key: str) -> HttpResponse:
    season = get_object_or_404(Season, screen_key=key.upper())
    if not season.host.has_perm(HOST_PERMISSION):
        raise Http404
    return _screen(request, season)


def _screen(request: HttpRequest, season: Season) -> HttpResponse:
    page = _page(request, reads.standings(season), ROWS_ON_SCREEN)
    rows, half = list(page), ROWS_ON_SCREEN // 2
    context = {
        "season": season,
        "page": page,
        "columns": [column for column in (rows[:half], rows[half:]) if column],
        "next": page.next_page_number() if page.has_next() else 1,
    }
    return _render(request, "screen", context)


@require_safe
@at_table
def greet(request: HttpRequest, access: Access, page: str) -> HttpResponse:
    """Tells someone who is taking a seat that the name they typed is a member's, and no more."""
    table, name = Table.read(access.session_id), request.GET.get("name", "")
    table.require_open_room()
    is_known = (
        table.in_lobby
        and is_storable(name)
        and not RateCounter("greetings", str(access.session_id), GREETINGS).add(request)
        and roster.named(table.session.host_id, name)
    )
    return _render(request, "greeting", {"name": name.strip() if is_known else ""})


@get_or_post
@for_host
def members(request: HttpRequest, host_id: int) -> HttpResponse:
    if request.method == "POST":
        with _showing_refusal(request):
            roster.add(host_id, request.POST.get("name", ""))
            return redirect("members")
    return _render(request, "members", {"members": reads.members(host_id)})


@get_or_post
@for_host
def member(request: HttpRequest, host_id: int, id: int) -> HttpResponse:
    member = get_object_or_404(Member, host_id=host_id, pk=id)
    with _showing_refusal(request):
        match request.POST.get("do"):
            case "rename":
                roster.rename(member, request.POST.get("name", ""))
                return redirect("member", id)
            case "merge":
                into = services.member_of(host_id, _number(request.POST.get("into", "")))
                roster.merge(member, into)
                return redirect("member", into.pk)
            case "remove":
                roster.remove(member)
                return redirect("members")
    chosen = _season_choice(request, host_id)
    season = chosen["season"]
    page = _page(request, reads.seats_of(member, season).select_related("result"))
    context = {
        "member": member,
        "former_names": roster.former_names(member),
        "career": reads.career(member, season),
        "page": page,
        "seats": [_shown(seat.result, seat, season) for seat in page],
        "others": reads.roster(host_id).exclude(pk=id),
    }
    return _render(request, "member", context | chosen)


@require_safe
@for_host
def results(request: HttpRequest, host_id: int) -> HttpResponse:
    chosen = _season_choice(request, host_id)
    page = _page(request, reads.results(host_id, chosen["season"]))
    return _render(request, "results", {"page": page} | chosen)


@get_or_post
@for_host
def result(request: HttpRequest, host_id: int, id: int) -> HttpResponse:
    result = get_object_or_404(GameResult, host_id=host_id, pk=id)
    seats = list(result.seats.select_related("member"))
    # After a refusal, the page keeps what was typed.
    names = {s.seat: request.POST.get(f"seat-{s.number}", str(s.member or "")) for s in seats}
    if request.POST.get("do") == "save":
        with _showing_refusal(request):
            services.correct_by_name(result, names, "counts" in request.POST)
            return redirect(f"{request.path}?saved=1")
    context = {
        "result": result,
        "seats": [_shown(result, seat, None) | {"typed": names[seat.seat]} for seat in seats],
        "seasons": totals.seasons_of(result),
        "members": reads.roster(host_id),
    }
    return _render(request, "result", context)


@require_safe
@for_host
def boards(request: HttpRequest, host_id: int) -> HttpResponse:
    chosen = _season_choice(request, host_id)
    return _render(request, "boards", {"boards": reads.boards(host_id, chosen["season"])} | chosen)


def _shown(result: GameResult, seat: SeatResult, season: Season | None) -> dict[str, Any]:
    return {
        "seat": seat,
        "awards": reads.awards_of(result.game, seat),
        "penalties": reads.penalties_of(result.game, seat),
        "points": season and points.as_number(points.earned(season.points, result.game, seat)),
    }


def _season_choice(request: HttpRequest, host_id: int) -> dict[str, Any]:
    seasons, wanted = Season.objects.filter(host_id=host_id), request.GET.get("season")
    return {"seasons": seasons, "season": next((s for s in seasons if str(s.pk) == wanted), None)}


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 19 else 0


def _page(request: HttpRequest, rows: Any, size: int = ROWS_A_PAGE) -> "Page[Any]":
    return Paginator(rows, size).get_page(request.GET.get("page"))


def _render(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    return render(request, f"games/seasons/{template}.html", context)
