"""A form that refuses a stale save, and form fields for an engine's typed options."""

import hashlib
from collections.abc import Iterable
from typing import Any, TypeVar

from django import forms
from django.db.models import Model
from django.utils.translation import gettext_lazy as _
from pydantic.fields import FieldInfo

from rules.common.translation import word_lazy
from rules.engines.core.options import About, Options

M = TypeVar("M", bound=Model)

OUTDATED = _(
    "Someone changed this after you opened the page, so nothing was saved. "
    "Copy what you need, then reload the page."
)


class UpToDateForm(forms.ModelForm[M]):
    """Refuses a save over a change that its page did not show."""

    seen = forms.CharField(widget=forms.HiddenInput, required=False, label="")
    outdated_message = OUTDATED

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["seen"] = self.stored_fingerprint(lock=False)

    def clean(self) -> None:
        super().clean()
        if self.is_stale(self.cleaned_data.get("seen", "")):
            raise forms.ValidationError(self.outdated_message, "outdated")

    def is_stale(self, seen: str) -> bool:
        stored = self.stored_fingerprint(lock=True)
        return bool(seen and stored and seen != stored)

    def stored_fingerprint(self, *, lock: bool) -> str:
        """Empty for a new row. Override it where the instance may be a state from history."""
        return fingerprint(self.instance)

    @property
    def is_outdated(self) -> bool:
        return self.has_error("__all__", "outdated")


def fingerprint(row: Any) -> str:
    """A digest of a row, less its position: an import moves rows without changing what they say."""
    values = [field.value_to_string(row) for field in row._meta.fields if field.name != "position"]
    return hashlib.sha256(repr(values).encode()).hexdigest()[:32] if row.pk else ""


def option_fields(options: type[Options], names: Iterable[str]) -> dict[str, forms.Field]:
    """A field for each of the Python field names given, starting at the engine's default."""
    infos = {name: options.model_fields[name] for name in names}
    return {info.alias or name: _field(info, options.about(name)) for name, info in infos.items()}


def _field(info: FieldInfo, about: About) -> forms.Field:
    common: dict[str, Any] = {"label": word_lazy(about.label), "initial": info.default}
    if about.choices:
        by_text = {str(value): value for value in about.choices}
        labels = [(str(value), word_lazy(label)) for value, label in about.choices.items()]
        return forms.TypedChoiceField(choices=labels, coerce=by_text.__getitem__, **common)
    if info.annotation is bool:
        return forms.BooleanField(required=False, **common)
    return forms.IntegerField(min_value=_bound(info, "ge"), max_value=_bound(info, "le"), **common)


def _bound(info: FieldInfo, name: str) -> int | None:
    return next((getattr(note, name) for note in info.metadata if hasattr(note, name)), None)
