"""A daily allowance for the writes that a player, who has no account, can make the site store.

Each process counts for itself, so that no move waits for the cache.
"""

import time
from typing import Any, cast

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _
from rest_framework.authentication import get_authorization_header
from rest_framework.request import Request

from games.api.replays import RETRY_HEADER
from games.guards.refusals import refusal
from games.guards.tallies import address_of
from games.reads.access import Access
from games.tokens import digest
from games.web.doors import seat_token
from games.web.middleware import Handler
from rules.engines.core.actors import DM

DAY = 24 * 3600


class LimitWrites:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if (key := getattr(request, "allowance_key", None)) and _is_charged(request, response):
            counts = caches["writes"]
            counts.set(key, counts.get(key, 0) + 1, DAY)
        return response

    def process_view(
        self, request: HttpRequest, view: object, args: object, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        if request.method != "POST" or not (writer := _writer(request, kwargs)):
            return None
        day, elapsed = divmod(int(time.time()), DAY)
        name, limit = writer
        key = f"{day}:{name}"
        if caches["writes"].get(key, 0) >= limit:
            message = _("That is over the limit of %(limit)s moves a day. Ask the DM to help.")
            return refusal(request, 429, message % {"limit": limit}, DAY - elapsed)
        vars(request)["allowance_key"] = key
        return None


def _writer(request: HttpRequest, route: dict[str, Any]) -> tuple[str, int] | None:
    """Whose allowance the request would use, and its size."""
    if route.get("page") == "seat":
        return digest(seat_token(request, route["session_id"])), settings.SEAT_WRITES_A_DAY
    if not request.path_info.startswith("/api/v1/sessions/"):
        return None
    if token := _bearer(request):
        return digest(token), settings.SEAT_WRITES_A_DAY
    if RETRY_HEADER in request.headers:
        return address_of(request), settings.TOKENLESS_KEPT_ANSWERS_A_DAY
    return None


def _bearer(request: HttpRequest) -> str:
    """Split as authentication splits it, so that no other spacing gets a new allowance."""
    scheme, *rest = get_authorization_header(cast(Request, request)).split() or [b""]
    return rest[0].decode("latin-1") if rest and scheme.lower() == b"bearer" else ""


def _is_charged(request: HttpRequest, response: HttpResponseBase) -> bool:
    """Never for a made-up token, or enough of those would push real counts out of memory."""
    if not request.path_info.startswith("/api/"):
        return response.status_code == 204
    # Over the API a refusal may be stored too, as the answer to its idempotency key.
    bearer = getattr(request, "auth", None)
    if isinstance(bearer, Access):
        return bearer.holder != DM
    return not _bearer(request) and response.status_code != 401
