"""Limits on request bodies, held before a body is read."""

import asyncio
from contextlib import suppress

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.defaultfilters import filesizeformat
from django.urls import reverse
from django.utils.translation import gettext as _

from games.live.streams import App, Message, Receive, Send
from games.middleware.headers import Handler
from games.middleware.responses import refusal

# Holds the status with which Django, which knows the user's language, is to refuse the request.
FAULT_KEY = "tableside.body_fault"
# Holds a small body, once it has all come.
BODY_KEY = "tableside.body"
LENGTH, CHUNKED = b"content-length", b"transfer-encoding"
# Each checks who is sending before it reads, and holds a piece of the body at a time.
KIT_UPLOADS = (("PUT", "/studio/kits/"), ("POST", "/api/v1/kits/"))


class SmallBodies:
    """Gathers a small body on the event loop, so that a slow sender holds none of Django's threads.

    A larger one is left unread, for `limit_bodies` to judge by its stated length.
    """

    def __init__(self, django: App) -> None:
        self.django = django

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        headers = dict(scope.get("headers", ()))
        if CHUNKED not in headers and not 0 < int(headers.get(LENGTH, 0)) <= _small():
            await self.django(scope, receive, send)
            return
        body = await _gather(scope, receive)
        if body is None:
            return
        # Django takes a body of no stated length to be empty.
        others = [pair for pair in scope["headers"] if pair[0] not in (LENGTH, CHUNKED)]
        scope["headers"] = [*others, (LENGTH, b"%d" % len(body))]
        scope[BODY_KEY] = body
        waiting = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return waiting.pop() if waiting else await receive()

        await self.django(scope, receive_again, send)


async def _gather(scope: Message, receive: Receive) -> bytes | None:
    """None if the sender hangs up."""
    body = bytearray()
    try:
        async with asyncio.timeout(settings.SMALL_BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > _small():
                    scope[FAULT_KEY] = 411
                    return b""
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        scope[FAULT_KEY] = 408
        return b""
    return None


def limit_bodies(get_response: Handler) -> Handler:
    """Runs before the CSRF check, which would write a stranger's upload to disk."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        return _turn_away(request) or get_response(request)

    return middleware


def _turn_away(request: HttpRequest) -> HttpResponse | None:
    fault = request.META.get("asgi.scope", {}).get(FAULT_KEY)
    if fault == 408:
        return refusal(request, 408, _("That took too long to arrive. Try again."))
    length = 0
    with suppress(ValueError):
        length = int(request.META.get("CONTENT_LENGTH") or 0)
    if length <= _small() and not fault:
        return None
    limit = _limit_for(request.method, request.path_info)
    if fault and limit > _small():
        message = _("Send a body of over %(size)s with Content-Length, and not in chunks.")
        return refusal(request, 411, message % {"size": filesizeformat(_small())})
    if fault or length > limit:
        message = _("That is too much to send at once. The limit is %(size)s.")
        return refusal(request, 413, message % {"size": filesizeformat(limit)})
    if request.path_info.startswith("/admin/") and not request.user.is_staff:
        return redirect_to_login(request.path, reverse("admin:login"))
    return None


def _limit_for(method: str | None, path: str) -> int:
    limit: int = _small()
    if (method, path) in KIT_UPLOADS:
        limit = settings.KIT_BODY_BYTES
    elif path.startswith("/admin/") and path != "/admin/login/":
        limit = settings.ADMIN_BODY_BYTES
    elif path.startswith("/api/") and not path.startswith("/api/v1/sessions/"):
        # These routes check the token before they read.
        limit = settings.CONTENT_BODY_BYTES
    return limit


def _small() -> int:
    limit: int = settings.SMALL_BODY_BYTES
    return limit
