"""Form fields that an editor fills in as rows of pickers. The rows travel as JSON."""

import json
from typing import Any

from django import forms
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from rules.engines.core.fields import is_storable
from rules.workbench.options_in_words import catalogue


class RowsInput(forms.Widget):
    """`menus` is what its pickers offer."""

    template_name = ""

    class Media:
        css = {"all": ["rules/workbench.css"]}
        js = ["rules/workbench.js"]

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
