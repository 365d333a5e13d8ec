"""What the admins of role configs and boards share: history, and refusing an outdated form."""

from typing import Any, TypeVar

from django import forms
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest
from django.utils.translation import gettext_lazy as _
from simple_history.admin import SimpleHistoryAdmin
from unfold.admin import ModelAdmin

from rules.admin.changes import WordedChanges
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


class VersionedAdmin(SimpleHistoryAdmin, ModelAdmin):  # type: ignore[misc]
    """Reverting posts the ordinary form, filled from the earlier state, so it is checked alike."""

    warn_unsaved_form = True
    object_history_list_template = "admin/rules/saved_states.html"

    class Media:
        css = {"all": ["rules/werewolf-admin.css"]}
        js = ["rules/werewolf-admin.js"]

    def history_form_view(self, request: HttpRequest, object_id: str, version_id: str) -> Any:
        if not (version_id.isascii() and version_id.isdigit()):
            raise Http404
        # The library gives the history table's own options, for which the admin has no links.
        context = {"opts": self.opts}
        if request.method != "POST":
            return super().history_form_view(request, object_id, version_id, context)
        # The library lets anyone who may view a row post this form.
        exists = self.model.objects.filter(pk=object_id).exists()
        if not (
            self.has_change_permission(request) and (exists or self.has_add_permission(request))
        ):
            raise PermissionDenied
        with transaction.atomic():
            return super().history_form_view(request, object_id, version_id, context)

    def get_historical_record_context_helper(self, request: HttpRequest, record: Any) -> Any:
        return WordedChanges(self.model, record)
