"""Sending a large file, whole or by `Range`, without holding it in memory."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from threading import BoundedSemaphore
from typing import BinaryIO

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse

# The most that one reply holds. A player reads only as fast as it plays, so a longer reply would
# keep one of the site's few threads for minutes. Given only a part, it asks for the next.
PART_BYTES = 1024 * 1024
# Only a client that sends no Range is streamed a whole file, and only this many at a time.
_WHOLE_FILES = BoundedSemaphore(2)
_RANGE = re.compile(r"bytes=(?:([0-9]{1,18})-([0-9]{0,18})|-([0-9]{1,18}))")


@dataclass(frozen=True)
class Download:
    file: BinaryIO
    size: int
    content_type: str


def respond(request: HttpRequest, download: Download) -> HttpResponseBase:
    span, size = _span(request.headers.get("Range", ""), download.size), download.size
    response: HttpResponseBase
    if span is None and size <= PART_BYTES:
        response = HttpResponse(download.file.read(), download.content_type)
    elif span is None and _WHOLE_FILES.acquire(blocking=False):
        response = StreamingHttpResponse(_Whole(download.file), download.content_type)
        response["Content-Length"] = size
    elif span is None:
        response = HttpResponse(status=429, headers={"Retry-After": "5"})
    elif part := span[:PART_BYTES]:
        download.file.seek(part.start)
        response = HttpResponse(download.file.read(len(part)), download.content_type, status=206)
        response["Content-Range"] = f"bytes {part.start}-{part.stop - 1}/{size}"
    else:
        response = HttpResponse(status=416, headers={"Content-Range": f"bytes */{size}"})
    response["Accept-Ranges"] = "bytes"
    return response


def _span(header: str, size: int) -> range | None:
    """None where HTTP says to ignore the header, or lets us: for several ranges at once."""
    match = _RANGE.fullmatch(header.strip())
    if match is None:
        return None
    first, last, suffix = match.groups()
    if suffix:
        return range(max(size - int(suffix), 0), size)
    if last and int(last) < int(first):
        return None
    return range(int(first), min(int(last or size) + 1, size))


class _Whole:
    """Not a generator, whose `finally` would not run if the response were closed unread."""

    def __init__(self, file: BinaryIO) -> None:
        self.file = file

    def __iter__(self) -> Iterator[bytes]:
        return iter(lambda: self.file.read(64 * 1024), b"")

    def close(self) -> None:
        if not self.file.closed:
            self.file.close()
            _WHOLE_FILES.release()
