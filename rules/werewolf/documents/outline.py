"""A document cut into sections by topic, and the plain words of its lists and tables."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy
from markdown_it.tree import SyntaxTreeNode

from rules.common.errors import Unreadable
from rules.common.markdown import MarkdownBlock, blocks_of

TOPICS: Final = {
    "overview": pgettext_lazy("section of a role document", "Overview"),
    "abilities": pgettext_lazy("section of a role document", "Abilities"),
    "timing": pgettext_lazy("section of a role document", "Timing and priority"),
    "data": pgettext_lazy("section of a role document", "Data"),
    "validation": pgettext_lazy("section of a role document", "Validation"),
    "resolution": pgettext_lazy("section of a role document", "Resolution"),
    "interactions": pgettext_lazy("section of a role document", "Interactions"),
    "edge_cases": pgettext_lazy("section of a role document", "Edge cases"),
    "options": pgettext_lazy("section of a role document", "Options"),
    "scenarios": pgettext_lazy("section of a role document", "Test scenarios"),
}

# The first that matches wins: 验证规则 and 可选规则 are both 规则, and 边界测试 are tests.
_WORDS: Final = {
    "scenarios": r"[测測][试試]|用例|\btest|^(验收)?[场場]景(清单|列表)?$|^scenarios?$",
    "edge_cases": r"[边邊][界缘緣]|易错|(特殊|极端|异常)(情|场景)|\b(edge|corner|special).?case",
    "interactions": r"交互|互[动動]|联动|相互作用|角色关系|\binteract",
    "options": r"配置|[选選][项項]|可选|规则(设定|变体)|设置|\b(option|config|setting|variant)",
    "validation": r"[验驗][证證]|校验|合法性|\bvalidat",
    "data": r"[数數][据據]|资料结构|資料|状态(字段|结构|定义|设计)|\bdata\b|\bstate\b",
    "timing": r"[时時][机機序]|[优優]先[级級]|(行动|夜[间晚])顺序|\b(timing|priorit|night order)",
    "resolution": r"解析|[结結]算|(处理|执行|实现)(逻辑|流程)|\bresol",
    "abilities": r"能力|技能|(核心|基本|角色)(规则|机制)|\b(abilit|power|skill|core rule)",
    "overview": r"概[述览要况]|[简簡]介|介绍|(基[本础]|角色)(信息|资料)|\b(overview|basic|intro)",
}
_PATTERNS: Final = {topic: re.compile(words, re.I) for topic, words in _WORDS.items()}
# "UI 呈现与交互方式" is not about other roles, nor "实现检查清单" about the role at all.
_OTHER: Final = re.compile(
    r"(?<![a-z])(ui|ux)(?![a-z])|界面|参考|目录|\b(interface|references|contents)\b", re.I
)
_NUMBER: Final = re.compile(r"^(第.{1,3}[章节]|[\d.]+|[一二三四五六七八九十]+[、.])[\s、.:)]*")
_AND: Final = re.compile(r"[与和及&/、]|\band\b", re.I)


def topics_of(heading: str) -> tuple[str, ...]:
    """Two for a heading such as "Validation and resolution". Brackets count only as a last try."""
    name, _bracket, gloss = _NUMBER.sub("", heading[:200]).partition("(")
    for words in (name, gloss):
        if _OTHER.search(_AND.split(words)[0]):
            return ()
        found = [topic for part in _AND.split(words) if (topic := _topic(part.strip()))]
        if found:
            return tuple(dict.fromkeys(found))
    return ()


def _topic(words: str) -> str | None:
    return next((topic for topic, pattern in _PATTERNS.items() if pattern.search(words)), None)


MAX_LINES: Final = 10_000
# The parser pads every row to its table's width, so a wide table costs far more than its bytes.
MAX_COLUMNS: Final = 20
LISTS: Final = ("ordered_list", "bullet_list")

_COMMENT: Final = re.compile(r"^<!--.*?(-->|\Z)", re.M | re.S)
_TERMINAL_COLOUR: Final = re.compile(r"\x1b\[[\d;]{0,20}m")
_TIGHT_HEADING: Final = re.compile(r"^(#{2,6})(?=[^#\s])", re.M)
_TYPED_NUMBER: Final = re.compile(r"^\(?(\d{1,4})(?:[、。)]|\.(?!\d)) ?(?=\S)", re.M)
_TYPED_BULLET: Final = re.compile(r"^[•●·] ?", re.M)
_TABLE_RULE: Final = re.compile(r"[\s>|:-]+")
# Not NFKC, whose cost grows with the square of a run of accents.
_TO_ASCII: Final = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **str.maketrans("“”‘’\u3000\u00a0\u202f", "\"\"''   ", "\u200b\ufeff"),
}


class SourceLine(NamedTuple):
    number: int
    text: str


class TableRow(NamedTuple):
    line: int
    cells: list[str]


@dataclass(frozen=True)
class Section:
    # Empty for what comes before the first section.
    heading: str
    topics: tuple[str, ...]
    line: int
    # As written, heading included. The sections' sources, joined, are the whole document.
    source: str
    # What is under the heading, read with typing habits evened out.
    blocks: tuple[MarkdownBlock, ...]

    @property
    def is_written(self) -> bool:
        return any(block.kind not in ("hr", "heading") for block in self.blocks) or any(
            block.level and re.search(r"\d", block.text) for block in self.blocks
        )


@dataclass(frozen=True)
class Outline:
    # Of the headings that start sections.
    level: int
    sections: tuple[Section, ...]

    def about(self, topic: str) -> list[Section]:
        return [section for section in self.sections if topic in section.topics]

    def blocks(self, topic: str | None = None) -> list[MarkdownBlock]:
        sections = self.about(topic) if topic else self.sections
        return [block for section in sections for block in section.blocks]


def outline_of(text: str) -> Outline:
    """Raises Unreadable past a limit."""
    lines, evened = text.split("\n"), _evened(text)
    _check_size(evened.split("\n"))
    blocks = [_prose_if_ruled_off(block) for block in blocks_of(evened)]
    level = _section_level(blocks)
    first = next((at for at, block in enumerate(blocks) if block.level == level), len(blocks))
    starts = [at for at in range(first, len(blocks)) if 0 < blocks[at].level <= level]
    bounds = [*(blocks[at].line - 1 for at in starts), len(lines)]

    def source(start: int, end: int) -> str:
        return "\n".join(lines[start:end]) + "\n" * (start < end < len(lines))

    sections = [Section("", (), 1, source(0, bounds[0]), tuple(blocks[:first]))]
    for index, (at, end) in enumerate(zip(starts, [*starts[1:], len(blocks)], strict=False)):
        heading, body = plain(blocks[at].text), tuple(blocks[at + 1 : end])
        written = source(bounds[index], bounds[index + 1])
        sections.append(Section(heading, topics_of(heading), blocks[at].line, written, body))
    return Outline(level, tuple(sections))


def plain(text: str) -> str:
    """Without emphasis and code marks. Nothing that is looked for lies far into a line."""
    return " ".join(re.sub(r"[*`]|(?<!\w)__|__(?!\w)", "", text[:400]).split())


def lines_of(block: MarkdownBlock) -> Iterator[SourceLine]:
    """The lines of a heading, paragraph, quotation or list, with no bullets or numbers."""
    if block.kind == "table":
        return
    for node in block.node.walk():
        if node.type == "inline" and node.map:
            for offset, text in enumerate(node.content.split("\n")):
                yield SourceLine(node.map[0] + offset + 1, plain(text))


def items_of(block: MarkdownBlock) -> Iterator[SourceLine]:
    """The first line of each item of a list, leaving out the empty and the nested."""
    for item in block.node.children:
        text = next((node.content for node in item.walk() if node.type == "inline"), "")
        if item.map and (words := plain(text.partition("\n")[0])):
            yield SourceLine(item.map[0] + 1, words)


def rows_of(block: MarkdownBlock) -> list[TableRow]:
    """A table's rows that are not blank, its header first. No rows for any other block."""
    if block.kind != "table":
        return []
    header, *body = (_row(row) for part in block.node.children for row in part.children)
    return [header, *(row for row in body if any(row.cells))]


def column(header: TableRow, pattern: str) -> int | None:
    return next(
        (at for at, cell in enumerate(header.cells) if re.search(pattern, cell, re.I)), None
    )


def _row(node: SyntaxTreeNode) -> TableRow:
    line = node.map[0] + 1 if node.map else 0
    return TableRow(line, [plain(cell.children[0].content) for cell in node.children])


def _evened(text: str) -> str:
    """The same lines, with what a Chinese keyboard types turned into the Markdown that is meant."""
    text = _TERMINAL_COLOUR.sub("", text).translate(_TO_ASCII)
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    text = _TIGHT_HEADING.sub(r"\1 ", text)
    return _TYPED_BULLET.sub("- ", _TYPED_NUMBER.sub(r"\1. ", text))


def _check_size(lines: Sequence[str]) -> None:
    if len(lines) > MAX_LINES:
        message = _("A role document has at most %(limit)s lines") % {"limit": MAX_LINES}
        raise Unreadable.at(None, message)
    for number, line in enumerate(lines, 1):
        if line.count("|") > MAX_COLUMNS + 1 and "-" in line and _TABLE_RULE.fullmatch(line):
            message = _("A table has at most %(limit)s columns") % {"limit": MAX_COLUMNS}
            raise Unreadable.at(number, message)


def _prose_if_ruled_off(block: MarkdownBlock) -> MarkdownBlock:
    """Markdown takes a sentence with `---` right under it for a heading; its writer does not."""
    if block.level and block.node.markup == "-":
        is_sentence = re.search(r"[。:,]|\.$", block.text)
        if is_sentence or not (topics_of(plain(block.text)) or block.text[:1].isdigit()):
            return replace(block, kind="paragraph")
    return block


def _section_level(blocks: Iterable[MarkdownBlock]) -> int:
    """The highest level whose headings name several topics: a title names one at most."""
    named: dict[int, set[tuple[str, ...]]] = {}
    for block in blocks:
        if block.level and (topics := topics_of(plain(block.text))):
            named.setdefault(block.level, set()).add(topics)
    several = [level for level, topics in named.items() if len(topics) > 1]
    return min(several or named, default=2)
