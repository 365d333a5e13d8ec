"""Keeps each open stream's latest frame up to date. Runs on the event loop, but for `render`."""

import asyncio
import logging
import math
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from uuid import UUID

from django.utils import timezone

from games.bus import Written, bus, next_tick
from games.live.frames import Frame
from games.live.watch import (
    Frames,
    Subscription,
    entry_counts_on_thread,
    read_frames,
    read_frames_on_thread,
)
from games.services.outages import OUTAGE
from rules.engines.core.actors import SCREEN

logger = logging.getLogger(__name__)

READ_THREADS = 2
RETRY_SECONDS = 1
CATCH_UP_SECONDS = 3


class Slot:
    """Holds only the newest frame, so that a slow phone costs no memory."""

    def __init__(self, watch: Subscription) -> None:
        self.watch = watch
        self.frame: Frame | None = None
        self.lost_access = False
        self.entry_count: int | None = None
        self.closing_time: datetime | None = None
        self.closed = False
        self.wake = asyncio.Event()

    def is_outdated(self, entry_count: int | None) -> bool:
        room_closed = self.closing_time is not None and self.closing_time <= timezone.now()
        return self.entry_count != entry_count or room_closed

    def put(self, frame: Frame | None) -> None:
        self.frame, self.lost_access = frame, frame is None
        self.wake.set()

    def close(self) -> None:
        self.closed = True
        self.wake.set()


class Hub:
    def __init__(self) -> None:
        self._slots: dict[UUID, set[Slot]] = defaultdict(set)
        self._stale: dict[UUID, set[Slot]] = defaultdict(set)
        # A tick that nothing shown at the table is newer than.
        self._shown: dict[UUID, int] = {}
        self._refreshing: dict[UUID, asyncio.Task[None]] = {}
        self._catching_up: asyncio.Task[None] | None = None
        self._threads = ThreadPoolExecutor(READ_THREADS, thread_name_prefix="frames")
        self._closed = False

    def add(self, watch: Subscription) -> Slot:
        slot = Slot(watch)
        if self._closed:
            # It was still being authorised when the server began to stop.
            slot.close()
        self._slots[watch.access.session_id].add(slot)
        bus().watched.add(watch.access.session_id)
        self._mark_stale(watch.access.session_id, {slot})
        if self._catching_up is None or self._catching_up.done():
            self._catching_up = asyncio.create_task(self._catch_up())
        return slot

    def remove(self, slot: Slot) -> None:
        slot.close()
        session_id = slot.watch.access.session_id
        self._slots[session_id].discard(slot)
        if not self._slots[session_id]:
            del self._slots[session_id]
            self._shown.pop(session_id, None)
            bus().watched.discard(session_id)

    def changed(self, session_id: UUID | None) -> None:
        """None stands for every session."""
        for changed in list(self._slots) if session_id is None else [session_id]:
            if changed in self._slots:
                self._mark_stale(changed, self._slots[changed])

    def render(self, session_id: UUID, written: Written) -> Frames | None:
        """Runs on the writer's thread, after its commit. None if the frames could not be made."""
        slots = tuple(self._slots.get(session_id, ()))
        try:
            return read_frames(session_id, {s.watch: s.frame for s in slots}, written.table)
        except Exception:
            # The read that takes its place will meet the same fault, report it and try again.
            return None

    def show(self, session_id: UUID, tick: int, frames: Frames) -> None:
        """Takes what `render` made. If anything newer may have been shown, the table is read."""
        slots = self._slots.get(session_id, set())
        if session_id in self._refreshing or tick < self._shown.get(session_id, math.inf):
            self.changed(session_id)
        else:
            self._shown[session_id] = tick
            _deliver(frames, slots)

    def close(self) -> None:
        self._closed = True
        for slots in self._slots.values():
            for slot in slots:
                slot.close()

    def _mark_stale(self, session_id: UUID, slots: set[Slot]) -> None:
        self._stale[session_id] |= slots
        if session_id not in self._refreshing:
            self._refreshing[session_id] = asyncio.create_task(self._refresh(session_id))

    async def _catch_up(self) -> None:
        """A writer can die between its commit and its announcement, and a room closes with none."""
        loop = asyncio.get_running_loop()
        while self._slots:
            await asyncio.sleep(CATCH_UP_SECONDS)
            try:
                counts = await loop.run_in_executor(
                    self._threads, entry_counts_on_thread, list(self._slots)
                )
            except Exception as error:
                logger.warning("Could not look for unannounced moves: %s", error)
                continue
            for session_id, slots in self._slots.items():
                if behind := {slot for slot in slots if slot.is_outdated(counts.get(session_id))}:
                    self._mark_stale(session_id, behind)

    async def _refresh(self, session_id: UUID) -> None:
        """One read at a time for each session, so that an older frame never follows a newer."""
        loop = asyncio.get_running_loop()
        while slots := {slot for slot in self._stale.pop(session_id, ()) if not slot.closed}:
            last = {slot.watch: slot.frame for slot in slots}
            try:
                frames = await loop.run_in_executor(
                    self._threads, read_frames_on_thread, session_id, last
                )
            except Exception as error:
                message = "Could not read a table for its streams; trying again: %s"
                logger.error(message, error, exc_info=not isinstance(error, OUTAGE))
                self._mark_stale(session_id, slots)
                await asyncio.sleep(RETRY_SECONDS)
            else:
                if session_id in self._slots:
                    self._shown[session_id] = next_tick()
                _deliver(frames, slots)
        del self._refreshing[session_id]


def _deliver(frames: Frames, slots: set[Slot]) -> None:
    for slot in slots:
        slot.entry_count = frames.entry_count
        is_public = slot.watch.access.holder == SCREEN
        slot.closing_time = frames.closing_time if is_public else None
        slot.put(frames[slot.watch])
