"""A script's lists, edited on its page and ordered by dragging."""

from typing import Any

from django.contrib import admin
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from unfold.admin import StackedInline
from unfold.forms import PaginationInlineFormSet

from scripts_app.admin.forms import PartForm
from scripts_app.admin.parts import PartAdminMixin, RowPermissionsMixin
from scripts_app.format.kinds import Rows
from scripts_app.format.rows import ROLES
from scripts_app.format.schema import SCRIPT
from scripts_app.models import Role, Script


class RowFormSet(PaginationInlineFormSet):  # type: ignore[misc]
    def save_existing(self, form: Any, obj: Any, commit: bool = True) -> Any:
        obj.position = obj.position or 0
        return super().save_existing(form, obj, commit)

    def save_new(self, form: Any, commit: bool = True) -> Any:
        """New rows go last, as they stand on the page."""
        last = self.model.objects.filter(script=self.instance).last()
        form.instance.position = last.position + 1 if last else 0
        return super().save_new(form, commit)


class RowInline(PartAdminMixin, RowPermissionsMixin, StackedInline):  # type: ignore[misc]
    form = PartForm
    formset = RowFormSet
    extra = 0
    ordering_field = "position"
    hide_ordering_field = True
    collapsible = True


class RoleInline(RowInline):
    """The cast. Each book has a page of its own."""

    model = Role
    group = ROLES
    show_change_link = True
    fields = ["code", "name", "book", "position"]
    readonly_fields = ["book"]

    @admin.display(description=_("Role book"))
    def book(self, role: Role) -> str:
        if role.pk is None:
            return str(_("Save the script, then write this role's book."))
        url = reverse("admin:scripts_app_role_change", args=[role.pk])
        return format_html('<a class="book-link" href="{}">{} →</a>', url, _("Open the book"))


def _inline(name: str, rows: Rows) -> type[RowInline]:
    model: Any = Script._meta.get_field(name).related_model
    options = {"model": model, "group": rows, "fields": [*rows.fields(), "position"]}
    return type(f"{model.__name__}Inline", (RowInline,), options)


INLINES = [
    RoleInline if part is ROLES else _inline(name, part)
    for name, part in SCRIPT.columns()
    if isinstance(part, Rows)
]
