"""Form fields for an engine's typed options, named as in JSON."""

from collections.abc import Iterable
from typing import Any

from django import forms
from pydantic.fields import FieldInfo

from rules.common.translation import word_lazy
from rules.engines.core.options import About, Options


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
