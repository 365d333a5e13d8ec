"""An audit as Markdown that reads back as the same audit."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Final

from rules.audits.document import AuditDocument, Cell, Chain, Finding, Mark
from rules.audits.markdown.chains import read_verdict, unquoted
from rules.audits.markdown.findings import STATUS_WORDS, implied_status, says_there_are_none
from rules.audits.markdown.headings import part_of, read_chain_heading
from rules.audits.markdown.inline import disguise, escape, spell, unescape
from rules.audits.markdown.marks import SYMBOLS, WORDS, read_status
from rules.audits.markdown.outline import KEPT, SCENARIO
from rules.audits.markdown.reading import COMPUTED_NOTICE, UNTITLED_NOTE, could_be_title, parse
from rules.audits.summary import PASS_RATE, summarise
from rules.audits.vocabulary import code_name
from rules.common.errors import Unreadable

_COUNTED: Final = (Mark.PASS, Mark.WARN, Mark.MISSING, Mark.TEST_GAP)
FIGURE_LABELS: Final = {
    "total": "总交互链数",
    **{str(mark): f"{SYMBOLS[mark]} {WORDS[mark]}" for mark in _COUNTED},
    PASS_RATE: "通过率",
}
_PROSE_FIELDS: Final = ("preface", "summary_note", "findings_note", "appendix")


def write_audit(document: AuditDocument) -> str:
    """Free text is written as it is, unless it would be read as structure. Then it is fenced."""
    if _reads_back(document, ()):
        return _render(document, ())
    alone = list(_each_text_alone(document))
    fenced = {text for text, sample in alone if not _reads_back(sample, ())}
    if not _reads_back(document, fenced):
        fenced = {text for text, _sample in alone}
    return _render(document, fenced)


def _reads_back(document: AuditDocument, fenced: Collection[str]) -> bool:
    try:
        return parse(_render(document, fenced)) == document
    except Unreadable:
        return False


def _each_text_alone(document: AuditDocument) -> Iterator[tuple[str, AuditDocument]]:
    last = Chain("1", "last")
    bare = AuditDocument("审查", chains=(last,), appendix="end")
    for name in _PROSE_FIELDS:
        if text := getattr(document, name):
            yield text, replace(bare, **{name: text})
    for chain in document.chains:
        if chain.notes:
            yield chain.notes, replace(bare, chains=(chain, last))
    for note in document.notes:
        yield note.body, replace(bare, notes=(note,))


def _render(document: AuditDocument, fenced: Collection[str]) -> str:
    def prose(text: str) -> str:
        return _fence(text) if text and text in fenced else text

    facts = {"审查日期": document.date, "权威描述来源": document.source}
    blocks = [
        f"# {spell(document.title, lambda text: could_be_title(text) and _fits_heading(text))}",
        "\n".join(f"> {label}：{escape(value)}" for label, value in facts.items() if value),
        prose(document.preface),
        "## 审查汇总",
        *_summary(document),
        prose(document.summary_note),
        "## 严重问题清单",
        _findings(document.findings),
        prose(document.findings_note),
        "---",
        "## 审查矩阵",
    ]
    group = ""
    for chain in document.chains:
        if chain.group and chain.group != group:
            blocks.append(f"### {spell(chain.group, _could_be_group)}")
        group = chain.group
        blocks += [*_chain(chain), prose(chain.notes)]
    if document.notes:
        blocks += ["---", "## 交叉影响备注"]
    for note in document.notes:
        title = spell(note.title, lambda text: text != UNTITLED_NOTE and _fits_heading(text))
        blocks += [f"### {title or UNTITLED_NOTE}", prose(note.body)]
    if appendix := prose(document.appendix):
        blocks += ["" if appendix.startswith("## ") and document.chains else "## 附录", appendix]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _summary(document: AuditDocument) -> Iterator[str]:
    summary = summarise(document.chains)
    computed = [(label, summary.shown(key)) for key, label in FIGURE_LABELS.items()]
    yield _table(["指标", "数值"], computed)
    yield COMPUTED_NOTICE
    if document.stated:
        stated = [(escape(figure.label), escape(figure.value)) for figure in document.stated]
        yield _table(["原文件指标", "原文件所写"], stated)


def _findings(findings: Sequence[Finding]) -> str:
    with_status = any(
        each.remark or each.status != implied_status(_priority(each), each.problem)
        for each in findings
    )
    header = ["优先级", "交互链", "问题", "维度", "状态"][: 4 + with_status]
    return _table(header, (_finding(each)[: len(header)] for each in findings))


def _priority(finding: Finding) -> str:
    return spell(finding.priority, lambda text: code_name(text) == text)


def _finding(finding: Finding) -> list[str]:
    priority, subject = _priority(finding), escape(finding.subject)
    problem = spell(finding.problem, lambda text: not says_there_are_none(priority, subject, text))
    status = STATUS_WORDS[finding.status] + (finding.remark and f" — {escape(finding.remark)}")
    return [priority, subject, problem, escape(finding.dimension) or "—", status]


def _chain(chain: Chain) -> Iterator[str]:
    yield f"{'####' if chain.group else '###'} {_chain_heading(chain)}"
    if chain.text:
        yield f"**权威描述**：{_quoted(chain.text)}"
    if chain.cells:
        rows = ((escape(cell.layer), _status(cell), escape(cell.evidence)) for cell in chain.cells)
        yield _table(["层", "状态", "证据"], rows)
    if chain.verdict or chain.verdict_note:
        mark = chain.verdict or Mark.UNREVIEWED
        verdict = f"{SYMBOLS[mark]} {WORDS[mark]}"
        note = spell(
            chain.verdict_note,
            lambda text: read_verdict(f"{verdict} — {text}") == (mark, chain.verdict_note),
        )
        yield f"**结论: {verdict}**" + (note and f" — {note}")
    for scenario in chain.scenarios:
        yield _fence(scenario.source, SCENARIO)


def _chain_heading(chain: Chain) -> str:
    opening = f"交互链 {chain.number}：{chain.card_key}"
    title = spell(chain.title, _fits_heading)
    plain = read_chain_heading(opening + title)
    if not title or (not chain.card_key and (plain.card_key, plain.title) == ("", chain.title)):
        return opening + title
    return f"{opening} — {title}"


def _quoted(text: str) -> str:
    plain = escape(text)
    spellings = [plain, f"「{plain}」"] if text.endswith("」") else [f"「{plain}」", plain]
    return next((each for each in spellings if unquoted(each) == text), f"「{disguise(text)}」")


def _status(cell: Cell) -> str:
    def written(remark: str) -> str:
        return SYMBOLS[cell.mark] + (remark if remark[:1] in "（" else f" {remark}")

    def reads_back(remark: str) -> bool:
        mark, rest = read_status(written(remark))
        return (mark, unescape(rest)) == (cell.mark, cell.remark)

    return written(spell(cell.remark, reads_back))


def _fits_heading(text: str) -> bool:
    # Hashes at the end close a heading.
    return not text.endswith("#")


def _could_be_group(text: str) -> bool:
    name = read_chain_heading(text)
    return _fits_heading(text) and not (part_of(text) or name.card_key or name.announced)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        return "|" + "".join(f" {cell} |" if cell else " |" for cell in map(_without_pipes, cells))

    return "\n".join([line(header), "|" + "------|" * len(header), *map(line, rows)])


def _without_pipes(cell: str) -> str:
    return cell.replace("|", "\\|")


def _fence(text: str, info: str = KEPT) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{info}\n{text}\n{fence}"
