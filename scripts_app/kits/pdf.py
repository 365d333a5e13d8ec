"""A PDF as blocks: its text if it is plain, and its pages if it is scanned or designed."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rules.text.normalising import narrowed
from rules.text.words import CHINESE
from scripts_app.kits import blocks, limits
from scripts_app.kits.assets import MAX_SIDE, Assets
from scripts_app.kits.plan import Block

# A page is designed if pictures cover this much of it.
DESIGNED_SHARE = 0.15
# So many shapes on a page with no text are a drawing, or letters turned into outlines.
DRAWN_SHAPES = 5
LARGER_TYPE = 1.15
MOST_DPI = 300
# Simplified radicals, which Unicode does not normalise to the characters that they look like.
_RADICALS = str.maketrans(
    "⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻢⻣⻤⻥⻦⻨⻩⻬⻮⻰⻳⺠⻄⻝⻁",
    "见角贝车长门青韦页风飞马骨鬼鱼鸟麦黄齐齿龙龟民西食虎",
)
# PDFium must not be entered by two threads at once.
_PDFIUM = threading.Lock()


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    size: float
    is_bold: bool
    left: float
    right: float
    bottom: float
    page: int


def read(path: Path, assets: Assets) -> list[Block]:
    """Raises Unreadable."""
    import pypdfium2

    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(path)) as document:
            assets.expect(len(document))
            return _read(document, assets)
    except pypdfium2.PdfiumError as error:
        locks = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
        raise limits.encrypted() if error.err_code in locks else limits.damaged() from None


def _read(document: Any, assets: Assets) -> list[Block]:
    pages: list[list[_Line]] = []
    is_designed, characters = False, 0
    for number in range(len(document)):
        with closing(document[number]) as page, closing(page.get_textpage()) as text:
            characters += text.count_chars()
            if characters > limits.MAX_FILE_TEXT_BYTES:
                raise limits.large_file()
            pages.append(list(_lines(text, number)))
            is_designed |= _is_designed(page, has_text=bool(pages[-1]))
    if not is_designed:
        found = blocks.finished(_paragraphs([line for lines in pages for line in lines]))
        return found + list(_small_pictures(document, assets))
    found = []
    for number, lines in enumerate(pages):
        with closing(document[number]) as page:
            scale = min(MAX_SIDE / max(*page.get_size(), 1), MOST_DPI / 72)
            # A hair less, since the size is rounded up.
            with closing(page.render(scale=scale * 0.9999)) as bitmap:
                digest = assets.add(bitmap.to_pil())
        words = "\n".join(block.text for block in _paragraphs(lines) if block.text)
        found.append(Block(kind="page", text=words, pictures=[digest], opens=True))
    return found


def _is_designed(page: Any, has_text: bool) -> bool:
    from pypdfium2 import raw

    covered, shapes = 0.0, 0
    for each in page.get_objects():
        shapes += each.type == raw.FPDF_PAGEOBJ_PATH
        if each.type == raw.FPDF_PAGEOBJ_IMAGE:
            width, height = each.get_px_size()
            if width * height > 2 * limits.MAX_PIXELS:
                raise limits.large_file()
            left, bottom, right, top = each.get_bounds()
            # Inside a form, bounds are in the form's own units, which may be any size.
            covered += (right - left) * (top - bottom) if each.level == 0 else width * height
    if not has_text:
        return covered > 0 or shapes >= DRAWN_SHAPES
    return bool(covered >= DESIGNED_SHARE * page.get_width() * page.get_height())


def _small_pictures(document: Any, assets: Assets) -> Iterator[Block]:
    from pypdfium2 import raw

    digests = []
    for number in range(len(document)):
        with closing(document[number]) as page:
            for each in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
                with closing(each.get_bitmap(render=True)) as bitmap:
                    digests.append(assets.add(bitmap.to_pil().convert("RGBA")))
    if digests:
        yield Block(pictures=list(dict.fromkeys(digests)))


def _lines(text: Any, page: int) -> Iterator[_Line]:
    from pypdfium2 import raw

    codes = (raw.FPDFText_GetUnicode(text, index) for index in range(text.count_chars()))
    # PDFium gives 2 for a hyphen at a line's end.
    whole = "".join("-" if code == 2 else chr(min(code, 0x10FFFF)) for code in codes)
    start = 0
    for each in whole.split("\n"):
        first, last = start + len(each) - len(each.lstrip()), start + len(each.rstrip()) - 1
        start += len(each) + 1
        words = blocks.tidy(_as_typed(each))
        # A number alone on the first or last line is the page's.
        if not words or (words.strip("- ").isdigit() and (first == 0 or start > len(whole))):
            continue
        left, bottom, _right, top = text.get_charbox(first, loose=True)
        is_bold = all(raw.FPDFText_GetFontWeight(text, index) >= 600 for index in (first, last))
        right = text.get_charbox(last, loose=True)[2]
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(text, first, matrix)
        size = raw.FPDFText_GetFontSize(text, first) * abs(matrix.d) or top - bottom
        yield _Line(words, round(size, 1), is_bold, left, right, bottom, page)


def _as_typed(text: str) -> str:
    """Fonts draw 人 and the radical ⼈ with one glyph, and a PDF often gives back the radical."""
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    odd = (
        narrowed(c) if "\u2f00" <= c <= "\u2fdf" or "\ufb00" <= c <= "\ufb06" else c for c in text
    )
    return "".join(odd).translate(_RADICALS)


def _paragraphs(lines: list[_Line]) -> Iterator[Block]:
    """Lines that were only wrapped are joined, and those in larger type are headings."""
    if not lines:
        return
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    body = sizes.most_common(1)[0][0]
    larger = sorted((size for size in sizes if size > LARGER_TYPE * body), reverse=True)
    all_bold = sum(line.is_bold for line in lines) > len(lines) / 2
    margin, edge = min(line.left for line in lines), max(line.right for line in lines)
    block, before = Block(), None
    for line in lines:
        if before and _runs_on(before, line, margin, edge):
            is_chinese = CHINESE.search(before.text[-2:] + line.text[:2])
            block.text += line.text if is_chinese or before.text[-1] == "-" else f" {line.text}"
        else:
            yield block
            block = blocks.line(line.text)
            if line.size in larger:
                block.level = min(larger.index(line.size) + 1, blocks.STYLED)
            elif line.is_bold and not all_bold and block.kind == "text":
                block.text = f"**{block.text}**"
        before = line
    yield block


def _runs_on(before: _Line, line: _Line, margin: float, edge: float) -> bool:
    if (before.size, before.is_bold) != (line.size, line.is_bold) or blocks.BULLET.match(line.text):
        return False
    is_apart = before.page == line.page and before.bottom - line.bottom > 2.2 * line.size
    # The next word would not have fitted.
    word = 2 if CHINESE.search(line.text[:2]) else 0.6 * len(line.text.split()[0]) + 1
    is_full = edge - before.right < word * line.size and edge - margin > 12 * line.size
    return is_full and not is_apart and not before.text.endswith(tuple("。！？.!?：:」”）)】"))
