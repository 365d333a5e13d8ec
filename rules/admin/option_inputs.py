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

from rules.engines.werewolf.content import RoleCards, behaviour
from rules.engines.werewolf.options import WerewolfOptions, option_matters
from rules.option_forms import option_fields
from rules.wording import word

_NAMES = {info.alias or name: name for name, info in WerewolfOptions.model_fields.items()}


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


def roles_by_option(roles: RoleCards) -> dict[str, list[str]]:
    """The roles that make each option matter. Options of the whole table are left out."""
    alone = {role_id: {role_id: behaviour(role_id, card)} for role_id, card in roles.items()}
    return {
        alias: [role_id for role_id, held in alone.items() if option_matters(name, held)]
        for alias, name in _NAMES.items()
        if not option_matters(name, ())
    }


def option_label(alias: str) -> str:
    return word(WerewolfOptions.about(_NAMES[alias]).label) if alias in _NAMES else alias


def value_label(alias: str, value: Any) -> str:
    """None is an option that is left at its default."""
    if value is None:
        return gettext("Left at its default")
    if isinstance(value, bool):
        return gettext("Yes") if value else gettext("No")
    choices = WerewolfOptions.about(_NAMES[alias]).choices if alias in _NAMES else {}
    return word(choices[value]) if value in choices else str(value)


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
