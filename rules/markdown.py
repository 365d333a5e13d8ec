"""Markdown documents: their top-level blocks with line numbers, and their text as safe HTML."""

from dataclasses import dataclass
from typing import Final

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from rules.faults import Unreadable

MAX_BYTES: Final = 512 * 1024

# With HTML and images off, a document can neither run a script nor make a browser fetch anything.
PARSER: Final = MarkdownIt("js-default", {"maxNesting": 20}).disable("image")
_BLOCKS_ONLY: Final = MarkdownIt("js-default", {"maxNesting": 20}).disable(["inline", "text_join"])


@dataclass(frozen=True)
class Block:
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
    if len(data) > MAX_BYTES:
        raise Unreadable.at(None, _("The file is over %(limit)s KB") % {"limit": MAX_BYTES // 1024})
    not_text = _("This is not UTF-8 text. Save the file as UTF-8 and try again.")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Unreadable.at(data.count(b"\n", 0, error.start) + 1, not_text) from None
    if "\0" in text:
        raise Unreadable.at(text.count("\n", 0, text.index("\0")) + 1, not_text)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def blocks_of(text: str) -> list[Block]:
    lines = text.split("\n")
    nodes = SyntaxTreeNode(_BLOCKS_ONLY.parse(text)).children
    starts = [node.map[0] for node in nodes if node.map]
    bounds = [0, *starts[1:], len(lines)]
    return [
        Block(node.type, start + 1, "\n".join(lines[first:end]) + "\n" * (end < len(lines)), node)
        for node, start, first, end in zip(nodes, starts, bounds, bounds[1:], strict=False)
    ]


def to_html(text: str) -> SafeString:
    return mark_safe(PARSER.render(text))
