"""Plain text and Markdown as blocks, telling which lines are headings, and blocks as text again."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from rules.text.normalising import narrowed
from rules.text.words import length
from scripts_app.kits.labels import STAGE, bare, pattern
from scripts_app.kits.plan import Block, BlockKind

if TYPE_CHECKING:
    from markdown_it.token import Token

# The levels of lines that have no heading style, from the surest sign to the weakest.
STYLED, NUMBERED, MARKED, COLON, SHORT = 6, 7, 8, 9, 10
LONGEST_STYLED, LONGEST_MARKED, LONGEST_PLAIN = 60, 30, 16

BULLET = re.compile(
    r"\s*(?:[-*+] +|[•·●○■◆▪※] *|[0-9]{1,2}(?:[、)）]|[.．](?![0-9])) *"
    r"|[(（][0-9]{1,2}[)）] *|[①-⑳] *)"
)
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]")
_RULE = re.compile(r"\s*(?:[-—–_=*~─━＝] ?){3,}\s*")
_COMMENT = re.compile(r"<!--(.*?)(?:-->|\Z)", re.DOTALL)


def tidy(text: str) -> str:
    return _UNPRINTABLE.sub("", text.replace("\xa0", " ")).strip()


def line(text: str, *, kind: BlockKind = "text", joined: bool = False) -> Block:
    text = tidy(text)
    return Block(
        kind="item" if kind == "text" and BULLET.match(text) else kind, text=text, joined=joined
    )


def row(cells: Sequence[str], pictures: list[str], *, opens: bool) -> Block:
    text = " | ".join(filter(None, cells))
    return Block(
        kind="row", text=text, cells=list(cells), pictures=pictures, opens=opens, joined=not opens
    )


def rule() -> Block:
    """Stands for a break, until `finished` moves it to the block that follows."""
    return Block(opens=True)


def finished(found: Iterable[Block]) -> list[Block]:
    """Without the empty ones, and with a level for each line that looks like a heading."""
    blocks: list[Block] = []
    opens = False
    for block in found:
        if _RULE.fullmatch(block.text):
            opens = True
        elif not block.text and not block.pictures:
            opens = opens or block.opens
        else:
            if block.kind != "aside":
                block.opens, opens = block.opens or opens, False
            blocks.append(block)
    kinds = ["", *(block.kind for block in blocks), ""]
    for index, block in enumerate(blocks):
        is_alone = "item" not in (kinds[index], kinds[index + 2])
        if block.level and length(block.text) > LONGEST_STYLED:
            block.level = 0
        elif block.kind == "text" and not block.level:
            block.level = _level(block.text)
        elif block.kind == "item" and is_alone and index + 1 < len(blocks):
            # One numbered line among paragraphs is the heading of those below it.
            numbered = block.text[0].isdigit() and _level(BULLET.sub("", block.text, count=1))
            block.level = MARKED if numbered else 0
    return blocks


def _level(text: str) -> int:
    words = narrowed(bare(text[:400]))
    size = length(words)
    if (
        not 0 < size <= LONGEST_MARKED
        or re.match("[a-z]{3,} ", words)
        or re.search(r"[。.!,;…」”\"]$", words)
    ):
        return 0
    is_staged = STAGE.match(words.lstrip("【[(-—=* ")) and "," not in words
    if is_staged or re.match("[一二三四五六七八九十]{1,3}[、.]", words):
        return NUMBERED
    is_bold = not any(map(str.isalnum, re.sub(r"\*\*.+?\*\*", "", text)))
    if is_bold or re.fullmatch(r"[【\[][^【\[]*[】\]]:?|[-—=]{2,}.*[-—=]{2,}", words):
        return MARKED
    if size > LONGEST_PLAIN or re.search(r"[,。;!?]|:.", words):
        return 0
    if words.endswith(":"):
        said = pattern("text", "speaking").finditer(words)
        return 0 if any(match.end() == len(words) - 1 for match in said) else COLON
    return SHORT


def from_plain(text: str) -> list[Block]:
    lines = text.replace("\f", "\n---\n").splitlines()
    pairs = zip(["", *lines], lines, strict=False)
    return finished(line(each, joined=bool(before.strip())) for before, each in pairs)


def from_markdown(text: str, picture: Callable[[str], list[str]]) -> list[Block]:
    """`picture` gives the digests of the file that a link names."""
    from markdown_it import MarkdownIt

    # A reader of the page never saw its comments, so neither may a player.
    asides = [line(each, kind="aside") for each in _COMMENT.findall(text)]
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("reference")
    # Chinese is often typed with no space after the #, and with indented paragraphs.
    text = re.sub(r"(?m)^(#{1,6})(?=[^\x00-\x7f])", r"\1 ", _COMMENT.sub("", text))
    tokens = parser.disable("code").parse(text)
    return finished([*_blocks(tokens, picture), *asides])


def _blocks(tokens: list["Token"], picture: Callable[[str], list[str]]) -> Iterator[Block]:
    level = quotes = 0
    marker, opens = "", False
    cells: list[str] | None = None
    pictures: list[str] = []
    for token in tokens:
        match token.type:
            case "heading_open" | "heading_close":
                level = int(token.tag[1]) if token.nesting == 1 else 0
            case "blockquote_open" | "blockquote_close":
                quotes += token.nesting
            case "list_item_open":
                marker = f"{token.info}{token.markup} " if token.info else "- "
            case "hr":
                yield rule()
            case "fence":
                yield Block(text=_UNPRINTABLE.sub("", token.content).rstrip())
            case "table_open":
                opens = True
            case "tr_open":
                cells = []
            case "tr_close":
                yield row(cells or [], pictures, opens=opens)
                cells, pictures, opens = None, [], False
            case "inline":
                children = token.children or []
                links = (str(each.attrs["src"]) for each in children if each.type == "image")
                pictures += [digest for link in links for digest in picture(link)]
                text = re.sub(r"(?i)<br ?/?>", "\n", "".join(map(_inline, children)))
                if cells is not None:
                    cells.append(tidy(text))
                    continue
                for index, each in enumerate(bold_lines(marker + text)):
                    block = line(each, kind="quote" if quotes else "text")
                    block.joined = index > 0 or bool(marker)
                    block.level, block.pictures, pictures = level, pictures, []
                    yield block
                marker = ""


def _inline(token: "Token") -> str:
    if token.type in ("softbreak", "hardbreak"):
        return "\n"
    return "**" if token.type in ("strong_open", "strong_close") else token.content


def bold_lines(text: str) -> Iterator[str]:
    """Each line, with any bold that runs over its end closed and opened again."""
    lines, is_open = text.split("\n"), False
    for each in lines:
        each = "**" * is_open + each
        is_open = len(lines) > 1 and each.count("**") % 2 == 1
        yield (each + "**" * is_open).replace("****", "")


def heading_of(block: Block) -> str:
    """A heading without its bold, brackets and colon."""
    text = bare(block.text).rstrip("：: ")
    return text[1:-1] if re.fullmatch(r"[【\[][^【\[]*[】\]]", text) else text


def section_end(blocks: Sequence[Block], start: int) -> int:
    """Where the heading at `start` stops applying."""
    later = range(start + 1, len(blocks))
    return next((i for i in later if 0 < blocks[i].level <= blocks[start].level), len(blocks))


def text_of(blocks: Iterable[Block]) -> str:
    """Paragraphs with **bold**, as a script holds them."""
    written = []
    for block in blocks:
        if block.text:
            is_styled = 0 < block.level <= STYLED
            written += ["\n" if block.joined and not is_styled else "\n\n"]
            written += [f"**{bare(block.text)}**" if is_styled else block.text]
    return "".join(written[1:])


def markdown_of(blocks: Iterable[Block]) -> str:
    """As `text_of`, with headings and wide tables, for the fields that take Markdown."""
    written: list[Block] = []
    width = 0
    for block in blocks:
        text, joined = block.text, block.joined
        starts_table = block.kind == "row" and (block.opens or not width)
        width = len(block.cells) if starts_table else width * (block.kind == "row")
        if width > 2:
            cells = (" ".join(cell.split()).replace("|", "\\|") for cell in block.cells)
            text = f"| {' | '.join(cells)} |" + f"\n|{' --- |' * width}" * starts_table
            joined = not starts_table
        elif 0 < block.level <= STYLED:
            text, joined = f"{'#' * min(block.level + 1, STYLED)} {bare(text)}", False
        elif block.kind == "row":
            joined = False
        written.append(Block(text=text, joined=joined))
    return text_of(written)
