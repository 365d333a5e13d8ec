"""The ASGI wrapper that keeps the socket of a stream or long poll once Django has authorised it."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any
from uuid import UUID

from games.bus import Written, bus
from games.live.frames import Frame, WholeFrame, view_event
from games.live.hub import Hub, Slot
from games.live.watch import GONE, SCOPE_KEY, LongPoll, Subscription

HEARTBEAT_SECONDS = 10
HAND_OVER_SECONDS = 0.005
# In a scope: a function to call when Django has answered and the socket is being kept.
ON_KEPT_KEY = "tableside.on_kept"
# In an `http.disconnect`: the client is still there, but a newer request has taken its place.
REPLACED_KEY = "tableside.replaced"

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Any, Any, Any], Awaitable[None]]


class LiveStreams:
    def __init__(self, django: App) -> None:
        self.django = django
        self.hub = Hub()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._listen_to_bus(scope, receive, send)
            return

        start: Message = {}

        async def send_but_keep_open(message: Message) -> None:
            if SCOPE_KEY not in scope:
                await send(message)
            elif message["type"] == "http.response.start":
                start.update(message)
                if on_kept := scope.get(ON_KEPT_KEY):
                    on_kept()
                if not scope[SCOPE_KEY].poll:
                    await send(message)

        await self.django(scope, receive, send_but_keep_open)
        if SCOPE_KEY not in scope:
            return
        if scope[SCOPE_KEY].poll:
            await self._long_poll(scope, receive, send, not_modified=start)
        else:
            with self._watching(scope[SCOPE_KEY], receive) as (slot, _hang_up):
                await _stream(slot, send)

    @contextmanager
    def _watching(
        self, watch: Subscription, receive: Receive
    ) -> Iterator[tuple[Slot, asyncio.Task[Message]]]:
        # The hub reads the table for a new slot, so no move since Django's own read is missed.
        slot = self.hub.add(watch)
        hang_up = asyncio.create_task(_close_on_disconnect(slot, receive))
        try:
            yield slot, hang_up
        finally:
            hang_up.cancel()
            self.hub.remove(slot)

    async def _long_poll(
        self, scope: Message, receive: Receive, send: Send, not_modified: Message
    ) -> None:
        """Holds Django's 304 back, and sends the new view in its place if there is one in time."""
        watch = scope.pop(SCOPE_KEY)
        with self._watching(watch, receive) as (slot, hang_up):
            news = await _wait_for_news(watch.poll, slot)
            was_replaced = hang_up.done() and REPLACED_KEY in hang_up.result()
        if news:
            await send(_with_view(not_modified, news))
            await send({"type": "http.response.body", "body": news.data})
        elif slot.lost_access:
            # Django words the refusal, as it would for a request that does not wait.
            await self.django(scope | {"query_string": b""}, _no_body, send)
        elif was_replaced:
            # Django answers 429. After a 304 the client would ask again, and replace another.
            await self.django(scope, _no_body, send)
        else:
            await send(not_modified)
            await send({"type": "http.response.body"})

    async def _listen_to_bus(self, scope: Message, receive: Receive, send: Send) -> None:
        loop = asyncio.get_running_loop()

        def on_change(session_id: UUID | None, written: Written | None) -> None:
            if session_id and written and (frames := self.hub.render(session_id, written)):
                taken = threading.Event()
                loop.call_soon_threadsafe(self.hub.show, session_id, written.tick, frames)
                loop.call_soon_threadsafe(taken.set)
                # Gives up the interpreter, so that the frames go out before the writer's reply.
                taken.wait(HAND_OVER_SECONDS)
            else:
                loop.call_soon_threadsafe(self.hub.changed, session_id)

        bus().listen(on_change)
        try:
            await self.django(scope, receive, send)
        finally:
            bus().close()


async def _close_on_disconnect(slot: Slot, receive: Receive) -> Message:
    while (message := await receive())["type"] != "http.disconnect":
        pass
    slot.close()
    return message


async def _wait_for_news(poll: LongPoll, slot: Slot) -> WholeFrame | None:
    """A move that leaves this viewer's frame as it was neither ends the wait nor lengthens it."""
    with suppress(TimeoutError):
        async with asyncio.timeout(poll.seconds):
            while not (poll.news_in(slot.frame) or slot.closed or slot.lost_access):
                await slot.wake.wait()
                slot.wake.clear()
    return poll.news_in(slot.frame)


def _with_view(not_modified: Message, frame: WholeFrame) -> Message:
    """The start of a 200 that keeps what the middleware added, such as the CORS headers."""
    own = {
        b"content-type": b"application/json",
        b"content-length": b"%d" % len(frame.data),
        b"etag": frame.etag.encode(),
    }
    kept = [pair for pair in not_modified["headers"] if pair[0] not in own]
    return not_modified | {"status": 200, "headers": [*kept, *own.items()]}


async def _no_body() -> Message:
    return {"type": "http.request"}


async def _stream(slot: Slot, send: Send) -> None:
    loop = asyncio.get_running_loop()
    sent: Frame | None = None
    beat_is_due = False
    timer: asyncio.TimerHandle

    def beat(at: float) -> None:
        """One timer for each beat, where a timeout on the wait would need one for each move."""
        nonlocal beat_is_due, timer
        beat_is_due = True
        slot.wake.set()
        timer = loop.call_at(at + HEARTBEAT_SECONDS, beat, at + HEARTBEAT_SECONDS)

    first_beat = loop.time() + HEARTBEAT_SECONDS
    timer = loop.call_at(first_beat, beat, first_beat)
    try:
        while await slot.wake.wait() and not (slot.closed or slot.lost_access):
            slot.wake.clear()
            if beat_is_due:
                beat_is_due = False
                await _push(slot.watch.heartbeat, send)
            if slot.frame is not None and slot.frame is not sent:
                before, sent = sent, slot.frame
                await _push(view_event(before, sent), send)
                # Or each idle stream would hold two frames.
                del before
    finally:
        timer.cancel()
    await send({"type": "http.response.body", "body": GONE if slot.lost_access else b""})


async def _push(chunk: bytes, send: Send) -> None:
    if chunk:
        await send({"type": "http.response.body", "body": chunk, "more_body": True})
