"""Times requests and counts streams, from outside Django so that the wait for a thread counts."""

import logging
import time
from http import HTTPMethod

from django.http import HttpRequest, HttpResponseBase

from games.live.hub import Hub
from games.live.streams import ON_KEPT_KEY, LiveStreams, Message, Receive, Send
from games.middleware.headers import Handler
from games.ops.logs import route_of
from games.ops.metrics import OPEN_STREAMS, REQUEST_SECONDS

logger = logging.getLogger("tableside.requests")

ROUTE_KEY = "tableside.route"
# The proxy asks twice a second. It must not take a busy process for dead, so Django is not asked.
LIVENESS_PATH = "/livez"


class Measured:
    def __init__(self, streams: LiveStreams) -> None:
        self.streams = streams

    @property
    def hub(self) -> Hub:
        return self.streams.hub

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope.get("path") == LIVENESS_PATH:
            await send({"type": "http.response.start", "status": 204})
            await send({"type": "http.response.body"})
            return
        arrived, kept_at = time.perf_counter(), 0.0

        def on_kept() -> None:
            """Stops the clock, since a long poll's wait is not slowness."""
            nonlocal kept_at
            kept_at = time.perf_counter()
            OPEN_STREAMS.inc()

        scope[ON_KEPT_KEY] = on_kept

        async def send_and_measure(message: Message) -> None:
            if message["type"] == "http.response.start":
                _record(scope, message["status"], (kept_at or time.perf_counter()) - arrived)
            await send(message)

        try:
            await self.streams(scope, receive, send_and_measure)
        finally:
            if kept_at:
                OPEN_STREAMS.dec()


def name_route(get_response: Handler) -> Handler:
    """Django middleware that tells `Measured` which route answered."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        request.META.get("asgi.scope", {})[ROUTE_KEY] = route_of(request)
        return response

    return middleware


def _record(scope: Message, status: int, seconds: float) -> None:
    # Nothing that a client makes up may become a label.
    method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
    route = scope.get(ROUTE_KEY, "unrouted")
    REQUEST_SECONDS.labels(method, route, f"{status // 100}xx").observe(seconds)
    client = (scope.get("client") or ["-"])[0]
    logger.info("%s %s %s %s %.0f ms", client, method, route, status, seconds * 1000)
