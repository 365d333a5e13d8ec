"""From a room code or a link to a seat."""

from contextlib import suppress
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.reads.access import Access, NoAccess
from games.reads.projection import project
from games.reads.rooms import session_with_code, tidy_code
from games.reads.table import Table
from games.seasons import phones
from games.services import seating
from games.web import table
from games.web.permissions import access_for, at_table, done, give_seat, no_way_in, seat_token
from rules.engines.core.actors import SCREEN


@require_safe
def room(request: HttpRequest, code: str = "") -> HttpResponse:
    typed = code or request.GET.get("code", "")
    session_id = session_with_code(typed)
    if session_id is None:
        error = _("No table has that code. Check it with the DM.")
        return no_way_in(request, error, tidy_code(typed))
    # The code of any of the evening's games leads to the latest, until its own room closes. Then it
    # leads to a page that lets through only a phone with a seat.
    found = Table.read(session_id)
    latest = found.next_game if found.room_is_open else None
    return redirect("table", latest or session_id, "join")


@require_safe
def seat_picker(request: HttpRequest, session_id: UUID) -> HttpResponseBase:
    """Scanning the table's code again leads back to one's own seat."""
    if _is_seated(request, session_id):
        return redirect("table", session_id, "seat")
    return table.show(request, session_id, "join")


@require_POST
@at_table
def take_seat(request: HttpRequest, access: Access, page: str) -> HttpResponse:
    response = HttpResponseClientRedirect(reverse("table", args=[access.session_id, "seat"]))
    if _is_seated(request, access.session_id):
        return response
    Table.read(access.session_id).require_open_room()
    seat, name = request.POST.get("seat", ""), request.POST.get("name", "")
    token = seating.take(access.session_id, seat, name, seat_token(request, access.session_id))
    phones.remember(request, response, token)
    return give_seat(response, access.session_id, token)


@require_POST
@at_table
def leave_seat(request: HttpRequest, access: Access, page: str) -> HttpResponse:
    seating.leave(access)
    return done()


@require_http_methods(["GET", "HEAD", "POST"])
def join_link(request: HttpRequest, secret: str) -> HttpResponse:
    """Trade the link for a cookie, so that the secret does not stay in the address bar.

    A one-time link is spent only by a tap, since chats and scanners fetch links to preview them.
    """
    device = request.META.get("CSRF_COOKIE", "")
    try:
        if request.method == "POST":
            session_id, token = seating.redeem(secret, device)
        else:
            seat, token = seating.linked_seat(secret, device)
            session_id = seat.session_id
            if not token:
                view = project(Table.read(session_id), SCREEN)
                seats = list(view.seats.values())
                context = {"title": view.worder.word(view.title), "seat": seats[seat.position]}
                return render(request, "games/player/invitation.html", context)
    except NoAccess:
        error = _("That link no longer works. Enter the room code, or ask the DM for a new link.")
        return no_way_in(request, error)
    response = redirect("table", session_id, "seat")
    if request.method == "POST":
        phones.remember(request, response, token)
    return give_seat(response, session_id, token)


def _is_seated(request: HttpRequest, session_id: UUID) -> bool:
    with suppress(NoAccess):
        Table.read(session_id).viewer(access_for(request, session_id, "seat"))
        return True
    return False
