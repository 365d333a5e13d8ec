"""Where an audit disagrees with itself."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from rules.audits.document import AuditDocument, Chain, Mark
from rules.audits.markdown.marks import SYMBOLS, has_symbol
from rules.audits.subjects import Subjects, is_general
from rules.audits.summary import outcome_of, stated_figures, summarise
from rules.common.errors import FileFinding


def check_audit(document: AuditDocument) -> list[FileFinding]:
    found = [*_summary(document), *_findings(document), *_doubtful_cells(document)]
    return sorted(found, key=lambda finding: finding.line or 0)


def _summary(document: AuditDocument) -> Iterator[FileFinding]:
    summary = summarise(document.chains)
    for figures in (document.exported, document.stated):
        for key, (figure, number) in stated_figures(figures).items():
            if not summary.agrees_with(key, number):
                message = _("%(label)s: the file says %(stated)s, but the matrix gives %(count)s.")
                facts = {"label": figure.label, "stated": figure.value, "count": summary.shown(key)}
                yield FileFinding("summary-mismatch", "warning", figure.line, message % facts)


def unlisted_deviations(document: AuditDocument) -> list[int]:
    """The places of the chains that deviate or lack code, and that no finding names."""
    subjects = Subjects(document.chains)
    listed = subjects.mentioned_in(document.findings_note)
    listed.update(*map(subjects.of, document.findings))
    return [
        place
        for place, chain in enumerate(document.chains)
        if outcome_of(chain) in (Mark.WARN, Mark.MISSING) and place not in listed
    ]


def _findings(document: AuditDocument) -> Iterator[FileFinding]:
    subjects = Subjects(document.chains)
    for finding in document.findings:
        if not subjects.of(finding) and not is_general(finding):
            message = _("The finding about %(subject)s names no chain in the matrix.")
            message %= {"subject": finding.subject}
            yield FileFinding("orphan-finding", "warning", finding.line, message)
    for place in unlisted_deviations(document):
        chain = document.chains[place]
        message = _("Chain %(chain)s is marked %(mark)s, but no finding lists it.")
        message %= {"chain": _name(chain), "mark": SYMBOLS[outcome_of(chain)]}
        yield FileFinding("unlisted-deviation", "warning", chain.line, message)


def _doubtful_cells(document: AuditDocument) -> Iterator[FileFinding]:
    for chain in document.chains:
        if not (chain.cells or chain.verdict) and has_symbol(chain.title + chain.notes):
            message = _(
                "Chain %(chain)s has marks, but in no layer or verdict, so it has no outcome. "
                "Add a line such as “**结论**：✅”."
            )
            yield FileFinding("no-outcome", "note", chain.line, message % {"chain": _name(chain)})
        seen = set()
        for cell in chain.cells:
            facts = {"chain": _name(chain), "layer": cell.layer, "status": cell.remark}
            if cell.mark == Mark.UNREVIEWED and cell.remark:
                message = _("Chain %(chain)s, %(layer)s: “%(status)s” counts as unreviewed.")
                yield FileFinding("unknown-mark", "note", cell.line, message % facts)
            if cell.layer in seen:
                message = _("Chain %(chain)s has %(layer)s more than once. The worst mark counts.")
                yield FileFinding("repeated-layer", "note", cell.line, message % facts)
            seen.add(cell.layer)


def _name(chain: Chain) -> str:
    return f"{chain.number} ({(chain.card_key or chain.title)[:80]})"
