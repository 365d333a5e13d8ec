"""What the admins of role configs and boards share: history, and refusing an outdated form."""

from typing import Any, TypeVar

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from rules.admin.changes import WordedChanges
from rules.admin.history import HistoryAdmin
from rules.engines.core.text import Refused
from rules.models.werewolf import Versioned
from rules.wording import word

V = TypeVar("V", bound=Versioned)

OUTDATED = _(
    "Someone changed this after you opened the page, so nothing was saved. "
    "Copy what you need, then reload the page."
)


class VersionedForm(forms.ModelForm[V]):
    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Not the instance's own: on a page of history, that is an earlier state.
        stored = self.instance.stored()
        self.initial["seen"] = stored.fingerprint if stored else ""

    def clean(self) -> None:
        super().clean()
        stored, seen = self.instance.stored(lock=True), self.cleaned_data.get("seen")
        if seen and stored and seen != stored.fingerprint:
            raise forms.ValidationError(OUTDATED)
        if not self.errors:
            try:
                self.take_and_check()
            except Refused as refusal:
                raise forms.ValidationError(word(refusal.text)) from None

    def take_and_check(self) -> None:
        """Put on the instance what is not a column of the form. Raises Refused."""
        raise NotImplementedError


class VersionedAdmin(HistoryAdmin):
    """Reverting posts the ordinary form, filled from the earlier state, so it is checked alike."""

    object_history_list_template = "admin/rules/saved_states.html"

    class Media:
        css = {"all": ["rules/werewolf-admin.css"]}
        js = ["rules/werewolf-admin.js"]

    def get_historical_record_context_helper(self, request: HttpRequest, record: Any) -> Any:
        return WordedChanges(self.model, record)
