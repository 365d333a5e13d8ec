"""An audit as CSV: a row for each cell, finding and note."""

import csv
import io
from collections.abc import Iterator
from typing import Final

from rules.audits.document import AuditDocument
from rules.audits.summary import outcome_of
from rules.common.spreadsheets import as_text

COLUMNS: Final = (
    "kind",
    "number",
    "card",
    "title",
    "text",
    "outcome",
    "layer",
    "status",
    "remark",
    "evidence",
    "priority",
    "dimension",
)


def write_csv(document: AuditDocument) -> str:
    stream = io.StringIO()
    writer = csv.DictWriter(stream, COLUMNS, quoting=csv.QUOTE_ALL)
    writer.writeheader()
    writer.writerows({key: as_text(each) for key, each in row.items()} for row in _rows(document))
    # Without the byte order mark, Excel reads the file in the system's own encoding.
    return "\ufeff" + stream.getvalue()


def _rows(document: AuditDocument) -> Iterator[dict[str, str]]:
    for chain in document.chains:
        name = {"number": chain.number, "card": chain.card_key, "outcome": outcome_of(chain)}
        yield name | {
            "kind": "chain",
            "title": chain.title,
            "text": chain.text,
            "status": chain.verdict or "",
            "remark": chain.verdict_note,
            "evidence": chain.notes,
        }
        for cell in chain.cells:
            yield name | {
                "kind": "cell",
                "layer": cell.layer,
                "status": cell.mark,
                "remark": cell.remark,
                "evidence": cell.evidence,
            }
    for finding in document.findings:
        yield {
            "kind": "finding",
            "card": finding.subject,
            "text": finding.problem,
            "status": finding.status,
            "remark": finding.remark,
            "priority": finding.priority,
            "dimension": finding.dimension,
        }
    for note in document.notes:
        yield {"kind": "note", "title": note.title, "text": note.body}
