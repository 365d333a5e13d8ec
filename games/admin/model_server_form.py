"""The model server's form. The key goes in and never comes out."""

import re
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.utils.translation import gettext_lazy as _
from unfold.widgets import (
    UnfoldAdminPasswordWidget,
    UnfoldAdminTextareaWidget,
    UnfoldBooleanWidget,
)

from games.ai.templates import ROLE, TURN
from games.models import ModelServer
from rules.common.translation import word
from rules.engines.core.wording import Refused

TEMPLATES = {"role_template": ROLE, "turn_template": TURN}
PRINTABLE_ASCII = re.compile(r"[!-~]*")


class ModelServerForm(forms.ModelForm[ModelServer]):
    # Not the model's field, so that the form never holds the stored value.
    new_key = forms.CharField(
        label=_("API key"),
        required=False,
        max_length=1000,
        widget=UnfoldAdminPasswordWidget({"autocomplete": "new-password"}),
        help_text=_("It is never shown again. A server on your own machine may need none."),
    )
    forget_key = forms.BooleanField(
        label=_("Remove the saved key"), required=False, widget=UnfoldBooleanWidget
    )

    class Meta:
        widgets = {
            "role_template": UnfoldAdminTextareaWidget({"rows": 10}),
            "turn_template": UnfoldAdminTextareaWidget({"rows": 5}),
        }
        help_texts = {
            "role_template": _(
                "$briefing is who the seat is and what it knows. $language is the table's language."
            ),
            "turn_template": _(
                "$log is what the seat has seen and heard. $actions is what it may do now."
            ),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, template in TEMPLATES.items():
            self.initial[name] = self.initial.get(name) or template.default
        if self.instance.key:
            self.fields["new_key"].help_text = _("A key is saved. Leave this empty to keep it.")

    def clean_base_url(self) -> str:
        # Providers' docs often give the whole route.
        url: str = self.cleaned_data["base_url"].rstrip("/").removesuffix("/chat/completions")
        if url and not _is_plain_address(url):
            raise forms.ValidationError(
                _("Give an address that begins with http:// or https://, with no key or ? in it.")
            )
        return url

    def clean_new_key(self) -> str:
        key: str = self.cleaned_data["new_key"]
        if not PRINTABLE_ASCII.fullmatch(key):
            raise forms.ValidationError(
                _("A key has no spaces or full-width characters. Copy it again.")
            )
        return key

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        for name in ("base_url", "model"):
            if data["enabled"] and data.get(name) == "":
                self.add_error(name, _("This is needed before the model can be used."))
        for name in TEMPLATES:
            if data.get(name):
                self._clean_template(name)
        self._clean_kept_key()

    def save(self, commit: bool = True) -> ModelServer:
        if self.cleaned_data["new_key"] or self.cleaned_data["forget_key"]:
            self.instance.key = self.cleaned_data["new_key"]
        return super().save(commit)

    def _clean_template(self, name: str) -> None:
        text, template = self.cleaned_data[name].replace("\r\n", "\n"), TEMPLATES[name]
        try:
            template.check(text)
        except Refused as refusal:
            self.add_error(name, word(refusal.text))
        else:
            self.cleaned_data[name] = "" if text == template.default else text

    def _clean_kept_key(self) -> None:
        """Sending a saved key to another server would be a way to read it."""
        data, saved = self.cleaned_data, self.instance
        kept = saved.encrypted_key and data.get("new_key") == "" and not data["forget_key"]
        url = data.get("base_url", saved.base_url)
        if kept and urlsplit(url)[:2] != urlsplit(saved.base_url)[:2]:
            self.add_error(
                "new_key", _("The server has changed. Enter its key, or remove the saved one.")
            )


def _is_plain_address(url: str) -> bool:
    """Django's own validator refuses a host with no dot, such as a container's name."""
    try:
        parts = urlsplit(url)
        reachable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return False
    return bool(reachable and PRINTABLE_ASCII.fullmatch(url)) and not set("@?#") & set(url)
