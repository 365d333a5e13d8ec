"""From a room code or a link to a seat."""

from contextlib import suppress
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.reads.access import Access, NoAccess
from games.reads.rooms import session_with_code, tidy_code
from games.reads.table import Table
from games.services import seating
from games.web import table
from games.web.doors import access_for, at_table, done, give_seat, seat_token


@require_safe
def room(request: HttpRequest, code: str = "") -> HttpResponse:
    typed = code or request.GET.get("code", "")
    session_id = session_with_code(typed)
    if session_id is None:
        error = _("No table has that code. Check it with the DM.")
        context = {"code": tidy_code(typed), "code_error": error}
        return render(request, "games/home.html", context, status=404)
    # The code of any of the evening's games leads to the latest.
    return redirect("table", Table.read(session_id).next_game or session_id, "join")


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
    seat, name = request.POST.get("seat", ""), request.POST.get("name", "")
    token = seating.take(access.session_id, seat, name, seat_token(request, access.session_id))
    return give_seat(response, access.session_id, token)


@require_POST
@at_table
def leave_seat(request: HttpRequest, access: Access, page: str) -> HttpResponse:
    seating.leave(access)
    return done()


@require_GET
def join_link(request: HttpRequest, secret: str) -> HttpResponse:
    """Trade the link for a cookie, so that the secret does not stay in the address bar."""
    try:
        session_id, token = seating.redeem(secret)
    except NoAccess:
        error = _("That link no longer works. Enter the room code, or ask the DM for a new link.")
        return render(request, "games/home.html", {"code_error": error}, status=404)
    return give_seat(redirect("table", session_id, "seat"), session_id, token)


def _is_seated(request: HttpRequest, session_id: UUID) -> bool:
    with suppress(NoAccess):
        Table.read(session_id).viewer(access_for(request, session_id, "seat"))
        return True
    return False
