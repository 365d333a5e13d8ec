"""An audit from its Markdown file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final

from django.utils.translation import gettext as _

from rules.audits import limits
from rules.audits.document import AuditDocument, Figure, Finding, Note
from rules.audits.markdown.chains import take_chains
from rules.audits.markdown.findings import take_findings
from rules.audits.markdown.headings import part_of, read_chain_heading
from rules.audits.markdown.inline import unescape
from rules.audits.markdown.outline import Fragment, Section, outline_of, pieces_of, take_text
from rules.audits.markdown.tables import MarkdownTable, tables_in
from rules.audits.scenario_text import read_source
from rules.audits.summary import read_figure
from rules.audits.vocabulary import folded
from rules.common.errors import Unreadable
from rules.common.markdown import decode
from rules.common.translation import word
from rules.engines.core.wording import Refused

# An export says so under its summary, which then is not taken for figures that someone typed.
COMPUTED_NOTICE: Final = "以上数值由审查矩阵算出。"
UNTITLED_NOTE: Final = "备注"

_SAYS_AUDIT: Final = re.compile("审查|审计|audit", re.I)
_NOTE_ITEM: Final = re.compile(
    r"(?:\d{1,3}[.)]|[-*+])\s++\*\*([^*\n]++)\*\*\s*+[:：]\s*+(.*)", re.S
)


@dataclass
class _Parts:
    """What stands around the chains."""

    stated: list[Figure] = field(default_factory=list)
    exported: list[Figure] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    summary_note: list[Fragment] = field(default_factory=list)
    findings_note: list[Fragment] = field(default_factory=list)
    appendix: list[Fragment] = field(default_factory=list)


def is_audit(text: str) -> bool:
    """True too of an audit that `read_audit` will refuse, so that it can say why."""
    try:
        return parse(text.removeprefix("\ufeff")) is not None
    except Unreadable:
        return re.search(r"^##.{0,99}(?:审查|审计|交互链)", text, re.M) is not None


def read_audit(data: bytes) -> AuditDocument:
    """Raises Unreadable."""
    document = parse(decode(data))
    if document is None:
        message = _(
            "This is not a card audit: it has no chain with layers or a verdict. "
            "A chain starts with a heading such as “### 交互链 1：card_id — title”."
        )
        raise Unreadable.at(None, message)
    limits.check(document)
    for scenario in (each for chain in document.chains for each in chain.scenarios):
        try:
            read_source(scenario.source)
        except Refused as refusal:
            message = _("This scenario cannot be read. %(why)s") % {"why": word(refusal.text)}
            raise Unreadable.at(scenario.line, message) from None
    return document


def parse(text: str) -> AuditDocument | None:
    """None for a document of another kind."""
    limits.check_text(text)
    pieces = pieces_of(text)
    title = _take_title(pieces)
    root, parts = outline_of(pieces), _Parts()
    chains = take_chains(root)
    _take_parts(root, parts)
    has_its_form = _SAYS_AUDIT.search(title) or parts.stated or parts.findings
    if not (
        parts.exported
        or any(chain.cells or (chain.verdict and chain.text) for chain in chains)
        or (has_its_form and any(chain.verdict or chain.text for chain in chains))
    ):
        return None
    summary_note, findings_note = take_text(parts.summary_note), take_text(parts.findings_note)
    set_aside = set(parts.appendix)
    first_chain = (chains[0].line or 0) if chains else text.count("\n") + 2
    opening = [each for each in pieces if each.line < first_chain and each not in set_aside]
    return AuditDocument(
        title=title,
        date=_take_fact(opening, "(审[查计])?(日期|时间)|(audit)?date"),
        source=_take_fact(opening, "(权威)?(描述)?来源|source"),
        stated=tuple(parts.stated),
        exported=tuple(parts.exported),
        findings=tuple(sorted(parts.findings, key=lambda finding: finding.line or 0)),
        chains=tuple(chains),
        notes=tuple(parts.notes),
        summary_note=summary_note,
        findings_note=findings_note,
        preface=take_text(opening),
        appendix=take_text(pieces),
    )


def could_be_title(heading: str) -> bool:
    return part_of(heading) is None and not read_chain_heading(heading).announced


def _take_title(pieces: Sequence[Fragment]) -> str:
    headings = [piece for piece in pieces if piece.kind == "heading"]
    top = [each for each in headings if each.level == 1 and could_be_title(each.text)]
    first = [each for each in headings[:1] if could_be_title(each.text)]
    titles = [each for each in top or first if _SAYS_AUDIT.search(each.text)] or top
    if not titles:
        return ""
    titles[0].taken = True
    return unescape(titles[0].text)


def _take_fact(pieces: Sequence[Fragment], pattern: str) -> str:
    for piece in pieces:
        label, value = piece.labelled() or ("", "")
        if value and not piece.taken and re.fullmatch(pattern, folded(label)):
            piece.taken = True
            return unescape(value)
    return ""


def _take_parts(section: Section, parts: _Parts, above: str | None = None) -> None:
    own_part = None if section.heading.taken else part_of(section.title)
    part = own_part or above
    if own_part == "notes":
        section.heading.taken = True
        parts.notes += _take_notes(section)
        return
    _take_figure_tables(section.pieces, parts, part == "summary")
    if part == "summary":
        parts.stated += _take_figure_lines(section.pieces)
    parts.findings += take_findings(section.pieces, part == "findings")
    if own_part in ("summary", "findings", "matrix", "appendix"):
        section.heading.taken = True
    if part in ("summary", "findings", "appendix"):
        left = {"summary": parts.summary_note, "findings": parts.findings_note}
        left.get(part, parts.appendix).extend([section.heading, *section.pieces])
    for child in section.children:
        _take_parts(child, parts, part)


def _take_figure_tables(
    pieces: Sequence[Fragment], parts: _Parts, under_their_heading: bool
) -> None:
    notice = next((each for each in pieces if each.text == COMPUTED_NOTICE), None)
    for table in tables_in(pieces):
        if len(table.header) < 2:
            continue
        if under_their_heading and (across := _figures_across(table)):
            # The other rows break the total down, and stay as text.
            if len(table.rows) == 1:
                table.take()
            parts.stated += across
            continue
        figures = list(_figures_down(table))
        is_headed = under_their_heading and table.column("指标|metric") == 0
        if is_headed or sum(read_figure(figure) is not None for figure in figures) > 1:
            table.take()
            if notice and not notice.taken and table.frame[0].line < notice.line:
                parts.exported, notice.taken = figures, True
            else:
                parts.stated += figures


def _take_figure_lines(pieces: Sequence[Fragment]) -> Iterator[Figure]:
    for piece in pieces:
        label, value = piece.labelled() or ("", "")
        if not piece.taken and read_figure(figure := Figure(label, value, piece.line)):
            piece.taken = True
            yield figure


def _figures_down(table: MarkdownTable) -> Iterator[Figure]:
    """Of a table with a row for each figure."""
    for row in table.rows:
        label, *values = table.cells(row)
        yield Figure(unescape(label), unescape(" ".join(values)), row.line)


def _figures_across(table: MarkdownTable) -> list[Figure]:
    """Of a table with a column for each figure: its only row, or its row of totals."""
    for row in table.rows:
        cells = table.cells(row)
        if len(table.rows) == 1 or re.fullmatch("[合总]计|totals?", folded(cells[0])):
            pairs = zip(table.header, cells, strict=False)
            figures = [Figure(unescape(label), unescape(value), row.line) for label, value in pairs]
            if len(read := list(filter(read_figure, figures))) > 2:
                return read
    return []


def _take_notes(section: Section) -> Iterator[Note]:
    loose: list[Fragment] = []
    for piece in section.pieces:
        if piece.kind == "line" and (item := _NOTE_ITEM.match(piece.text)):
            if body := take_text(loose):
                yield Note("", body)
            loose, piece.taken = [], True
            yield Note(item[1], item[2])
        else:
            loose.append(piece)
    if body := take_text(loose):
        yield Note("", body)
    for child in section.children:
        if not child.heading.taken:
            child.heading.taken = True
            title = "" if child.title == UNTITLED_NOTE else unescape(child.title)
            yield Note(title, take_text(child.contents()))
