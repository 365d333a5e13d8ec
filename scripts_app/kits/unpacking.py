"""List a kit's files, whether it came as a folder, a zip or loose files.

What a zip holds is written under a number, never under its own name, so no name can lead out of
the temporary folder.
"""

import io
import os
import re
import shutil
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from django.utils.translation import gettext as _

from rules.common.errors import Unreadable
from rules.common.files import text_of
from scripts_app.kits import limits

Steps: TypeAlias = tuple[str, ...]

EXPORTED_SCRIPT = "script.yml"
# Litter and folders do not count as files, but listing them must end too.
MAX_ENTRIES = 5 * limits.MAX_FILES
MAX_LISTING_BYTES = 4 * limits.MB
MAX_NAME_LENGTH = 255
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)

_ENCRYPTED_FLAG, _UTF8_FLAG = 0x1, 0x800
# What systems and editors leave behind.
_LITTER = re.compile(
    r"\..*|~\$.*|~.*\.tmp|__MACOSX|__pycache__|node_modules|(eh)?thumbs\.db|desktop\.ini|Icon\r",
    re.IGNORECASE | re.DOTALL,
)
# A script's YAML among nothing but these is that script, whatever its name.
_MEDIA = re.compile(r"\.(png|jpe?g|webp|gif|mp3|m4a|aac|wav|ogg|flac)$", re.IGNORECASE)
_CONTROLS = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True)
class Unpacked:
    # Of the zip and the folders that wrap all the files, outermost first.
    names: list[str]
    # By its path in the kit: where each file is, or why it could not be taken out of its zip.
    files: dict[str, Path | str]

    @property
    def script(self) -> Path | None:
        """The script's file, if this is one of our own exports."""
        file = self.files.get(EXPORTED_SCRIPT)
        return file if isinstance(file, Path) else None


def unpack(sources: Sequence[Path], into: Path) -> Unpacked:
    """`into` is an empty folder. Raises Unreadable past a limit, or for a lone zip's damage."""
    listing = _Listing(into)
    try:
        for source in sources:
            [name] = _decoded(
                [os.fsencode(source.resolve().name if source.is_dir() else source.name)]
            )
            if source.is_dir():
                listing.add_folder(source, (name,))
            elif not _LITTER.fullmatch(name):
                listing.add_file(source, (name,))
    except OSError as error:
        raise Unreadable.at(None, f"{error.filename}: {error.strerror}") from None
    listing.open_zips()
    found, names = listing.files, []
    if len(found) == 1 and isinstance(fault := found[0][1], str):
        raise Unreadable.at(None, fault)
    while len({steps[0] for steps, _file in found}) == 1 and all(len(s) > 1 for s, _f in found):
        names.append(found[0][0][0])
        found = [(steps[1:], file) for steps, file in found]
    files: dict[str, Path | str] = {}
    for number, (steps, file) in enumerate(found):
        path = "/".join(steps)
        while path in files:
            stem, suffix = os.path.splitext(path)  # noqa: PTH122
            path = f"{stem} ({number}){suffix}"
        files[path] = file
    texts = [path for path in files if not _MEDIA.search(path)]
    if len(texts) == 1 and re.fullmatch(r"(?i)[^/]+\.ya?ml", texts[0]):
        files[EXPORTED_SCRIPT] = files.pop(texts[0])
    return Unpacked(names, files)


class _ZipSource(io.BufferedReader):
    """zipfile reads a zip's whole listing at once, and makes an object of every entry in it."""

    def read(self, size: int | None = -1) -> bytes:
        if size is not None and size > MAX_LISTING_BYTES:
            raise limits.too_many_files()
        return super().read(size)


def open_zip(path: Path) -> io.BufferedReader:
    """A file to give to ZipFile, which raises TooLarge in place of listing a million entries."""
    return _ZipSource(io.FileIO(path))


class _Listing:
    def __init__(self, into: Path) -> None:
        self.into = into
        self.files: list[tuple[Steps, Path | str]] = []
        self.entries = self.given_bytes = self.unpacked_bytes = self.written = 0

    def count(self, entries: int) -> None:
        self.entries += entries
        if self.entries > MAX_ENTRIES:
            raise limits.too_many_files()

    def add_folder(self, folder: Path, steps: Steps) -> None:
        if len(steps) > limits.MAX_FOLDER_DEPTH:
            raise limits.too_deep()
        entries = []
        with os.scandir(folder) as scan:
            for entry in scan:
                self.count(1)
                entries.append(entry)
        entries.sort(key=lambda entry: entry.name)
        names = _decoded([os.fsencode(entry.name) for entry in entries])
        for entry, name in zip(entries, names, strict=True):
            if _LITTER.fullmatch(entry.name):
                continue
            if entry.is_dir(follow_symlinks=False):
                self.add_folder(Path(entry.path), (*steps, name))
            elif entry.is_file(follow_symlinks=False):
                self.add_file(Path(entry.path), (*steps, name))

    def add_file(self, file: Path, steps: Steps) -> None:
        self.given_bytes += file.stat().st_size
        if self.given_bytes > limits.MAX_BYTES:
            raise limits.too_many_bytes()
        if len(self.files) == limits.MAX_FILES:
            raise limits.too_many_files()
        self.files.append((steps, file))

    def open_zips(self) -> None:
        for depth in range(limits.MAX_ZIP_DEPTH + 1):
            zips = [(s, f) for s, f in self.files if isinstance(f, Path) and _is_zip(s[-1])]
            if zips and depth == limits.MAX_ZIP_DEPTH:
                raise limits.refusal(_("Zips may be nested at most %(limit)s deep."), depth)
            for steps, file in zips:
                self.files.remove((steps, file))
                try:
                    with open_zip(file) as source, zipfile.ZipFile(source) as archive:
                        self.add_zip(archive, (*steps[:-1], steps[-1][:-4]))
                except ZIP_ERRORS:
                    self.files.append((steps, str(limits.damaged())))

    def add_zip(self, archive: zipfile.ZipFile, folder: Steps) -> None:
        """Sizes are checked before anything is written. zipfile gives no more than is declared."""
        self.count(len(archive.infolist()))
        wanted = []
        for entry, name in zip(archive.infolist(), _names_in(archive), strict=True):
            steps = _safe_steps(name)
            if steps and not stat.S_ISLNK(entry.external_attr >> 16):
                # A zip usually holds a folder of its own name.
                wanted.append((entry, (*folder, *steps[steps[:-1][:1] == folder[-1:] :])))
        self.unpacked_bytes += sum(entry.file_size for entry, _steps in wanted)
        if self.unpacked_bytes > limits.MAX_BYTES:
            raise limits.too_many_bytes()
        if len(self.files) + len(wanted) > limits.MAX_FILES:
            raise limits.too_many_files()
        if any(len(steps) - 1 > limits.MAX_FOLDER_DEPTH for _entry, steps in wanted):
            raise limits.too_deep()
        self.files += [(steps, self.extract(archive, entry)) for entry, steps in wanted]

    def extract(self, archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Path | str:
        if entry.flag_bits & _ENCRYPTED_FLAG:
            return str(limits.encrypted())
        # zipfile inflates the other methods with no bound on memory.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            return _("This file is packed in an unusual way. Unpack the zip and give its folder.")
        self.written += 1
        target = self.into / str(self.written)
        with target.open("wb") as copy:
            try:
                with archive.open(entry) as source:
                    shutil.copyfileobj(source, copy)
            except ZIP_ERRORS:
                return str(limits.damaged())
        return target


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _names_in(archive: zipfile.ZipFile) -> list[str]:
    """Without the flag, a name is GBK from Windows or UTF-8 from a Mac. zipfile assumes CP437."""
    entries = archive.infolist()
    unmarked = [e.orig_filename.encode("cp437") for e in entries if not e.flag_bits & _UTF8_FLAG]
    decoded = iter(_decoded(unmarked))
    return [_tidy(e.orig_filename) if e.flag_bits & _UTF8_FLAG else next(decoded) for e in entries]


def _decoded(names: list[bytes]) -> list[str]:
    """All at once, since one short name in GBK may also be valid UTF-8."""
    joined = b"\n".join(name.replace(b"\n", b" ") for name in names)
    try:
        texts = text_of(joined).split("\n")
    except Unreadable:
        texts = []
    if len(texts) != len(names):
        texts = [name.decode("utf-8", "replace") for name in names]
    return list(map(_tidy, texts))


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", _CONTROLS.sub(" ", name[:4096]))


def _safe_steps(name: str) -> Steps:
    """Nothing for a folder, litter, or a path that points outside the zip."""
    name = name.replace("\\", "/")
    if name.endswith("/") or re.match(r"/|[A-Za-z]:/", name):
        return ()
    steps = tuple(step[-MAX_NAME_LENGTH:] for step in name.split("/") if step not in ("", "."))
    return () if any(map(_LITTER.fullmatch, steps)) else steps
