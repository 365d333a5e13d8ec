"""Who may open which page of a table, and what a page does with a refusal."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django_htmx.http import HttpResponseClientRefresh

from games.reads.access import Access, NoAccess, hosts
from rules.engines.core.text import Refused
from rules.wording import word

SEAT_COOKIE = "seat"
SEAT_COOKIE_SECONDS = 30 * 24 * 3600

View = Callable[..., HttpResponseBase]


def access_for(request: HttpRequest, session_id: UUID, page: str) -> Access:
    if page == "seat":
        return Access.seat(session_id, request.COOKIES.get(SEAT_COOKIE, ""))
    if page != "dm":
        return Access.screen(session_id)
    if hosts(request.user, session_id):
        return Access.dm(session_id)
    raise NoAccess


def at_table(view: View) -> View:
    """Calls `view(request, access, page)`."""

    @wraps(view)
    def door(request: HttpRequest, session_id: UUID, page: str, **more: Any) -> HttpResponseBase:
        try:
            return view(request, access_for(request, session_id, page), page, **more)
        except Refused as refusal:
            return refused(word(refusal.text))
        except NoAccess:
            if request.headers.get("HX-Request"):
                return HttpResponseClientRefresh()
            if page == "seat":
                return redirect("table", session_id, "join")
            if page == "dm" and not request.user.is_authenticated:
                return redirect_to_login(request.path)
            raise Http404 from None

    return door


def refused(message: str) -> HttpResponse:
    """The page shows the message and leaves its form as it was."""
    return HttpResponse(message, status=422, content_type="text/plain; charset=utf-8")


def done() -> HttpResponse:
    """What changed reaches the page by its stream, which alone keeps frames in order."""
    return HttpResponse(status=204)


def give_seat(response: HttpResponse, session_id: UUID, token: str) -> HttpResponse:
    # Scoped to the table, so that one phone can sit at several.
    table_path = reverse("table", args=[session_id, "seat"]).removesuffix("seat/")
    response.set_cookie(
        SEAT_COOKIE,
        token,
        max_age=SEAT_COOKIE_SECONDS,
        path=table_path,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    return response
