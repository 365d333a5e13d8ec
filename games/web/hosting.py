"""The front page, and choosing what to play."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required, permission_required
from django.contrib.auth.models import User
from django.contrib.auth.views import PasswordChangeView
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from games.models import Session
from games.reads import listings
from games.reads.access import HOST_PERMISSION, Access
from games.registry import GAMES
from games.services import automation, rematch, sessions
from games.web.permissions import at_table, done, give_seat
from rules.common.providers import STYLES, Listing
from rules.common.translation import to_json, word
from rules.engines.core.wording import Bilingual, Refused

RECENT_TABLES = 20
RECENT_LISTINGS = 6


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    own = Session.objects.filter(host_id=request.user.pk or 0).order_by("-created_at")
    tables = [
        {"session": session, "title": word(Bilingual(session.title_zh, session.title_en))}
        for session in own[:RECENT_TABLES]
    ]
    can_host = request.user.has_perm(HOST_PERMISSION)
    trials = [
        {"game": name, "name": word(game.engine.name), "listing": listing}
        for name, game in GAMES.items()
        if can_host and (listing := game.provider.first_to_try())
    ]
    context = {"tables": tables, "can_host": can_host, "trials": trials}
    return render(request, "games/home.html", context)


class ChangePassword(PasswordChangeView):
    """Hosts cannot open the admin, where editors change theirs."""

    template_name = "games/password.html"
    success_url = "?changed=1"


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    connection.ensure_connection()
    return HttpResponse("ok", content_type="text/plain")


@require_http_methods(["GET", "POST"])
@login_required
@permission_required(HOST_PERMISSION, raise_exception=True)
def new_table(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        try:
            session_id = sessions.open_lobby(cast(User, request.user), *_picked(request))
            return redirect("table", session_id, "dm")
        except Refused as refusal:
            messages.error(request, word(refusal.text))
    return _picker(request)


@require_http_methods(["GET", "POST"])
@at_table
def change_content(request: HttpRequest, access: Access, page: str) -> HttpResponse:
    if request.method == "POST":
        try:
            sessions.change_content(access.session_id, *_picked(request))
            return redirect("table", access.session_id, "dm")
        except Refused as refusal:
            messages.error(request, word(refusal.text))
    return _picker(request)


@require_POST
@login_required
@permission_required(HOST_PERMISSION, raise_exception=True)
def play_alone(request: HttpRequest) -> HttpResponse:
    try:
        session_id, token = sessions.play_alone(cast(User, request.user), *_picked(request))
    except Refused as refusal:
        messages.error(request, word(refusal.text))
        return redirect("home")
    return give_seat(redirect("table", session_id, "seat"), session_id, token)


@require_POST
@at_table
def take_over(request: HttpRequest, access: Access, page: str) -> HttpResponse:
    automation.take_over_hosting(access.session_id)
    return HttpResponseClientRefresh()


@require_POST
@at_table
def narrate(request: HttpRequest, access: Access, page: str, *, on: bool) -> HttpResponse:
    (automation.begin_narration if on else automation.end_narration)(access.session_id)
    return done()


@require_POST
@at_table
def call_heard(request: HttpRequest, access: Access, page: str, number: int) -> HttpResponse:
    automation.report_heard(access.session_id, number)
    return done()


@require_POST
@at_table
def play_again(request: HttpRequest, access: Access, page: str) -> HttpResponse:
    return HttpResponseClientRedirect(reverse("table", args=[rematch.play_again(access).id, "dm"]))


@require_POST
@at_table
def close_table(request: HttpRequest, access: Access, page: str) -> HttpResponse:
    sessions.close(access.session_id)
    return HttpResponseClientRedirect("/")


def _picker(request: HttpRequest) -> HttpResponse:
    stock = {name: game.provider.listings() for name, game in GAMES.items()}
    sizes = sorted({listing.seats for kept in stock.values() for listing in kept})
    size = next((each for each in sizes if str(each) == request.GET.get("seats")), None)
    style = next((each for each in STYLES if each == request.GET.get("style")), "")
    search = request.GET.get("search", "")[: listings.LONGEST_SEARCH].strip()
    sections = []
    for name, kept in stock.items():
        found = listings.matching(_usual_sizes_first(kept), search, size, style)
        recent = list(listings.last_hosted(request.user.pk or 0, name))[:RECENT_LISTINGS]
        if found or not (search or size or style):
            shown = listings.recent_first(found, recent)
            title = GAMES[name].engine.name
            sections.append({"id": name, "name": title, "listings": shown, "recent": recent})
    context = {
        "sections": to_json(sections),
        "sizes": sizes,
        "size": size,
        "styles": to_json(STYLES),
        "style": style,
        "search": search,
        "longest_search": listings.LONGEST_SEARCH,
    }
    return render(request, "games/dm/pick.html", context)


def _usual_sizes_first(stock: Sequence[Listing]) -> list[Listing]:
    """A site keeps the most boards for the size that it plays most, as clubs do for twelve."""
    kept = Counter(listing.seats for listing in stock)
    return sorted(stock, key=lambda listing: -kept[listing.seats])


def _picked(request: HttpRequest) -> tuple[str, dict[str, str]]:
    game, listing = request.POST.get("game", ""), request.POST.get("listing", "")
    return game, {GAMES[game].provider.listing_key: listing} if game in GAMES else {}
