"""Limits on open streams, counted by each process. A waiting long poll counts as a stream.

A viewer's new stream ends an old one and is not refused: the old one is most often a dead socket.
Each seat and the DM have places of their own. All who watch by the table's address share a pool.
"""

import asyncio
import threading
from collections import Counter
from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from games.addresses import address_of
from games.live.hub import Hub
from games.live.streams import REPLACED_KEY, Message, Receive, Send
from games.live.watch import SCOPE_KEY
from games.middleware.headers import Handler
from games.middleware.responses import refusal
from games.ops.measuring import Measured
from games.reads.access import Access
from rules.engines.core.actors import SCREEN

PLACE_KEY = "tableside.place"
# Streams that need no token get at most one in this many of a process's places.
PUBLIC_SHARE = 4
RETRY_SECONDS = 10
# A stream whose reader has stopped cannot send its last bytes.
GRACE_SECONDS = 5


class StreamClaim:
    """One request's claim to stay open. Made and used on the event loop, but for `end`."""

    def __init__(self, pools: "Pools", receive: Receive) -> None:
        self.pools, self._receive = pools, receive
        self.access: Access | None = None
        self.address = ""
        self.deadline = asyncio.timeout(None)
        self._loop = asyncio.get_running_loop()
        self._listening: asyncio.Timeout | None = None
        self.ended = False

    async def receive(self) -> Message:
        """Once ended, it seems to the stream that the client has hung up."""
        if not self.ended:
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(None) as self._listening:
                        return await self._receive()
            finally:
                self._listening = None
        return {"type": "http.disconnect", REPLACED_KEY: True}

    def end(self) -> None:
        self._loop.call_soon_threadsafe(self._hang_up)

    def _hang_up(self) -> None:
        self.ended = True
        # It may have finished by itself meanwhile.
        with suppress(RuntimeError):
            self.deadline.reschedule(self._loop.time() + GRACE_SECONDS)
            if self._listening:
                self._listening.reschedule(0)


class Pools:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        # Oldest first.
        self._places: dict[Access, list[StreamClaim]] = {}
        self._open: Counter[bool] = Counter()

    def admit(self, place: StreamClaim, access: Access, address: str) -> bool:
        public = access.holder == SCREEN
        size = settings.PUBLIC_STREAMS_A_TABLE if public else settings.STREAMS_A_VIEWER
        with self._lock:
            pool = self._places.get(access, [])
            if len(pool) >= size or self._is_full(public):
                if not pool:
                    return False
                # So that one greedy address ends only its own.
                held = Counter([address, *(other.address for other in pool)])
                oldest = max(pool, key=lambda other: held[other.address])
                self._remove(oldest)
                oldest.end()
            place.access, place.address = access, address
            self._places.setdefault(access, []).append(place)
            self._open[public] += 1
        return True

    def release(self, place: StreamClaim) -> None:
        with self._lock:
            self._remove(place)

    def _is_full(self, public: bool) -> bool:
        most: int = settings.STREAMS_A_PROCESS
        return self._open.total() >= most or (public and self._open[True] >= most // PUBLIC_SHARE)

    def _remove(self, place: StreamClaim) -> None:
        if access := place.access:
            place.access = None
            self._places[access].remove(place)
            self._open[access.holder == SCREEN] -= 1
            if not self._places[access]:
                del self._places[access]


class LimitedStreams:
    """The ASGI half: it ends a stream that has lost its place, and frees places."""

    def __init__(self, site: Measured) -> None:
        self.site, self.pools = site, Pools()

    @property
    def hub(self) -> Hub:
        return self.site.hub

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if not _may_stay_open(scope):
            await self.site(scope, receive, send)
            return
        place = scope[PLACE_KEY] = StreamClaim(self.pools, receive)
        try:
            async with place.deadline:
                await self.site(scope, place.receive, send)
        except TimeoutError:
            if not place.deadline.expired():
                raise
        finally:
            self.pools.release(place)


def _may_stay_open(scope: Message) -> bool:
    path: str = scope.get("path", "")
    return path.endswith("/stream/") or (path.endswith("/view/") and bool(scope["query_string"]))


def admit_streams(get_response: Handler) -> Handler:
    """The Django half, which learns whose stream it is once the view has authorised it."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        scope = request.META.get("asgi.scope", {})
        place = scope.get(PLACE_KEY)
        if place is None or SCOPE_KEY not in scope:
            return response
        access = scope[SCOPE_KEY].access
        if not place.ended and place.pools.admit(place, access, address_of(request)):
            return response
        del scope[SCOPE_KEY]
        message = _("Too many live pages are open on this server. Try again in a moment.")
        return refusal(request, 429, message, RETRY_SECONDS)

    return middleware
