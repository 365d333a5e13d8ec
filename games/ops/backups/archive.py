"""The file: a zip of `manifest.json` and, for each model, one line of JSON for each row."""

import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal
from zipfile import BadZipFile, ZipFile

from django.utils.translation import gettext as _
from pydantic import AwareDatetime, BaseModel, Field, ValidationError

MANIFEST = "manifest.json"
VERSION = 1
MAX_MANIFEST_BYTES = 2**20
MAX_ROW_BYTES = 64 * 2**20
# What zipfile raises for a damaged member, or for one that is locked or strangely packed.
ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeDecodeError)


class BackupError(Exception):
    """Its text is for the operator."""


class ModelDump(BaseModel):
    columns: list[str]
    rows: int
    # The highest id ever given out. Those of deleted rows must not come round again.
    last_id: int | None = Field(ge=0, lt=2**63)


class Heading(BaseModel):
    """What every version of the manifest has."""

    format: Literal["tableside-backup"]
    version: int


class Manifest(Heading):
    made_at: AwareDatetime
    # Each an app and a name. They say what shape the rows have.
    migrations: list[tuple[str, str]] = Field(min_length=1)
    # By model label.
    tables: dict[str, ModelDump]
    # None if it is set in the environment, where the operator keeps it.
    secret_key: str | None


def damaged(cause: object) -> BackupError:
    return BackupError(_("The backup is damaged (%(cause)s).") % {"cause": cause})


def from_later_release() -> BackupError:
    return BackupError(_("That was made by a later release of Tableside. Upgrade this one first."))


def write_rows(archive: ZipFile, label: str, rows: Iterable[Sequence[Any]]) -> int:
    count = 0
    with archive.open(_member(label), "w", force_zip64=True) as member:
        for row in rows:
            line = json.dumps(row, separators=(",", ":")).encode() + b"\n"
            if len(line) > MAX_ROW_BYTES:
                raise BackupError(_("A row of %(table)s is over 64 MB.") % {"table": label})
            member.write(line)
            count += 1
    return count


def read_rows(archive: ZipFile, label: str) -> Iterator[tuple[list[Any], int]]:
    """Each row, with its size."""
    with archive.open(_member(label)) as member:
        while line := member.readline(MAX_ROW_BYTES):
            yield json.loads(line), len(line)


@contextmanager
def opened(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    """A backup whose every checksum is right."""
    foreign = BackupError(_("That is not a Tableside backup, or only part of one."))
    try:
        archive = ZipFile(path)
    except ZIP_ERRORS:
        raise foreign from None
    with archive:
        try:
            if MANIFEST not in archive.namelist():
                raise foreign
            with archive.open(MANIFEST) as member:
                manifest = _manifest(member.read(MAX_MANIFEST_BYTES), foreign)
            missing = set(map(_member, manifest.tables)) - set(archive.namelist())
            if broken := min(missing, default=None) or archive.testzip():
                raise damaged(broken)
        except ZIP_ERRORS as error:
            raise damaged(error) from None
        yield archive, manifest


def _manifest(text: bytes, foreign: BackupError) -> Manifest:
    try:
        version = Heading.model_validate_json(text).version
    except ValidationError:
        raise foreign from None
    if version > VERSION:
        raise from_later_release()
    try:
        return Manifest.model_validate_json(text)
    except ValidationError:
        raise damaged(MANIFEST) from None


def _member(label: str) -> str:
    return f"{label}.jsonl"
