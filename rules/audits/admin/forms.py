"""The forms of an audit's rows."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminSelectWidget

from rules.audits.models import Cell, Chain, Finding
from rules.audits.vocabulary import PRIORITIES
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


class FindingForm(AuditRowForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "priority" in self.fields:
            # An imported file may have a priority of its own, which a save must keep.
            offered = dict.fromkeys(["", *PRIORITIES, self.instance.priority])
            choices = [(priority, priority or "—") for priority in offered]
            self.fields["priority"].widget = UnfoldAdminSelectWidget(choices=choices)
            self.fields["priority"].help_text = _("P0 is the worst.")


class TriageForm(AuditRowForm):
    class Meta:
        model = Finding
        fields = ["priority", "dimension", "status"]
