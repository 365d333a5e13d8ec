"""Finding a document's edge cases and scenarios, be they headings, list items or table rows.

The hard part is a subheading: it may be one case, whose lists are its steps, or a group, whose
lists are cases. Edge cases' subheadings are taken for cases and scenarios' for groups, unless
their wording or numbering says otherwise.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Final

from rules.common.markdown import MarkdownBlock
from rules.werewolf.documents.outline import (
    LISTS,
    Outline,
    Section,
    SourceLine,
    items_of,
    lines_of,
    plain,
    rows_of,
    topics_of,
)

# "测试 12: …", "TC-03 …", "Edge case 2".
_LABELLED: Final = re.compile(
    r"^[^\w(]*(?:[\d.]+ )?"
    r"(?:(?:测试|边界|特殊)?(?:场景|用例|情况|情形|情境|案例)|测试|边界"
    r"|(?:test|edge)? ?(?:case|scenario)|test|tc|ec|[tes])"
    r" ?[#-]?(?:\d+(?:[.-]\d+)*|[一二三四五六七八九十]+)(?: ?[:.、—(-]| (?![个条项人名])|$)",
    re.I,
)
_NUMBERED: Final = re.compile(r"\d+[.)] ")
# What the parts of one case are called.
_PART: Final = re.compile(
    r"(场景|情况|描述|处理|前置|前提|初始|设置|步骤|操作|输入|输出|预期|期望|结果|验证|实现|原因|时序"
    r"|setup|steps?|expected|result|scenario|handling)(条件|结果|方式|状态|行为|描述)? ?(:|$)"
    r"|(given|when|then)\b",
    re.I,
)
_ASSERTION: Final = re.compile(r"验证|预期|期望|断言|verify|expect|assert", re.I)
_ASIDE: Final = re.compile(
    r"[\d. ]*(测试|场景|用例)?(注|注意(事项)?|说明|备注|统计|汇总|[总小]结|覆盖(率|范围|情况|统计)?"
    r"|.{0,12}(完成检查|检查清单|checklist)|notes?|summary|coverage) ?(:|$)",
    re.I,
)
_TOTAL_ROW: Final = re.compile(r"(合计|总计|总数|小计|total)$", re.I)
_GROUP_SIZE: Final = re.compile(
    r"\((?:共 ?)?(\d{1,4}) ?(?:[个条项](?:测试)?(?:用例|场景)?|tests?|cases?|scenarios?)\)"
    r"|\((\d{1,4}) ?[-–~] ?(\d{1,4})\)",
    re.I,
)
_TOTAL: Final = re.compile(
    r"(?:共计?|总计|合计|总数|total)[: ]{0,3}(\d{1,4}) ?(?:[个条项]|tests|cases|scenarios|\)|$)",
    re.I,
)


@dataclass(frozen=True)
class StatedCount:
    line: int
    stated: int
    found: int


@dataclass(frozen=True)
class Cases:
    found: tuple[SourceLine, ...]
    # Where the document says how many it has.
    counts: tuple[StatedCount, ...]

    def __len__(self) -> int:
        return len(self.found)


@dataclass
class _Branch:
    heading: SourceLine
    level: int
    body: list[MarkdownBlock] = field(default_factory=list)
    children: list["_Branch"] = field(default_factory=list)


def cases_of(outline: Outline, topic: str) -> Cases:
    """`topic` is "edge_cases" or "scenarios"."""
    found: list[SourceLine] = []
    counts: list[StatedCount] = []
    for section in outline.about(topic):
        for root in _roots(section, topic):
            cases = _in_group(root, topic == "scenarios", counts)
            counts += _totals(root, len(cases))
            found += cases
    return Cases(tuple(found), tuple(counts))


def _roots(section: Section, topic: str) -> list[_Branch]:
    """The section, or its part on this topic when it covers two."""
    path = [_Branch(SourceLine(section.line, section.heading), 0)]
    for block in section.blocks:
        if not block.level:
            path[-1].body.append(block)
            continue
        while path[-1].level >= block.level:
            path.pop()
        branch = _Branch(SourceLine(block.line, plain(block.text)), block.level)
        path[-1].children.append(branch)
        path.append(branch)
    parts = [child for child in path[0].children if topic in topics_of(child.heading.text)]
    return parts if parts and len(section.topics) > 1 else path[:1]


def _in_group(group: _Branch, expect_groups: bool, counts: list[StatedCount]) -> list[SourceLine]:
    children = [child for child in group.children if not _ASIDE.match(child.heading.text)]
    are_groups = _numbering_runs_on(children) or (not expect_groups and _hold_only_cases(children))
    found: list[SourceLine] = []
    for child in children:
        if _LABELLED.match(child.heading.text) and _size(child) is None:
            found.append(child.heading)
        elif are_groups or _is_group(child, expect_groups):
            found += _in_group(child, expect_groups, counts)
        else:
            found.append(child.heading)
    own = _listed(group.body)
    # Beside subheadings, only a numbered list holds cases: bullets and tables there introduce them.
    if not found or any(block.kind == "ordered_list" for block in group.body):
        found = own + found
    if (size := _size(group)) is not None:
        counts.append(StatedCount(group.heading.number, size, len(found)))
    return found


def _is_group(branch: _Branch, expect_groups: bool) -> bool:
    if _size(branch) is not None:
        return True
    if branch.children:
        return not any(_PART.match(child.heading.text) for child in branch.children) and (
            expect_groups or not branch.body
        )
    lines = [line for block in branch.body for line in lines_of(block)]
    if sum(bool(_LABELLED.match(line.text)) for line in lines) > 1 and expect_groups:
        return True
    if not expect_groups or _has_parts(branch):
        return False
    is_empty = all(block.kind == "hr" for block in branch.body)
    return bool(_listed(branch.body)) or (is_empty and branch.heading.text.endswith("测试"))


def _has_parts(branch: _Branch) -> bool:
    """Whether the body reads as one case: its set-up, its steps, what is expected."""
    for block in branch.body:
        lines = list(items_of(block) if block.kind in LISTS else lines_of(block))
        if any(_PART.match(line.text) for line in lines):
            return True
        ends_in_assertion = block.kind in LISTS and lines and _ASSERTION.match(lines[-1].text)
        if ends_in_assertion and not re.search(r"(测试|tests)$", branch.heading.text, re.I):
            return True
    return False


def _hold_only_cases(branches: Sequence[_Branch]) -> bool:
    """Whether each is nothing but a list of items such as "**A tie**: nobody dies"."""
    for branch in branches:
        blocks = [block for block in branch.body if block.kind != "hr"]
        if len(blocks) != 1 or blocks[0].kind not in LISTS or _has_parts(branch):
            return False
        if not all(":" in item.text for item in items_of(blocks[0])):
            return False
    return True


def _numbering_runs_on(branches: Sequence[_Branch]) -> bool:
    """Steps start again from 1 under each heading. Cases go on counting."""
    firsts = [next(_first_numbers(branch), None) for branch in branches]
    numbers = [number for number in firsts if number is not None]
    rising = all(a < b for a, b in pairwise(numbers))
    return len(numbers) > max(1, len(branches) // 2) and rising


def _first_numbers(branch: _Branch) -> Iterator[int]:
    for block in branch.body:
        if block.kind == "ordered_list":
            yield int(block.node.attrs.get("start", 1))
        elif (rows := rows_of(block))[1:] and re.search(r"#|[编序]号|^id$", rows[0].cells[0], re.I):
            yield from map(int, re.findall(r"\d{1,4}", rows[1].cells[0])[-1:])


def _listed(body: Sequence[MarkdownBlock]) -> list[SourceLine]:
    """The cases among blocks with no heading: the labelled, else the numbered, else bullets."""
    labelled: list[SourceLine] = []
    numbered: list[SourceLine] = []
    bullets: list[SourceLine] = []
    in_aside = False
    for block in body:
        if block.kind == "paragraph":
            lines = list(lines_of(block))
            labelled += [line for line in lines if _LABELLED.match(line.text)]
            # A list that starts past 1 right under a line of text is part of that paragraph.
            numbered += [line for line in lines if _NUMBERED.match(line.text)]
            in_aside = bool(_ASIDE.fullmatch(lines[-1].text))
        elif in_aside:
            in_aside = False
        elif block.kind == "ordered_list":
            numbered += items_of(block)
        elif block.kind == "bullet_list":
            bullets += items_of(block)
        elif block.kind == "table":
            numbered += _table_cases(block)
    return labelled or numbered or bullets


def _table_cases(block: MarkdownBlock) -> Iterator[SourceLine]:
    header, *rows = rows_of(block)
    is_tally = any(
        re.fullmatch(r"(用例|场景)?(数量?|个数)|count", cell, re.I) for cell in header.cells
    )
    if is_tally:
        return
    for row in rows:
        if not _TOTAL_ROW.match(row.cells[0]) and any(row.cells[1:] or row.cells):
            yield SourceLine(row.line, " | ".join(row.cells))


def _size(branch: _Branch) -> int | None:
    """As in "Basics (6 tests)" or "Basics (1-8)"."""
    match = _GROUP_SIZE.search(branch.heading.text)
    if match is None:
        return None
    count, first, last = match.groups()
    return int(count) if count else int(last) - int(first) + 1


def _totals(root: _Branch, found: int) -> Iterator[StatedCount]:
    """A total is stated before the first subheading, or after the rule that closes the last."""
    last = root
    while last.children:
        last = last.children[-1]
    rules = [at for at, block in enumerate(last.body) if block.kind == "hr"]
    closing = last.body[rules[0] :] if rules and last is not root else []
    for block in [*root.body, *closing]:
        for line in lines_of(block) if block.kind == "paragraph" else ():
            if match := _TOTAL.search(line.text):
                yield StatedCount(line.number, int(match[1]), found)
