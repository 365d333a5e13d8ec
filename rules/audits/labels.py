"""Marks and statuses in the reader's language."""

from typing import Final

from django.utils.translation import pgettext_lazy

from rules.audits.document import Mark, Status

MARKS: Final = {
    Mark.PASS: pgettext_lazy("audit", "Pass"),
    Mark.WARN: pgettext_lazy("audit", "Deviates"),
    Mark.MISSING: pgettext_lazy("audit", "Missing"),
    Mark.TEST_GAP: pgettext_lazy("audit", "Untested"),
    Mark.NOT_APPLICABLE: pgettext_lazy("audit", "Does not apply"),
    Mark.UNREVIEWED: pgettext_lazy("audit", "Unreviewed"),
}
VERDICTS: Final = {mark: MARKS[mark] for mark in (Mark.PASS, Mark.WARN, Mark.MISSING)}
STATUSES: Final = {
    Status.OPEN: pgettext_lazy("audit", "Open"),
    Status.TO_CONFIRM: pgettext_lazy("audit", "To confirm"),
    Status.FIXED: pgettext_lazy("audit", "Fixed"),
}
SCENARIO_KINDS: Final = {
    "firing": pgettext_lazy("audit", "Firing"),
    "non-firing": pgettext_lazy("audit", "Non-firing"),
    "edge": pgettext_lazy("audit", "Edge case"),
}
