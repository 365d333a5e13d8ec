"""Take a request's files into one stored zip, a piece at a time, and ask a worker to read it."""

import hashlib
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from pathlib import PurePosixPath
from tempfile import TemporaryFile
from typing import IO, Any
from zipfile import ZipFile

from django.contrib.auth.models import User
from django.core.exceptions import TooManyFilesSent
from django.core.files.uploadedfile import UploadedFile
from django.core.files.uploadhandler import FileUploadHandler
from django.db import transaction
from django.http import HttpRequest, UnreadablePostError
from django.http.multipartparser import MultiPartParser, MultiPartParserError
from django.utils import timezone
from django.utils.translation import gettext as _

from rules.common.errors import Unreadable
from scripts_app import storage
from scripts_app.kits import limits
from scripts_app.models import Chunk, Script, StoredFile
from scripts_app.uploads import jobs
from scripts_app.uploads.models import KitJob, KitUpload

KEPT_FOR = timedelta(days=7)
MOST_WAITING = 10
MAX_PATH_LENGTH = 1000
# A part with any other name is a file at that path, since a part's file name can hold no folder.
PLAIN_FIELDS = ("file", "files")
CHUNKS_A_DELETE = 20


@dataclass(frozen=True)
class Received:
    name: str
    # The stored zip's digest.
    archive: str
    # The same for the same paths and contents.
    fingerprint: str


class _Packer(FileUploadHandler):
    """Writes each file straight into the zip, so that 3,000 files need one temporary file."""

    def __init__(self, archive: ZipFile) -> None:
        super().__init__()
        self.archive = archive
        self.member: IO[bytes] | None = None
        self.paths: dict[str, None] = {}
        self.size = self.whole = 0
        self.hashed = hashlib.sha256()

    def new_file(self, field_name: str, file_name: str, *args: Any, **kwargs: Any) -> None:
        if len(self.paths) == limits.MAX_FILES:
            raise limits.too_many_files()
        path = file_name if field_name in PLAIN_FIELDS else field_name
        path = _inside(path) or _inside(file_name) or "file"
        while path in self.paths:
            path = str(PurePosixPath(path).with_stem(f"{PurePosixPath(path).stem} ({self.whole})"))
        self.paths[path] = None
        self.hashed.update(f"\0{self.size}\0{path}\0".encode())
        self.member = self.archive.open(path, "w")

    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        self.size += len(raw_data)
        if self.size > limits.MAX_BYTES:
            raise limits.too_many_bytes()
        assert self.member
        self.hashed.update(raw_data)
        self.member.write(raw_data)

    def file_complete(self, file_size: int) -> None:
        self.whole += 1
        self.close()

    def close(self) -> None:
        if self.member:
            self.member.close()
        self.member = None

    def add(self, name: str, chunks: Iterable[bytes]) -> None:
        self.new_file(name, name)
        for chunk in chunks:
            self.receive_data_chunk(chunk, 0)
        self.file_complete(0)


def _inside(path: str) -> str:
    path = "".join(each for each in path[-MAX_PATH_LENGTH:] if each >= " ").replace("\\", "/")
    return "/".join(step for step in path.split("/") if step not in ("", ".", ".."))


class _Counted:
    """A request's body. Django takes one that ends early for a whole one."""

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self.missing = int(request.META.get("CONTENT_LENGTH") or 0)

    def read(self, size: int = storage.CHUNK_BYTES) -> bytes:
        data: bytes = self.request.read(size)
        self.missing -= len(data)
        return data


def receive(request: HttpRequest, name: str = "") -> Received:
    """Store a body of multipart files, or one that is a zip called `name`. Raises Unreadable.

    Call this outside any transaction.
    """
    body: Any = _Counted(request)
    cut_short = Unreadable.at(None, _("The files did not arrive whole. Send them again."))
    with _packing() as (packer, file):
        try:
            if request.content_type == "multipart/form-data":
                MultiPartParser(request.META, body, [packer], "utf-8").parse()
            elif body.missing:
                packer.add(f"{name.removesuffix('.zip') or 'kit'}.zip", iter(body.read, b""))
        except TooManyFilesSent:
            raise limits.too_many_files() from None
        except (MultiPartParserError, UnreadablePostError):
            raise cut_short from None
        if body.missing > 0 or packer.whole < len(packer.paths):
            raise cut_short
        return _stored(packer, file)


def receive_file(chosen: "UploadedFile[Any]") -> Received:
    """As `receive`, for a file that Django has taken from a form already."""
    with _packing() as (packer, file):
        packer.add(chosen.name or "", chosen.chunks())
        return _stored(packer, file)


@contextmanager
def _packing() -> Iterator[tuple[_Packer, IO[bytes]]]:
    if KitJob.objects.filter(kind=KitJob.Kind.READ).count() >= MOST_WAITING:
        message = _("%(count)s kits are waiting to be read. Try again when they are done.")
        raise Unreadable.at(None, message % {"count": MOST_WAITING})
    with TemporaryFile() as file, ZipFile(file, "w") as archive:
        # Files are stored by their content. This one must be shared with nothing, to be deleted.
        archive.comment = secrets.token_hex().encode()
        packer = _Packer(archive)
        try:
            yield packer, file
        finally:
            packer.close()


def _stored(packer: _Packer, file: IO[bytes]) -> Received:
    if not packer.paths:
        raise Unreadable.at(None, _("Choose a file to import."))
    packer.archive.close()
    name = next(iter(packer.paths)).partition("/")[0]
    return Received(name, storage.save(file, "application/zip"), packer.hashed.hexdigest())


@transaction.atomic
def begin(received: Received, by: User, into: Script | None = None) -> KitUpload:
    upload = KitUpload.objects.create(
        name=received.name, archive_id=received.archive, made_by=by, script=into
    )
    jobs.add(upload, KitJob.Kind.READ)
    return upload


def delete_archive(digest: str | None) -> None:
    """A few chunks at a time, so that no table waits."""
    chunks = Chunk.objects.filter(file=digest or "")
    while batch := list(chunks.values_list("pk", flat=True)[:CHUNKS_A_DELETE]):
        Chunk.objects.filter(pk__in=batch).delete()
    StoredFile.objects.filter(pk=digest or "").delete()


def discard(upload: KitUpload) -> None:
    """A script that was imported from it stays."""
    KitUpload.objects.filter(pk=upload.pk).only("pk").delete()
    delete_archive(upload.archive_id)


def prune() -> None:
    old = KitUpload.objects.filter(updated_at__lt=timezone.now() - KEPT_FOR)
    for upload in old.only("archive"):
        discard(upload)
