"""Who may open which page of a table, and what a page does with a refusal."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRefresh

from games.models import Session
from games.reads.access import Access, NoAccess, hosts
from games.reads.rooms import ROOM_CLOSED, RoomClosed
from rules.common.translation import word
from rules.engines.core.wording import Refused

SEAT_COOKIE = "seat"
SEAT_COOKIE_SECONDS = 30 * 24 * 3600
# Short, since a phone sends each of these to every table.
EVENING_COOKIE_SECONDS = 2 * 24 * 3600

View = Callable[..., HttpResponseBase]


def seat_token(request: HttpRequest, session_id: UUID) -> str:
    """The token given at this table, or else the one brought from earlier in the evening."""
    return request.COOKIES.get(SEAT_COOKIE) or request.COOKIES.get(_evening_cookie(session_id), "")


def access_for(request: HttpRequest, session_id: UUID, page: str) -> Access:
    if page == "seat":
        return Access.seat(session_id, seat_token(request, session_id))
    if page != "dm":
        return Access.screen(session_id)
    if hosts(request.user, session_id):
        return Access.dm(session_id)
    raise NoAccess


def at_table(view: View) -> View:
    """Calls `view(request, access, page)`."""

    @wraps(view)
    def checked(request: HttpRequest, session_id: UUID, page: str, **more: Any) -> HttpResponseBase:
        try:
            return view(request, access_for(request, session_id, page), page, **more)
        except Refused as refusal:
            return refused(word(refusal.text))
        except NoAccess as denial:
            if request.headers.get("HX-Request"):
                return HttpResponseClientRefresh()
            if isinstance(denial, RoomClosed):
                return no_way_in(request, word(ROOM_CLOSED))
            if page == "seat":
                return redirect("table", session_id, "join")
            if page == "dm" and not request.user.is_authenticated:
                return redirect_to_login(request.path)
            raise Http404 from None

    return checked


def refused(message: str) -> HttpResponse:
    """The page shows the message and leaves its form as it was."""
    return HttpResponse(message, status=422, content_type="text/plain; charset=utf-8")


def no_way_in(request: HttpRequest, reason: str, code: str = "") -> HttpResponse:
    """The front page, with the reason beside the box for a room code."""
    return render(request, "games/home.html", {"code": code, "code_error": reason}, status=404)


def done() -> HttpResponse:
    """What changed reaches the page by its stream, which alone keeps frames in order."""
    return HttpResponse(status=204)


def give_seat(response: HttpResponse, session_id: UUID, token: str) -> HttpResponse:
    # Scoped to the table, so that one phone can sit at several.
    table_path = reverse("table", args=[session_id, "seat"]).removesuffix("seat/")
    _set_cookie(response, SEAT_COOKIE, token, SEAT_COOKIE_SECONDS, table_path)
    return response


def keep_seat_for_the_evening(response: HttpResponse, session_id: UUID, token: str) -> None:
    """So that the phone is known at the next game's table, by whatever way it gets there."""
    tables_path = reverse("table", args=[session_id, "seat"]).removesuffix(f"{session_id}/seat/")
    _set_cookie(response, _evening_cookie(session_id), token, EVENING_COOKIE_SECONDS, tables_path)


def _evening_cookie(session_id: UUID) -> str:
    evening = Session.objects.filter(pk=session_id).values_list("evening", flat=True).first()
    return f"{SEAT_COOKIE}-{(evening or session_id).hex[:12]}"


def _set_cookie(response: HttpResponse, name: str, token: str, seconds: int, path: str) -> None:
    response.set_cookie(
        name,
        token,
        max_age=seconds,
        path=path,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
