"""A script's music and recordings: checked to be sound, and kept in `storage`."""

import io
import re
from typing import IO

from django.utils.translation import gettext as _

from rules.common.downloads import Download
from rules.common.errors import Unreadable
from scripts_app import pictures, storage

MAX_SOUND_BYTES = 200 * 1024 * 1024
# How each kind of file begins. A file is served as what it is, whatever its name says.
SIGNATURES = {
    "audio/aac": rb"\xff[\xf0\xf1\xf8\xf9]",
    "audio/mpeg": rb"ID3|\x00*\xff[\xe2\xe3\xf2-\xf5\xfa-\xfd]",
    "audio/mp4": rb"....ftyp",
    "audio/wav": rb"RIFF....WAVE",
    "audio/ogg": rb"OggS",
    "audio/flac": rb"fLaC",
}


def content_type(file: IO[bytes]) -> str | None:
    """None for what is not sound that browsers play."""
    file.seek(0)
    start = file.read(4096)
    return next((kind for kind, mark in SIGNATURES.items() if re.match(mark, start, re.S)), None)


def put(name: str, file: IO[bytes], dry_run: bool = False) -> str:
    """Store a seekable file, and return its digest. Raises Unreadable."""
    pictures.check_name(name)
    if file.seek(0, io.SEEK_END) > MAX_SOUND_BYTES:
        message = _("The sound %(name)s is over %(limit)s MB.")
        raise Unreadable.at(None, message % {"name": name, "limit": MAX_SOUND_BYTES // 2**20})
    kind = content_type(file)
    if kind is None:
        message = _("%(name)s is not MP3, M4A, AAC, WAV, Ogg or FLAC sound.")
        raise Unreadable.at(None, message % {"name": name})
    return storage.digest_of(file) if dry_run else storage.save(file, kind)


def fetch(digest: str) -> Download | None:
    stored = storage.find(digest)
    return Download(storage.open(digest), stored.size, stored.content_type) if stored else None
