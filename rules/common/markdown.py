"""Markdown documents: their top-level blocks with line numbers, and their text as safe HTML."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Final

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from rules.common.errors import Unreadable
from rules.common.files import text_of

MAX_BYTES: Final = 512 * 1024
MAX_TABLE_CELLS: Final = 50_000
# In characters. This much fits on a TV, which nobody can scroll.
EXCERPT_LENGTH: Final = 400

_UNDER_A_HEADER: Final = re.compile(r"[\s>*+0-9.)]*+[-|:\s]++")

# With HTML and images off, a document can neither run a script nor make a browser fetch anything.
PARSER: Final = MarkdownIt("js-default", {"maxNesting": 20}).disable("image")
_BLOCKS_ONLY: Final = MarkdownIt("js-default", {"maxNesting": 20}).disable(["inline", "text_join"])


@dataclass(frozen=True)
class MarkdownBlock:
    """The sources of a document's blocks, joined, are the whole document."""

    # markdown-it's name: heading, paragraph, table, bullet_list, fence, blockquote, hr...
    kind: str
    # Counted from 1.
    line: int
    # From its first line up to the next block's, so with the blank lines that follow it.
    source: str
    # Inline markup is not parsed: a leaf's `content` is its text as written.
    node: SyntaxTreeNode

    @property
    def level(self) -> int:
        """Of a heading; 0 for any other block."""
        return int(self.node.tag[1]) if self.kind == "heading" else 0

    @property
    def text(self) -> str:
        """Of a heading or paragraph."""
        return self.node.children[0].content if self.kind in ("heading", "paragraph") else ""


def decode(data: bytes) -> str:
    """A file's text, with line feeds for line ends. Raises Unreadable."""
    # It must be within the limit in UTF-8 too, which is how it is exported.
    if len(data) > MAX_BYTES or len((text := text_of(data)).encode()) > MAX_BYTES:
        raise Unreadable.at(None, _("The file is over %(limit)s KB") % {"limit": MAX_BYTES // 1024})
    if "\0" in text:
        not_text = _("This is not UTF-8 text. Save the file as UTF-8 and try again.")
        raise Unreadable.at(text.count("\n", 0, text.index("\0")) + 1, not_text)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def blocks_of(text: str) -> list[MarkdownBlock]:
    """Raises Unreadable."""
    lines = text.split("\n")
    _check_tables(lines)
    nodes = SyntaxTreeNode(_BLOCKS_ONLY.parse(text)).children
    starts = [node.map[0] for node in nodes if node.map]
    bounds = [0, *starts[1:], len(lines)]
    return [
        MarkdownBlock(
            node.type, start + 1, "\n".join(lines[first:end]) + "\n" * (end < len(lines)), node
        )
        for node, start, first, end in zip(nodes, starts, bounds, bounds[1:], strict=False)
    ]


def to_html(text: str, parser: MarkdownIt = PARSER) -> SafeString:
    try:
        _check_tables(text.split("\n"))
    except Unreadable:
        return format_html("<pre>{}</pre>", text)
    return SafeString(parser.render(text))


def excerpt(texts: Iterable[str]) -> str:
    """The opening paragraphs of the first text that has any, without their markup."""
    for text in texts:
        # Room for the headings and markup that are dropped.
        tokens = PARSER.parse(text[: EXCERPT_LENGTH * 10])
        paragraphs = (
            "".join("\n" if "break" in c.type else c.content for c in inline.children or ())
            for opening, inline in pairwise(tokens)
            if opening.type == "paragraph_open"
        )
        if found := "\n".join(paragraphs).strip():
            return found if len(found) <= EXCERPT_LENGTH else f"{found[:EXCERPT_LENGTH]}…"
    return ""


def _check_tables(lines: list[str]) -> None:
    """The parser pads each row to its table's width, so a small file could cost much."""
    width = cells = 0
    for number, line in enumerate(lines, start=1):
        if not line.strip(" \t"):
            width = 0
        elif _UNDER_A_HEADER.fullmatch(line):
            width = max(width, line.count("|"))
        cells += width
        if cells > MAX_TABLE_CELLS:
            message = _("The file's tables may have about %(limit)s cells at most.")
            raise Unreadable.at(number, message % {"limit": MAX_TABLE_CELLS})
