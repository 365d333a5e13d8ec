"""The views that the DM's tablet, a phone and the big screen have in common."""

from typing import Any
from uuid import UUID

from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    HttpResponseNotFound,
    QueryDict,
    StreamingHttpResponse,
)
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import get_language
from django.views.decorators.http import require_GET, require_POST, require_safe

from games.addresses import base_url_for_phones
from games.live.frames import Frame
from games.live.watch import GONE, Subscription, event_stream, hand_off
from games.reads.access import Access, NoAccess, hosted_sessions, hosts
from games.reads.projection import picture_for, project_for, project_history, sound_for
from games.reads.view import Projection
from games.seasons import phones
from games.services import commands
from games.services.commands import Submission
from games.web.pages import Page, PageFrame, render_macro
from games.web.permissions import (
    access_for,
    at_table,
    done,
    give_seat,
    keep_seat_for_the_evening,
    seat_token,
)
from rules.common import downloads
from rules.engines.core.prompts import Move

# Named, unlike a comment, so that the page's script can tell a quiet table from a dead link.
HEARTBEAT = b"event: beat\ndata: {}\n\n"


@require_safe
@at_table
def show(request: HttpRequest, access: Access, page: str) -> HttpResponse:
    view = project_for(access)
    context = {
        "title": view.worder.word(view.title),
        "seat": view.seat,
        "page": page,
        "owns_table": page == "seat" and view.auto_host and hosts(request.user, access.session_id),
        "game_styles": [f"games/{view.game}.css"],
        "game": view.game,
        "mood": view.mood,
        "body": _page(Page, request, access, page).body(view),
        # Countdowns run on the server's clock, whatever the phone's says.
        "now": timezone.now().isoformat(timespec="milliseconds"),
    }
    response = render(request, "games/live.html", context)
    if page == "seat":
        token = seat_token(request, access.session_id)
        give_seat(response, access.session_id, token)
        if not view.evening.next:
            keep_seat_for_the_evening(response, access.session_id, token)
    return response


def _page(kind: type[Page], request: HttpRequest, access: Access, name: str) -> Page:
    offered = phones.offered_name(request, access.session_id) if name == "join" else ""
    return kind(name, base_url_for_phones(request), offered)


class _HostsPage(Page):
    """A DM's Access names no account, so a stream would otherwise outlive the right to host."""

    def __call__(self, view: Projection, last: Frame | None, shared: dict[str, Any]) -> PageFrame:
        if not hosted_sessions().filter(pk=view.id).exists():
            raise NoAccess
        return super().__call__(view, last, shared)


@require_GET
def stream(request: HttpRequest, session_id: UUID, page: str) -> StreamingHttpResponse:
    try:
        access = access_for(request, session_id, page)
    except NoAccess:
        return event_stream([GONE])
    presenter = _page(_HostsPage if page == "dm" else Page, request, access, page)
    return hand_off(request, Subscription(access, get_language(), presenter, HEARTBEAT))


@require_POST
@at_table
def act(request: HttpRequest, access: Access, page: str) -> HttpResponse:
    submission = Submission(
        _posted_move(request.POST),
        prompt_id=request.POST.get("promptId", ""),
        seat=request.POST.get("seat", ""),
        retry_key=request.META.get("HTTP_IDEMPOTENCY_KEY", ""),
    )
    commands.submit(access, submission)
    return done()


@require_GET
@at_table
def full_log(request: HttpRequest, access: Access, page: str) -> HttpResponse:
    lines, worder = project_history(access)
    return HttpResponse(render_macro("dialogs.jinja", "full_log", worder, lines))


def _posted_move(form: QueryDict) -> Move:
    """Inputs are named `data.FIELD`, or `ACTION.FIELD` for one action's own; lists end in `[]`."""
    action_type = form.get("actionType", "")
    data: dict[str, Any] = {}
    for name, values in form.lists():
        owner, _dot, field = name.partition(".")
        if owner in ("data", action_type):
            data[field.removesuffix("[]")] = values if field.endswith("[]") else values[-1]
    return Move(action_type, data)


@require_safe
@at_table
def picture(request: HttpRequest, access: Access, page: str, digest: str) -> HttpResponse:
    found = picture_for(access, digest)
    if found is None:
        return HttpResponseNotFound()
    data, content_type = found
    return HttpResponse(data, content_type=content_type)


@require_safe
@at_table
def sound(request: HttpRequest, access: Access, page: str, digest: str) -> HttpResponseBase:
    found = sound_for(access, digest)
    return downloads.respond(request, found) if found else HttpResponseNotFound()
