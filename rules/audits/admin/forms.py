"""Forms that refuse to save over a change their user has not seen."""

import hashlib
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from rules.audits.models import Cell, Chain, Finding

OUTDATED = "outdated"


def fingerprint(row: Any) -> str:
    """A place in the order is left out: an import moves rows without changing what they say."""
    values = [field.value_to_string(row) for field in row._meta.fields if field.name != "position"]
    return hashlib.sha256(repr(values).encode()).hexdigest()[:32] if row.pk else ""


class GuardedForm(forms.ModelForm[Any]):
    seen = forms.CharField(widget=forms.HiddenInput, required=False, label="")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["seen"] = fingerprint(self.instance)

    def clean(self) -> dict[str, Any] | None:
        if self.cleaned_data.get("seen", "") != self.initial["seen"]:
            message = _("Someone else changed this meanwhile, so your change was not saved.")
            raise forms.ValidationError(message, OUTDATED)
        return super().clean()

    @property
    def is_outdated(self) -> bool:
        return self.has_error("__all__", OUTDATED)


class CellForm(GuardedForm):
    class Meta:
        model = Cell
        fields = ["mark", "remark", "evidence"]


class VerdictForm(GuardedForm):
    class Meta:
        model = Chain
        fields = ["verdict", "verdict_note"]


class TriageForm(GuardedForm):
    class Meta:
        model = Finding
        fields = ["priority", "dimension", "status"]
