"""What the admins of roles, boards and scenarios share: history, and refusing an outdated form."""

from typing import Any, TypeVar

from django import forms
from django.db.models import Model
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from rules.admin.changes import WordedChanges
from rules.admin.history import HistoryAdmin
from rules.engines.core.text import Refused
from rules.models.werewolf import Versioned
from rules.wording import word

M = TypeVar("M", bound=Model)
V = TypeVar("V", bound=Versioned)

OUTDATED = _(
    "Someone changed this after you opened the page, so nothing was saved. "
    "Copy what you need, then reload the page."
)


class UpToDateForm(forms.ModelForm[M]):
    """Refuses a save over a change that its page did not show."""

    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Not the instance's own: on a page of history, that is an earlier state.
        self.initial["seen"] = self.stored_fingerprint(lock=False)

    def clean(self) -> None:
        super().clean()
        stored, seen = self.stored_fingerprint(lock=True), self.cleaned_data.get("seen")
        if seen and stored and seen != stored:
            raise forms.ValidationError(OUTDATED)
        if not self.errors:
            try:
                self.take_and_check()
            except Refused as refusal:
                raise forms.ValidationError(word(refusal.text)) from None

    def take_and_check(self) -> None:
        """Put on the instance what is not a column of the form. Raises Refused."""
        raise NotImplementedError

    def stored_fingerprint(self, *, lock: bool) -> str:
        """Of the row as the database has it now. Empty if it has none."""
        raise NotImplementedError


class VersionedForm(UpToDateForm[V]):
    def stored_fingerprint(self, *, lock: bool) -> str:
        stored = self.instance.stored(lock=lock)
        return stored.fingerprint if stored else ""


class VersionedAdmin(HistoryAdmin):
    """Reverting posts the ordinary form, filled from the earlier state, so it is checked alike."""

    class Media:
        css = {"all": ["rules/werewolf-admin.css"]}
        js = ["rules/werewolf-admin.js"]

    def get_historical_record_context_helper(self, request: HttpRequest, record: Any) -> Any:
        return WordedChanges(self.model, record)
