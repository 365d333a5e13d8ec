"""Role configs in the admin."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db import models
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin
from unfold.widgets import UnfoldAdminTextareaWidget

from rules.admin.option_inputs import value_fields
from rules.content import check_role_change
from rules.engines.core.text import Refused
from rules.engines.werewolf.options import options_held_by
from rules.models import RoleConfig
from rules.wording import word


class RoleForm(forms.ModelForm[RoleConfig]):
    """The admin adds a field for each option whose default the role holds."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial |= self.instance.option_defaults

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        columns = {k: v for k, v in self.cleaned_data.items() if k not in self.declared_fields}
        try:
            check_role_change(RoleConfig(id=self.instance.id, **columns))
        except Refused as refusal:
            raise forms.ValidationError(word(refusal.text)) from None
        self.instance.option_defaults = {k: self.cleaned_data[k] for k in self.declared_fields}


@admin.register(RoleConfig)
class RoleConfigAdmin(ModelAdmin):  # type: ignore[misc]
    list_display = ["name_zh", "name_en", "id", "team", "night_priority"]
    readonly_fields = ["id"]
    formfield_overrides = {models.TextField: {"widget": UnfoldAdminTextareaWidget({"rows": 4})}}
    warn_unsaved_form = True

    def has_add_permission(self, request: HttpRequest) -> bool:
        """A config is no use without behaviour, and every behaviour ships with its config."""
        return False

    def has_delete_permission(self, request: HttpRequest, obj: RoleConfig | None = None) -> bool:
        return False

    def get_form(self, request: HttpRequest, obj: RoleConfig | None = None, **kwargs: Any) -> Any:
        form = type("RoleForm", (RoleForm,), _option_fields(obj))
        return super().get_form(request, obj, form=form, **kwargs)

    def get_fieldsets(self, request: HttpRequest, obj: RoleConfig | None = None) -> Any:
        about = ["id", ("name_zh", "name_en"), "team", "night_priority", "rules_zh", "rules_en"]
        fieldsets: list[Any] = [(None, {"fields": about})]
        options = list(_option_fields(obj))
        if options and self.has_change_permission(request, obj):
            note = _("A board, or the DM in the lobby, can override these.")
            fieldsets.append((_("Option defaults"), {"fields": options, "description": note}))
        return fieldsets


def _option_fields(config: RoleConfig | None) -> dict[str, Any]:
    return value_fields(options_held_by(config.id)) if config else {}
