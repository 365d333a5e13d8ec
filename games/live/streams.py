"""The ASGI wrapper that keeps a stream's socket once Django has authorised it."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from typing import Any
from uuid import UUID

from games.bus import Written, bus
from games.live.frames import Frame, view_event
from games.live.hub import Hub, Slot
from games.live.watch import GONE, SCOPE_KEY

HEARTBEAT_SECONDS = 10
HAND_OVER_SECONDS = 0.005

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

        async def send_but_keep_open(message: Message) -> None:
            if SCOPE_KEY not in scope or message["type"] == "http.response.start":
                await send(message)

        await self.django(scope, receive, send_but_keep_open)
        if SCOPE_KEY in scope:
            slot = self.hub.add(scope[SCOPE_KEY])
            hang_up = asyncio.create_task(_close_on_disconnect(slot, receive))
            try:
                await _stream(slot, send)
            finally:
                hang_up.cancel()
                self.hub.remove(slot)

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


async def _close_on_disconnect(slot: Slot, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    slot.close()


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
