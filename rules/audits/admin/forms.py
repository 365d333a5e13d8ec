"""The forms of an audit's rows."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from rules.audits.models import Cell, Chain, Finding
from rules.common.forms import UpToDateForm


class AuditRowForm(UpToDateForm[Any]):
    outdated_message = _("Someone else changed this meanwhile, so your change was not saved.")

    def is_stale(self, seen: str) -> bool:
        """An empty `seen` is stale too: someone may have marked a cell that was blank."""
        return bool(seen != self.initial["seen"])


class CellForm(AuditRowForm):
    class Meta:
        model = Cell
        fields = ["mark", "remark", "evidence"]


class VerdictForm(AuditRowForm):
    class Meta:
        model = Chain
        fields = ["verdict", "verdict_note"]


class TriageForm(AuditRowForm):
    class Meta:
        model = Finding
        fields = ["priority", "dimension", "status"]
