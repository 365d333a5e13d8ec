"""Quick refusals that invite a retry, while the database cannot be used."""

import logging
import threading
import time
from collections.abc import Callable
from typing import Any

from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.api.exceptions import RETRY_SECONDS
from games.middleware.headers import Handler
from games.ops import views
from games.services import outages
from rules.common.api.exceptions import problem_response

logger = logging.getLogger(__name__)

READS = ("GET", "HEAD", "OPTIONS")
# They report on the database themselves.
PROBES = (views.readyz, views.metrics)
# A request that fails sooner than this holds up no other.
SLOW_SECONDS = 1
RECHECK_SECONDS = 0.25


class Breaker:
    """Once one request has waited in vain, the rest must not each tie up a thread doing so."""

    def __init__(self) -> None:
        self.tripped = False
        self._checking, self._checked_at = threading.Lock(), 0.0

    def is_open(self) -> bool:
        if self.tripped and self._checking.acquire(timeout=SLOW_SECONDS):
            try:
                if self.tripped and time.monotonic() > self._checked_at + RECHECK_SECONDS:
                    self.tripped = not outages.takes_writes()
                    self._checked_at = time.monotonic()
            finally:
                self._checking.release()
        return self.tripped


class RefuseWhileUnavailable:
    def __init__(self, get_response: Handler) -> None:
        self.get_response, self.breaker = get_response, Breaker()
        outages.limit_waits()

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        started = time.monotonic()
        response = self.get_response(request)
        if response.status_code == 503 and time.monotonic() - started > SLOW_SECONDS:
            self.breaker.tripped = True
        return response

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *arguments: object
    ) -> HttpResponse | None:
        # A locked SQLite can still be read.
        spared = view in PROBES or (request.method in READS and connection.vendor == "sqlite")
        return _refusal(request) if not spared and self.breaker.is_open() else None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, outages.OUTAGE):
            return None
        logger.warning("The database cannot be used: %s", error)
        return _refusal(request)


def _refusal(request: HttpRequest) -> HttpResponse:
    response: HttpResponse
    if request.path_info.startswith("/api/"):
        response = problem_response(
            503, "unavailable", _("The site cannot store anything now. Try again.")
        )
    elif request.headers.get("HX-Request"):
        message = _("The server cannot save just now. Try again in a moment.")
        response = HttpResponse(message, status=503, content_type="text/plain; charset=utf-8")
    else:
        reloads = request.method in READS
        # With no request, since who is signed in is in the database.
        response = HttpResponse(render_to_string("503.html", {"reloads": reloads}), status=503)
        if reloads:
            response["Refresh"] = RETRY_SECONDS
    response["Retry-After"] = RETRY_SECONDS
    return response
