"""Read each of a kit's files into blocks. A file that cannot be read says why."""

import posixpath
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from django.utils.translation import gettext as _

from rules.common.errors import Unreadable
from rules.common.files import text_of
from scripts_app.kits import blocks, limits, office, pdf
from scripts_app.kits.assets import Assets, is_paper, pages_of
from scripts_app.kits.labels import in_order
from scripts_app.kits.plan import Block, Kit, KitFile
from scripts_app.kits.unpacking import Unpacked

TEXTS = {".md", ".markdown", ".txt", ".text"}
DOCUMENTS = {".doc", ".docx", ".docm", ".wps", ".rtf", ".odt", ".pdf"}
DOCUMENTS |= {".ppt", ".pptx", ".pps", ".ppsx", ".odp", ".xls", ".xlsx", ".ods"}
PICTURES = {".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".tif", ".tiff"}
SOUNDS = {".mp3", ".m4a", ".aac", ".wav", ".ogg", ".oga", ".opus", ".flac"}
# Shortcuts, programs and what a kit was built with. They are not read, and nobody is told.
TOOLS = {"", ".url", ".lnk", ".webloc", ".exe", ".bat", ".cmd", ".sh", ".ps1", ".py", ".js", ".rb"}
TOOLS |= {".css", ".ini", ".cfg", ".toml", ".lock", ".log", ".tmp", ".bak", ".db", ".ttf", ".otf"}


def suffix_of(path: str) -> str:
    return PurePosixPath(path).suffix.lower()


def read_kit(
    unpacked: Unpacked, assets: Path, progress: Callable[[int, int], None] | None = None
) -> Kit:
    """Pictures and sounds are left in `assets`, named by digest. Raises Unreadable past a limit.

    `progress` is told how many files are done, and of how many.
    """
    reader = _Reader(Assets(assets))
    # Pictures first, for the Markdown that links to them.
    paths = sorted(unpacked.files, key=lambda path: suffix_of(path) not in PICTURES)
    reader.assets.expect(sum(suffix_of(path) in PICTURES | SOUNDS for path in paths))
    text_bytes = block_count = 0
    for done, path in enumerate(paths, 1):
        file = reader.read(path, unpacked.files[path])
        text_bytes += _size(file.blocks)
        block_count += len(file.blocks)
        if text_bytes > limits.MAX_TEXT_BYTES or block_count > limits.MAX_BLOCKS:
            raise limits.too_much_text(limits.MAX_FILE_TEXT_BYTES)
        if progress:
            progress(done, len(paths))
    files = sorted(reader.files.values(), key=lambda file: in_order(file.path))
    return Kit(names=unpacked.names, files=files)


def _size(found: list[Block]) -> int:
    return sum(len(block.text.encode()) for block in found)


class _Reader:
    def __init__(self, assets: Assets) -> None:
        self.assets = assets
        self.files: dict[str, KitFile] = {}

    def read(self, path: str, source: Path | str) -> KitFile:
        try:
            if isinstance(source, str):
                raise Unreadable.at(None, source)
            file = self.file(path, source)
        except limits.TooLarge:
            raise
        except Unreadable as refusal:
            file = KitFile(path=path, fault=str(refusal))
        except OSError as error:
            file = KitFile(path=path, fault=str(error.strerror))
        for digest in (digest for block in file.blocks for digest in block.pictures):
            file.assets[digest] = self.assets.types[digest]
        self.files[path] = file
        return file

    def file(self, path: str, source: Path) -> KitFile:
        suffix = suffix_of(path)
        if suffix in TOOLS:
            return KitFile(path=path)
        if suffix in SOUNDS:
            digest = self.assets.add_sound(source)
            return KitFile(path=path, form="sound", assets={digest: self.assets.types[digest]})
        if suffix in PICTURES:
            file = KitFile(path=path, form="picture")
            for image in pages_of(source):
                file.blocks.append(_page(self.assets.add(image)))
                file.paper = file.paper or is_paper(image)
            if len(file.blocks) > 1:
                file.form = "pages"
            return file
        found = self.document(path, source)
        if not found:
            raise Unreadable.at(None, _("This file is empty."))
        if _size(found) > limits.MAX_FILE_TEXT_BYTES:
            raise limits.large_file()
        if not any(block.text for block in found):  # Scans, pasted into a document.
            found = [_page(digest) for block in found for digest in block.pictures]
        return KitFile(path=path, form="pages" if found[0].kind == "page" else "text", blocks=found)

    def document(self, path: str, source: Path) -> list[Block]:
        suffix = suffix_of(path)
        if suffix not in TEXTS | DOCUMENTS:
            message = _("This kind of file cannot be read. Use Word, PDF, text, pictures or sound.")
            raise Unreadable.at(None, message)
        with source.open("rb") as stream:
            start = stream.read(limits.MAX_FILE_TEXT_BYTES + 1)
        # What a file holds counts for more than its name.
        if start.startswith(b"%PDF-") or suffix == ".pdf":
            return pdf.read(source, self.assets)
        if suffix in DOCUMENTS or start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
            return office.read(source, suffix, self.assets)
        if len(start) > limits.MAX_FILE_TEXT_BYTES:
            raise limits.large_file()
        text = text_of(start).lstrip("\ufeff")
        if text.count("\n") + text.count("\r") > limits.MAX_BLOCKS:
            raise limits.large_file()
        if suffix in (".txt", ".text") and "\n## " not in text and not text.startswith("# "):
            return blocks.from_plain(text)
        return blocks.from_markdown(text, lambda link: self.linked(path, link))

    def linked(self, path: str, link: str) -> list[str]:
        """Only a picture of this kit. Nothing is fetched."""
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(link)))
        return (
            list(self.files[target].assets)
            if target in self.files and suffix_of(target) in PICTURES
            else []
        )


def _page(digest: str) -> Block:
    return Block(kind="page", pictures=[digest], opens=True)
