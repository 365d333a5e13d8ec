"""A role's book, on a page of its own."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from unfold.admin import ModelAdmin

from scripts_app.admin.forms import PartForm
from scripts_app.admin.parts import PartAdminMixin, RowPermissionsMixin, unpack
from scripts_app.casting import follow_renamed_roles
from scripts_app.format.rows import ROLES
from scripts_app.models import Role


@admin.register(Role)
class RoleAdmin(PartAdminMixin, RowPermissionsMixin, ModelAdmin):  # type: ignore[misc]
    group = ROLES
    form = PartForm
    # The culprit is chosen on the script's page.
    fields = [name for name in ROLES.fields() if name != "culprit"]
    warn_unsaved_form = True

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False  # Roles are added to a script's cast, on its page.

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:scripts_app_script_changelist")

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        unpack(request)
        return super().changeform_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Role, form: PartForm, change: bool) -> None:
        obj.save()
        follow_renamed_roles(obj.script, {form.initial["code"]: obj.code})
        obj.script.save(update_fields=["updated_at"])

    def response_post_save_change(self, request: HttpRequest, obj: Role) -> HttpResponse:
        return redirect(reverse("admin:scripts_app_script_change", args=[obj.script_id]))
