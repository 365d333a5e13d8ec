"""Form fields for the engine's options, and for rows of pickers that travel as JSON."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from unfold.widgets import (
    UnfoldAdminIntegerFieldWidget,
    UnfoldAdminSelectWidget,
    UnfoldBooleanSwitchWidget,
)

from rules.common.forms import option_fields
from rules.common.translation import word
from rules.engines.core.fields import is_storable
from rules.engines.werewolf.cards import RoleCards
from rules.engines.werewolf.content import WerewolfOptions, behaviour, option_matters
from rules.werewolf.option_labels import catalogue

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
    played = {role_id: behaviour(role_id, card) for role_id, card in roles.items()}
    return {
        alias: [role_id for role_id, role in played.items() if option_matters(name, [role])]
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


class RowsInput(forms.Widget):
    """`menus` is what its pickers offer."""

    template_name = ""

    class Media:
        css = {"all": ["rules/scenarios.css"]}
        js = ["rules/scenarios.js"]

    def menus(self) -> object:
        raise NotImplementedError

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        context = {"name": name, "value": value, "menus": json.dumps(self.menus())}
        return render_to_string(self.template_name, context)


class OptionRows(RowsInput):
    template_name = "admin/rules/scenario/option_rows.html"

    def menus(self) -> object:
        return catalogue()


class RowsField(forms.JSONField):
    def __init__(self, widget: type[RowsInput], shape: type, **kwargs: Any) -> None:
        super().__init__(widget=widget, required=False, **kwargs)
        self.shape = shape

    def to_python(self, value: Any) -> Any:
        try:
            rows = super().to_python(value) or self.shape()
            if isinstance(rows, self.shape) and is_storable(json.dumps(rows, ensure_ascii=False)):
                return rows
        except RecursionError:
            pass
        raise forms.ValidationError(self.error_messages["invalid"], "invalid")

    def bound_data(self, data: Any, initial: Any) -> Any:
        try:
            return self.to_python(data)
        except forms.ValidationError:
            return self.shape()

    def prepare_value(self, value: Any) -> str:
        return json.dumps(value if isinstance(value, self.shape) else self.shape())
