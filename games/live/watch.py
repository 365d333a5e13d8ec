"""What an open stream is looking at, and how its frames are made."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db import close_old_connections
from django.http import HttpRequest, StreamingHttpResponse
from django.utils import translation

from games.live.frames import Frame, changes
from games.models import Session
from games.reads.access import Access, NoAccess
from games.reads.projection import Projection, Projector
from games.reads.table import Table
from rules.engines.core.actors import SCREEN

SCOPE_KEY = "tableside.watch"
GONE = b"event: gone\ndata: {}\n\n"


@dataclass(frozen=True)
class Subscription:
    access: Access
    language: str | None
    present: Callable[[Projection], Frame]
    # Sent on a fixed clock, so that its timing says nothing about the game.
    heartbeat: bytes


class Frames(dict[Subscription, Frame | None]):
    # How far the table had got when they were made.
    entry_count: int | None = None
    # When those with no token, if any are watching, must be sent away.
    closing_time: datetime | None = None


def hand_off(request: HttpRequest, watch: Subscription) -> StreamingHttpResponse:
    """End this request, leaving the socket to the ASGI wrapper and no thread waiting on it."""
    if "asgi.scope" in request.META:
        request.META["asgi.scope"][SCOPE_KEY] = watch
        return event_stream([])
    # Under a plain WSGI server there is no wrapper: send one frame, and browsers will poll.
    frame = read_frames(watch.access.session_id, [watch])[watch]
    return event_stream([GONE if frame is None else changes({}, frame)])


def event_stream(chunks: list[bytes]) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        chunks, content_type="text/event-stream; charset=utf-8", headers={"X-Accel-Buffering": "no"}
    )


def read_frames(session_id: UUID, watches: Iterable[Subscription]) -> Frames:
    """One read of the table for all its watchers. None for those who have lost access."""
    frames = Frames(dict.fromkeys(watches))
    with suppress(NoAccess):
        table = Table.read(session_id)
        frames.entry_count = table.session.entry_count
        if any(watch.access.holder == SCREEN for watch in frames):
            frames.closing_time = table.closing_time
        for language in {watch.language for watch in frames}:
            with translation.override(language):
                projector = Projector(table)
                for watch in (watch for watch in frames if watch.language == language):
                    with suppress(NoAccess):
                        frames[watch] = watch.present(projector.project(table.viewer(watch.access)))
    return frames


def read_frames_on_thread(session_id: UUID, watches: Iterable[Subscription]) -> Frames:
    try:
        return read_frames(session_id, watches)
    finally:
        close_old_connections()


def entry_counts_on_thread(session_ids: list[UUID]) -> dict[UUID, int]:
    try:
        return dict(Session.objects.filter(pk__in=session_ids).values_list("pk", "entry_count"))
    finally:
        close_old_connections()
