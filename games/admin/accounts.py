"""Accounts and their tokens. Sessions are not here: an editor may not read a running game."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group, User
from django.db import models
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin, TabularInline
from unfold.forms import AdminPasswordChangeForm, UserChangeForm, UserCreationForm
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from games.models import ApiToken
from games.models.site import EDITORS
from games.services.api_tokens import usable_scopes

admin.site.unregister([User, Group])


class ApiTokenInline(TabularInline):  # type: ignore[misc]
    model = ApiToken
    fields = readonly_fields = ["granted", "created_at"]
    extra = max_num = 0

    @admin.display(description=_("What the token may do"))
    def granted(self, token: ApiToken) -> str:
        return " · ".join(str(scope.label) for scope in usable_scopes(token))


@admin.register(User)
class AccountAdmin(UserAdmin[User], ModelAdmin):  # type: ignore[misc]
    form = UserChangeForm
    add_form = UserCreationForm
    change_password_form = AdminPasswordChangeForm
    inlines = [ApiTokenInline]
    filter_horizontal = ()
    formfield_overrides = {
        models.ManyToManyField: {"widget": UnfoldAdminCheckboxSelectMultipleWidget}
    }
    list_display = ["username", "is_active", "is_superuser", "last_login"]
    _groups: Any = (
        _("What this account may do"),
        {
            "fields": ["groups"],
            "description": _("Hosts run tables. Editors keep scripts, roles and boards."),
        },
    )
    add_fieldsets = [(None, {"fields": ["username", "password1", "password2"]}), _groups]
    fieldsets = [
        (None, {"fields": ["username", "password", "is_active", "is_superuser"]}),
        _groups,
    ]

    def save_related(self, request: HttpRequest, form: UserChangeForm, *args: object) -> None:
        super().save_related(request, form, *args)
        # Whoever edits needs the admin, so there is no separate box to forget.
        account = form.instance
        account.is_staff = account.is_superuser or account.groups.filter(name=EDITORS).exists()
        account.save(update_fields=["is_staff"])


@admin.register(Group)
class AccountGroupAdmin(GroupAdmin, ModelAdmin):  # type: ignore[misc]
    pass
