"""Large files, such as sound, as rows of chunks.

In the database they are shared by every process and are part of every backup. A file is named by
its SHA-256, and is written and read a chunk at a time, so it is never whole in memory.
"""

import hashlib
import io
from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import chain
from typing import IO, Any, BinaryIO, cast

from django.db import transaction
from django.db.models import Exists, ForeignObjectRel, Model, OuterRef
from django.utils import timezone

from scripts_app.models import Chunk, Picture, Revision, Script, Snapshot, StoredFile

# Stored files are cut at this size, so it cannot change.
CHUNK_BYTES = 256 * 1024
# A file is saved before the draft that will name it, so a new one is never taken for unused.
GRACE = timedelta(days=1)


def save(file: IO[bytes], content_type: str) -> str:
    """Store a seekable file from its start, and return its digest.

    Call this outside any transaction: each chunk is then a short one, and no table waits.
    """
    digest, length = digest_of(file), file.seek(0, io.SEEK_END)
    stored, _is_new = StoredFile.objects.update_or_create(
        digest=digest,
        defaults={"content_type": content_type, "size": length, "saved_at": timezone.now()},
    )
    if not stored.is_whole:
        for number, data in enumerate(_chunks(file)):
            chunk = Chunk(file=stored, number=number, data=data)
            Chunk.objects.bulk_create([chunk], ignore_conflicts=True)
        StoredFile.objects.filter(pk=stored.pk).update(is_whole=True)
    return stored.digest


def digest_of(file: IO[bytes]) -> str:
    hashed = hashlib.sha256()
    for data in _chunks(file):
        hashed.update(data)
    return hashed.hexdigest()


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    while data := file.read(CHUNK_BYTES):
        while len(data) < CHUNK_BYTES and (more := file.read(CHUNK_BYTES - len(data))):
            data += more
        yield data


def find(digest: str) -> StoredFile | None:
    return StoredFile.objects.filter(pk=digest, is_whole=True).first()


def size(digest: str) -> int:
    """Raises FileNotFoundError."""
    if stored := find(digest):
        return stored.size
    raise FileNotFoundError(digest)


def open(digest: str) -> BinaryIO:
    """A seekable file that holds one chunk at a time. Raises FileNotFoundError."""
    return cast(BinaryIO, io.BufferedReader(_Reader(digest, size(digest))))


class _Reader(io.RawIOBase):
    def __init__(self, digest: str, length: int) -> None:
        self.digest, self.length, self.position = digest, length, 0
        self.number, self.chunk = -1, b""

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = offset + (0, self.position, self.length)[whence]
        if position < 0:
            raise OSError("Cannot seek before the start of a file.")
        self.position = position
        return position

    def readinto(self, buffer: Any) -> int:
        if self.position >= self.length:
            return 0
        number, start = divmod(self.position, CHUNK_BYTES)
        if number != self.number:
            chunks = Chunk.objects.filter(file=self.digest, number=number)
            data = chunks.values_list("data", flat=True).first()
            if data is None:
                raise FileNotFoundError(self.digest)
            self.number, self.chunk = number, bytes(data)
        part = self.chunk[start : start + len(buffer)]
        buffer[: len(part)] = part
        self.position += len(part)
        return len(part)


def delete_unused(also_used: Iterable[str] = (), dry_run: bool = False) -> int:
    """Delete the files and pictures that nothing needs, and return how many.

    What keeps one is a draft, a snapshot or a revision that lists it, any row with a foreign key
    to it, or its digest in `also_used`.
    """
    old = timezone.now() - GRACE
    lists = (
        model.objects.values_list("pictures", flat=True).iterator(chunk_size=20)
        for model in (Script, Snapshot, Revision)
    )
    used = set(also_used)
    for named in chain.from_iterable(lists):
        used.update(named.values())
    deleted = 0
    for model in (Picture, StoredFile):
        idle = model.objects.filter(*_unreferenced(model), saved_at__lt=old)
        for digest in set(idle.values_list("pk", flat=True)) - used:
            with transaction.atomic():
                # Asked again under a lock, in case the same file has just been saved again.
                if row := idle.filter(pk=digest).select_for_update().only("pk").first():
                    deleted += 1
                    if not dry_run:
                        row.delete()
    return deleted


def _unreferenced(model: type[Model]) -> Iterator[Any]:
    for relation in model._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and relation.field.model is not Chunk:
            users = relation.field.model._base_manager
            yield ~Exists(users.filter(**{relation.field.name: OuterRef("pk")}))
