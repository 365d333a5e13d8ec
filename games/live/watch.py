"""What an open stream or long poll is looking at, and how its frames are made."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import close_old_connections
from django.http import HttpRequest, StreamingHttpResponse
from django.utils import translation

from games.live.frames import Frame, WholeFrame, view_event
from games.models import Session
from games.reads.access import Access, NoAccess
from games.reads.projection import Projector
from games.reads.table import Table
from games.reads.view import Projection
from rules.engines.core.actors import SCREEN

SCOPE_KEY = "tableside.watch"
GONE = b"event: gone\ndata: {}\n\n"


@dataclass(frozen=True)
class LongPoll:
    """A wait for one frame other than the one that the viewer has."""

    etag: str
    seconds: int

    def news_in(self, frame: Frame | None) -> WholeFrame | None:
        return frame if isinstance(frame, WholeFrame) and frame.etag != self.etag else None


@dataclass(frozen=True)
class Subscription:
    access: Access
    language: str | None
    # Also takes its last frame, and a store that the viewers of one move share.
    present: Callable[[Projection, Frame | None, dict[str, Any]], Frame]
    # Sent on a fixed clock, so that its timing says nothing about the game.
    heartbeat: bytes
    # None for a stream.
    poll: LongPoll | None = None


class Frames(dict[Subscription, Frame | None]):
    # How far the table had got when they were made.
    entry_count: int | None = None
    # When those with no token, if any are watching, must be sent away.
    closing_time: datetime | None = None


def hand_off(request: HttpRequest, watch: Subscription) -> StreamingHttpResponse:
    """End this request, leaving the socket to the ASGI wrapper and no thread waiting on it."""
    if keep_open(request, watch):
        return event_stream([])
    # Under a plain WSGI server there is no wrapper: send one frame, and browsers will poll.
    frame = read_frames(watch.access.session_id, {watch: None})[watch]
    return event_stream([GONE if frame is None else view_event(None, frame)])


def keep_open(request: HttpRequest, watch: Subscription) -> bool:
    """Asks the ASGI wrapper to take over once Django has answered. False if there is none."""
    if "asgi.scope" not in request.META:
        return False
    request.META["asgi.scope"][SCOPE_KEY] = watch
    return True


def event_stream(chunks: list[bytes]) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        chunks, content_type="text/event-stream; charset=utf-8", headers={"X-Accel-Buffering": "no"}
    )


def read_frames(
    session_id: UUID, last: Mapping[Subscription, Frame | None], table: Table | None = None
) -> Frames:
    """A frame for each watcher, from `table` or else one read. None for those who lost access."""
    frames = Frames(dict.fromkeys(last))
    with suppress(NoAccess):
        table = table or Table.read(session_id)
        frames.entry_count = table.session.entry_count
        if any(watch.access.holder == SCREEN for watch in frames):
            frames.closing_time = table.closing_time
        for language in {watch.language for watch in frames}:
            with translation.override(language):
                projector = Projector(table)
                shared: dict[str, Any] = {}
                for watch in (watch for watch in frames if watch.language == language):
                    with suppress(NoAccess):
                        view = projector.project(table.viewer(watch.access))
                        frames[watch] = watch.present(view, last[watch], shared)
    return frames


def read_frames_on_thread(session_id: UUID, last: Mapping[Subscription, Frame | None]) -> Frames:
    try:
        return read_frames(session_id, last)
    finally:
        close_old_connections()


def entry_counts_on_thread(session_ids: list[UUID]) -> dict[UUID, int]:
    try:
        return dict(Session.objects.filter(pk__in=session_ids).values_list("pk", "entry_count"))
    finally:
        close_old_connections()
