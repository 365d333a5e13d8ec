"""How large an audit may be, besides its file's size."""

import re
from typing import Final

from django.utils.translation import gettext as _

from rules.audits.document import AuditDocument
from rules.audits.vocabulary import MAX_NAME
from rules.faults import Unreadable

MAX_LINES: Final = 20_000
MAX_TABLE_CELLS: Final = 50_000
MAX_CHAINS: Final = 500
MAX_LAYERS: Final = 40
MAX_CELLS: Final = 5000
MAX_FINDINGS: Final = 500
MAX_NOTES: Final = 500

_UNDER_A_HEADER: Final = re.compile(r"[\s>*+0-9.)]*+[-|:\s]++")


def check_text(text: str) -> None:
    """Before parsing, which pads each row to its table's width. Raises Unreadable."""
    lines = text.split("\n")
    if len(lines) > MAX_LINES:
        message = _("An audit may have %(limit)s lines at most.")
        raise Unreadable.at(None, message % {"limit": MAX_LINES})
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


def check(document: AuditDocument) -> None:
    """Raises Unreadable."""
    cells = [cell for chain in document.chains for cell in chain.cells]
    layers = {cell.layer for cell in cells}
    for items, limit, message in (
        (document.chains, MAX_CHAINS, _("An audit may have %(limit)s chains at most.")),
        (layers, MAX_LAYERS, _("An audit may have %(limit)s layers at most.")),
        (cells, MAX_CELLS, _("An audit may have %(limit)s cells at most.")),
        (document.findings, MAX_FINDINGS, _("An audit may have %(limit)s findings at most.")),
        (document.notes, MAX_NOTES, _("An audit may have %(limit)s notes at most.")),
    ):
        if len(items) > limit:
            raise Unreadable.at(None, message % {"limit": limit})
    names = [(cell.layer, cell.line) for cell in cells]
    names += [(finding.dimension, finding.line) for finding in document.findings]
    for name, line in names:
        if len(name) > MAX_NAME:
            message = _("The name of a layer or dimension may have %(limit)s characters at most.")
            raise Unreadable.at(line, message % {"limit": MAX_NAME})
