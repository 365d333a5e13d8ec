"""The list of findings, whatever its columns."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from rules.audits.document import Finding, Status
from rules.audits.markdown.inline import unescape
from rules.audits.markdown.outline import Fragment, take_all
from rules.audits.markdown.tables import MarkdownTable, tables_in
from rules.audits.vocabulary import code_name, folded

STATUS_WORDS: Final = {
    Status.OPEN: "待处理",
    Status.TO_CONFIRM: "待确认",
    Status.FIXED: "✅ 已修复",
}

_STATUS: Final = re.compile(
    r"[\W_]{0,8}?(?:(?P<fixed>已修复|已修正|已解决|fixed\b|✅\ufe0f?(?!\s*+\w))"
    r"|(?P<to_confirm>[待需]确认|to confirm\b)|(?P<open>待处理|[待未]修复|open\b))"
    r"(?:\*\*)?+\s*+[—–]*+",
    re.I,
)
_NOTHING: Final = re.compile(r"[-—–/]*+|\(?(?:暂?无|none|n/a)\)?")
_ITEM: Final = re.compile(r"(?:[-*+]|\d{1,3}[.)])\s++[*\[【]*+([Pp]\d)[*\]】:：\s—-]++(.+)", re.S)
_CARD_ID: Final = re.compile(r"(?<![A-Za-z0-9_])[A-Za-z][A-Za-z0-9]*+_[A-Za-z0-9_]++")


def take_findings(pieces: Sequence[Fragment], under_their_heading: bool) -> Iterator[Finding]:
    for table in tables_in(pieces):
        yield from _take_table(table, under_their_heading)
    if under_their_heading:
        yield from _take_list_items(pieces)


def _take_list_items(pieces: Sequence[Fragment]) -> Iterator[Finding]:
    for piece in pieces:
        if piece.kind == "line" and not piece.taken and (item := _ITEM.match(piece.text)):
            piece.taken = True
            problem, named = unescape(item[2]), _CARD_ID.search(item[2])
            subject, status = named[0] if named else "", implied_status(item[1], problem)
            yield Finding(item[1].upper(), subject, problem, status=status, line=piece.line)


def implied_status(priority: str, problem: str) -> Status:
    """For a list with no column for it."""
    words = f"{priority}\n{problem}"
    if "~~" in priority or re.search(
        r"(?:^|[✅（(【→])\ufe0f?[ *]*+(?:已修复|(?i:fixed)\b)", words, re.M
    ):
        return Status.FIXED
    return Status.TO_CONFIRM if re.search("[待需]要?确认", words) else Status.OPEN


def says_there_are_none(priority: str, subject: str, problem: str) -> bool:
    """A row that only fills an empty list."""
    is_blank = all(_NOTHING.fullmatch(folded(cell)) for cell in (priority, subject))
    return is_blank and bool(
        re.match(r"[-—–/]*+$|\(?(?:暂?无(?!法)|未发现|none|no)", folded(problem))
    )


def _take_table(table: MarkdownTable, under_their_heading: bool) -> Iterator[Finding]:
    priority = table.column("优先|严重|级别|等级|priority|severity")
    problem = table.column("^(问题|问题描述|problem|issue|finding)$")
    if problem is None:
        problem = table.column("问题|描述|说明|内容|发现|description", besides=[priority])
    if problem is None or (priority is None and not under_their_heading):
        return
    status = table.column("状态|status", besides=[priority, problem])
    dimension = table.column("维度|反模式|dimension|pattern", besides=[priority, problem, status])
    known = [priority, problem, status, dimension]
    subject = table.column("链|卡|基地|能力|技能|对象|单位|id|chain|card|ability", besides=known)
    others = [
        index
        for index, heading in enumerate(table.header)
        if index not in (*known, subject) and folded(heading) not in ("#", "序号", "编号")
    ]
    for row in table.rows:
        cells = table.cells(row, problem)
        rank, about, what, kind, state = (
            "" if index is None else cells[index]
            for index in (priority, subject, problem, dimension, status)
        )
        if says_there_are_none(rank, about, what):
            continue
        stated, remark = _read_status(state)
        extras = [f"{table.header[i]}：{unescape(cells[i])}" for i in others if code_name(cells[i])]
        yield Finding(
            priority=unescape(code_name(rank)),
            subject=unescape(about),
            problem=unescape(what),
            dimension=code_name(unescape(kind)),
            status=stated or implied_status(rank, unescape(what)),
            remark="\n".join(filter(None, [remark, *extras])),
            line=row.line,
        )
        row.taken = True
    if all(row.taken for row in table.rows):
        table.take()
    else:
        _keep_as_words(table, problem)


def _keep_as_words(table: MarkdownTable, problem: int) -> None:
    """Leave what a filler row says, without the table around it."""
    take_all(table.frame)
    for row in table.rows:
        if not row.taken:
            words = code_name(table.cells(row, problem)[problem])
            row.kind, row.text, row.taken = "kept", words, not words


def _read_status(cell: str) -> tuple[Status | None, str]:
    if found := _STATUS.match(cell):
        return Status(str(found.lastgroup)), unescape(cell[found.end() :])
    return None, unescape(code_name(cell))
