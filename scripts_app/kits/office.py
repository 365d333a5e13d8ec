"""Word files, slides and their like as blocks, by way of anydoc's document model.

Only `to_document` is called. Unlike the library's other entry points, it has no hosted OCR.
"""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from rules.text.words import length
from scripts_app.kits import blocks, limits
from scripts_app.kits.assets import Assets
from scripts_app.kits.labels import bare
from scripts_app.kits.plan import Block, BlockKind
from scripts_app.kits.unpacking import ZIP_ERRORS, open_zip

if TYPE_CHECKING:
    import anydoc

SHORTEST_CARD = 12
# anydoc runs slides together, so each is given a last shape that says where it ends.
_END_OF_SLIDE = "\ue000"
_LAST_SHAPE = (
    f"<p:sp><p:txBody><a:p><a:r><a:t>{_END_OF_SLIDE}</a:t></a:r></a:p></p:txBody></p:sp></p:spTree>"
).encode()
_SLIDE = re.compile(r"ppt/slides/[^/]+\.xml")


def read(path: Path, suffix: str, assets: Assets) -> list[Block]:
    """Raises Unreadable."""
    import anydoc

    if path.stat().st_size > limits.MAX_DOCUMENT_BYTES:
        raise limits.large_file()
    data = _checked_package(path) if zipfile.is_zipfile(path) else path.read_bytes()
    form = anydoc.format_from_bytes(data) or anydoc.format_from_extension(suffix)
    try:
        document = anydoc.to_document(data, form)
    except anydoc.EncryptedError:
        raise limits.encrypted() from None
    except anydoc.ResourceLimitError:
        raise limits.large_file() from None
    except anydoc.ConvertError:
        raise limits.damaged() from None
    walk = _Walk(document, assets, quotes="aside" if form in ("ppt", "pptx", "odp") else "quote")
    notes = [block for note in document.notes for block in note.blocks]
    return blocks.finished(walk.blocks([*document.blocks, *notes]))


def _checked_package(path: Path) -> bytes:
    """anydoc's own limits are far above what a script needs, and cost gigabytes to reach."""
    try:
        with open_zip(path) as source, zipfile.ZipFile(source) as package:
            parts = package.infolist()
            whole = sum(part.file_size for part in parts)
            text = sum(
                part.file_size for part in parts if part.filename.endswith((".xml", ".rels"))
            )
            if text > limits.MAX_XML_BYTES or whole > limits.MAX_DOCUMENT_BYTES:
                raise limits.large_file()
            if any(part.compress_type > zipfile.ZIP_DEFLATED for part in parts):
                raise limits.damaged()
            if not any(_SLIDE.fullmatch(part.filename) for part in parts):
                return path.read_bytes()
            marked = io.BytesIO()
            with zipfile.ZipFile(marked, "w") as copy:
                for part in parts:
                    with package.open(part) as stream:
                        data = stream.read(part.file_size)
                    if _SLIDE.fullmatch(part.filename):
                        data = data.replace(b"</p:spTree>", _LAST_SHAPE, 1)
                    copy.writestr(part.filename, data)
            return marked.getvalue()
    except limits.TooLarge:
        raise limits.large_file() from None
    except (*ZIP_ERRORS, RuntimeError):
        raise limits.damaged() from None


class _Walk:
    def __init__(self, document: "anydoc.Document", assets: Assets, quotes: BlockKind) -> None:
        self.embedded, self.assets, self.quotes = document.assets, assets, quotes

    def blocks(self, found: Sequence["anydoc.Block"], kind: BlockKind = "text") -> Iterator[Block]:
        for block in found:
            if block.list:
                yield from self.items(block.list, kind)
            elif block.table:
                yield from self.table(block.table, kind)
            elif block.blocks:
                yield from self.blocks(block.blocks, self.quotes)
            elif block.content:
                yield from self.paragraph(block.content, block.level or 0, kind)
            elif block.text:
                yield blocks.line(block.text, kind=kind)
            elif block.kind == "rule":
                yield blocks.rule()

    def paragraph(
        self, content: Sequence["anydoc.Inline"], level: int, kind: BlockKind
    ) -> Iterator[Block]:
        inlines = list(_flat(content))
        text = ""
        for is_bold, run in groupby(inlines, lambda each: bool(each.style and each.style.bold)):
            words = "".join("\n" if each.kind == "line_break" else each.text or "" for each in run)
            inner = words.strip()
            text += words.replace(inner, f"**{inner}**", 1) if is_bold and inner else words
        if bare(text) == _END_OF_SLIDE:
            yield blocks.rule()
            return
        ids = (each.source.asset_id for each in inlines if each.source)
        data = (self.embedded[each].data for each in ids if each is not None)
        pictures = [digest for each in data for digest in self.assets.add_embedded(each)]
        for index, each in enumerate(blocks.bold_lines(text)):
            block = blocks.line(each, kind=kind, joined=index > 0)
            block.level = level if block.text else 0
            block.pictures, pictures = pictures, []
            yield block

    def items(self, found: "anydoc.List", kind: BlockKind) -> Iterator[Block]:
        for number, item in enumerate(found.items, found.start):
            marker = item.marker_label or ("-" if found.marker == "bullet" else f"{number}.")
            inner = list(self.blocks(item.blocks, kind))
            if inner and inner[0].text and inner[0].kind == "text" and not inner[0].level:
                inner[0].kind, inner[0].text = "item", f"{marker} {inner[0].text}"
                inner[0].joined = number > found.start
            yield from inner

    def table(self, table: "anydoc.Table", kind: BlockKind) -> Iterator[Block]:
        rows = [
            [list(self.blocks(slot.cell.blocks, kind)) if slot.cell else [] for slot in slots]
            for slots in table.grid
        ]
        texts = [[blocks.text_of(cell).replace("\n\n", "\n") for cell in row] for row in rows]
        filled = [text for row in texts for text in row if text]
        # A grid of cards, or a frame round a page, in which each cell stands alone.
        is_layout = table.kind == "layout" or all(len(row) == 1 for row in rows)
        if (
            is_layout
            or kind == "aside"
            or all("\n" in t or length(t) >= SHORTEST_CARD for t in filled)
        ):
            for cell in (cell for row in rows for cell in row):
                yield from (blocks.rule(), *cell)
            return
        for index, (row, cells) in enumerate(zip(rows, texts, strict=True)):
            pictures = [digest for cell in row for block in cell for digest in block.pictures]
            yield blocks.row(cells, pictures, opens=index == 0)


def _flat(content: Sequence["anydoc.Inline"]) -> Iterator["anydoc.Inline"]:
    for inline in content:
        if inline.content:
            yield from _flat(inline.content)
        elif inline.kind != "anchor":
            yield inline
