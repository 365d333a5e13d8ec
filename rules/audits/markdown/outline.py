"""A Markdown file as nested sections, whose pieces a reader takes one by one or leaves as text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Final, Literal

from django.utils.translation import gettext as _

from rules.common.errors import Unreadable
from rules.common.markdown import MarkdownBlock, blocks_of

# The info string of a fence around text that would otherwise be read as part of the audit.
KEPT: Final = "kept-text"
# That of a fence around one of a chain's scenarios.
SCENARIO: Final = "yaml scenario"

_LINE_BY_LINE: Final = ("paragraph", "table", "bullet_list", "ordered_list", "blockquote")
# Chinese is often typed with no space, or a full-width one, after the hashes.
_TIGHT_HEADING: Final = re.compile(r"([#＃]{2,6}+|[#＃](?![0-9!]))\s*+(\S.*)")
_LABELLED: Final = re.compile(
    r"(?:[-*+]\s++|>\s*+|\d{1,3}[.)]\s++)?(\*\*)?+([^:：*\n]{1,60}+)(\*\*)?+\s*+[:：](.*)", re.S
)


@dataclass(eq=False)
class Fragment:
    kind: Literal["heading", "row", "line", "rule", "kept", "scenario", "other"]
    line: int
    # With the blank lines that follow it.
    source: str
    text: str = ""
    level: int = 0
    # Whether the parser saw a table begin here.
    opens_table: bool = False
    taken: bool = False

    def labelled(self) -> tuple[str, str] | None:
        """The two halves of `**label**: value`, wherever its bold ends."""
        found = _LABELLED.match(self.text) if self.kind == "line" else None
        if found is None:
            return None
        opened, label, closed, value = found.groups()
        return label.strip(), (
            value.replace("**", "", 1) if opened and not closed else value
        ).strip()


@dataclass(eq=False)
class Section:
    heading: Fragment
    pieces: list[Fragment] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.heading.text

    def contents(self) -> Iterator[Fragment]:
        """Everything under the heading, in order."""
        yield from self.pieces
        for child in self.children:
            yield child.heading
            yield from child.contents()


def pieces_of(text: str) -> list[Fragment]:
    blocks = blocks_of(text)
    hashed = any(block.level == 2 and block.node.markup == "##" for block in blocks)
    return [piece for block in blocks for piece in _split(block, hashed)]


def outline_of(pieces: Iterable[Fragment]) -> Section:
    path = [Section(Fragment("heading", 1, "", taken=True))]
    for piece in pieces:
        if piece.kind != "heading":
            path[-1].pieces.append(piece)
            continue
        while path[-1].heading.level >= piece.level:
            path.pop()
        path[-1].children.append(Section(piece))
        path.append(path[-1].children[-1])
    return path[0]


def take_all(pieces: Iterable[Fragment]) -> None:
    for piece in pieces:
        piece.taken = True


def take_text(pieces: Iterable[Fragment]) -> str:
    """What is left of these pieces, as Markdown, less the rules that only part sections."""
    left = [piece for piece in pieces if not piece.taken]
    take_all(left)
    content = [index for index, piece in enumerate(left) if piece.kind != "rule"]
    if not content:
        return ""
    left = left[content[0] : content[-1] + 1]
    parts = [
        piece.source if _adjoin(piece, following) else _trimmed(piece) + "\n\n"
        for piece, following in pairwise(left)
    ]
    return "".join([*parts, _trimmed(left[-1])])


def _adjoin(piece: Fragment, following: Fragment) -> bool:
    return piece.kind != "kept" and piece.line + piece.source.count("\n") == following.line


def _trimmed(piece: Fragment) -> str:
    return piece.text if piece.kind == "kept" else piece.source.rstrip()


def _split(block: MarkdownBlock, hashed: bool) -> Iterator[Fragment]:
    source = block.source.lstrip("\n")
    if block.kind != "fence" and "\x1b" in source:
        line = block.line + source.count("\n", 0, source.index("\x1b"))
        raise Unreadable.at(line, _("This line holds a terminal's colour codes. Remove them."))
    # Among `##` headings, dashes right under a line are a rule typed without its blank line.
    underlined = block.kind == "heading" and block.node.markup == "-" and hashed
    if block.kind in _LINE_BY_LINE or underlined:
        yield from _lines(block, source)
    elif block.kind == "heading":
        yield Fragment("heading", block.line, source, block.text, block.level)
    elif block.kind == "fence":
        yield _fence(block, source)
    else:
        yield Fragment("rule" if block.kind == "hr" else "other", block.line, source)


def _fence(block: MarkdownBlock, source: str) -> Fragment:
    content = block.node.content
    is_closed = source.rstrip().endswith(block.node.markup) and "\n" in source.rstrip()
    if not is_closed and re.search(r"^(?:##|\|)", content, re.M):
        message = _("This code block is never closed, so it hides the rest of the audit.")
        raise Unreadable.at(block.line, message)
    if block.node.info == KEPT:
        return Fragment("kept", block.line, source, content.removesuffix("\n"))
    if block.node.info == SCENARIO:
        return Fragment("scenario", block.line, source, content.strip("\n"))
    return Fragment("other", block.line, source)


def _lines(block: MarkdownBlock, source: str) -> Iterator[Fragment]:
    """A piece for each line, together with the lines indented under it."""
    lines = re.findall(r"[^\n]*\n|[^\n]+", source)
    margin = _indent(lines[0]) if lines else 0
    starts = [
        index
        for index, line in enumerate(lines)
        if line.strip()
        and (
            index == 0
            or _indent(line) <= margin
            or block.kind == "table"
            or line.lstrip().startswith("|")
        )
    ]
    for start, end in pairwise([*starts, len(lines)]):
        whole = "".join(lines[start:end])
        piece = Fragment("line", block.line + start, whole, whole.strip())
        if piece.text.startswith(("|", "｜")) or (block.kind == "table" and "|" in piece.text):
            piece.kind, piece.opens_table = "row", block.kind == "table" and start == 0
        elif heading := _TIGHT_HEADING.fullmatch(piece.text):
            piece.kind, piece.level, piece.text = "heading", len(heading[1]), heading[2]
        elif not piece.text.strip("-"):
            piece.kind = "rule"
        yield piece


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" \t"))
