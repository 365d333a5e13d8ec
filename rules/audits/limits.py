"""How large an audit may be, besides its file's size."""

from typing import Final

from django.utils.translation import gettext as _

from rules.audits.document import AuditDocument
from rules.audits.scenario_text import MAX_LENGTH
from rules.audits.vocabulary import MAX_NAME
from rules.common.errors import Unreadable

MAX_LINES: Final = 20_000
MAX_CHAINS: Final = 500
MAX_LAYERS: Final = 40
MAX_CELLS: Final = 5000
MAX_FINDINGS: Final = 500
MAX_SCENARIOS: Final = 30
MAX_NOTES: Final = 500


def check_text(text: str) -> None:
    """Raises Unreadable."""
    if text.count("\n") >= MAX_LINES:
        message = _("An audit may have %(limit)s lines at most.")
        raise Unreadable.at(None, message % {"limit": MAX_LINES})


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
    for chain in document.chains:
        if len(chain.scenarios) > MAX_SCENARIOS:
            message = _("A chain may have %(limit)s scenarios at most.")
            raise Unreadable.at(chain.line, message % {"limit": MAX_SCENARIOS})
        for scenario in chain.scenarios:
            if len(scenario.source) > MAX_LENGTH:
                message = _("A scenario may have %(limit)s characters at most.")
                raise Unreadable.at(scenario.line, message % {"limit": MAX_LENGTH})
    names = [(cell.layer, cell.line) for cell in cells]
    names += [(finding.dimension, finding.line) for finding in document.findings]
    for name, line in names:
        if len(name) > MAX_NAME:
            message = _("The name of a layer or dimension may have %(limit)s characters at most.")
            raise Unreadable.at(line, message % {"limit": MAX_NAME})
