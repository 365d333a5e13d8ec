"""The engine's options as admin form fields."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext
from unfold.widgets import (
    UnfoldAdminIntegerFieldWidget,
    UnfoldAdminSelectWidget,
    UnfoldBooleanSwitchWidget,
)

from rules.engines.werewolf.options import WerewolfOptions
from rules.option_forms import option_fields
from rules.wording import word


def value_fields(names: Iterable[str]) -> dict[str, forms.Field]:
    """Fields that always hold a value."""
    fields = option_fields(WerewolfOptions, names)
    for field in fields.values():
        if isinstance(field, forms.ChoiceField):
            field.widget = UnfoldAdminSelectWidget(choices=field.choices)
        elif isinstance(field, forms.BooleanField):
            field.widget = UnfoldBooleanSwitchWidget()
        else:
            field.widget = UnfoldAdminIntegerFieldWidget(attrs=field.widget.attrs)
    return fields


def override_fields(defaults: Mapping[str, object]) -> dict[str, forms.Field]:
    """A field for every option, which cleans to None when it is left at its default."""
    fields = value_fields(WerewolfOptions.model_fields)
    return {
        alias: _optional(field, defaults.get(alias, field.initial))
        for alias, field in fields.items()
    }


def aliases_by_group() -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for name, info in WerewolfOptions.model_fields.items():
        groups.setdefault(word(WerewolfOptions.about(name).group), []).append(info.alias or name)
    return groups


def _optional(field: forms.Field, default: object) -> forms.Field:
    if isinstance(field, forms.IntegerField):
        field.required, field.initial = False, None
        field.widget.attrs["placeholder"] = _default_label(default)
        return field
    choices: dict[str, Any]
    if isinstance(field, forms.TypedChoiceField):
        choices, coerce = dict(field.widget.choices), field.coerce
    else:
        choices, coerce = {"True": gettext("Yes"), "False": gettext("No")}, "True".__eq__
    return forms.TypedChoiceField(
        label=field.label,
        choices={"": _default_label(choices[str(default)]), **choices},
        coerce=coerce,
        required=False,
        empty_value=None,
        widget=UnfoldAdminSelectWidget,
    )


def _default_label(value: object) -> str:
    return gettext("Default (%(value)s)") % {"value": value}
