"""Accounts and their tokens. Sessions are not here: an editor may not read a running game."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group, User
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from unfold.admin import ModelAdmin, TabularInline
from unfold.decorators import action
from unfold.forms import AdminPasswordChangeForm, UserChangeForm, UserCreationForm
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from games.models import EDITORS, HOSTS, TOKEN_NAME_LENGTH, ApiToken, Session
from games.services import api_tokens, sessions

admin.site.unregister([User, Group])

LAST_ADMINISTRATOR = _(
    "That would leave no administrator who can sign in. Make someone else an administrator first."
)
# The groups' stored names are English, and commands and programs use them.
GROUP_LABELS = {HOSTS: pgettext_lazy("group", "Hosts"), EDITORS: pgettext_lazy("group", "Editors")}
LOST_WITH_A_HOST = {
    Session.Status.PLAYING: _("Games in progress, which will end at once: %(count)s"),
    Session.Status.LOBBY: _("Tables where people are taking seats: %(count)s"),
    Session.Status.ENDED: _("Finished games, with their logs and scores: %(count)s"),
}


@transaction.atomic
def are_the_last_administrators(accounts: Iterable[User]) -> bool:
    """Whether, as stored, they are all the administrators who can sign in."""
    # Locked, so that two administrators cannot each remove the other.
    administrators = User.objects.filter(is_superuser=True, is_active=True).select_for_update()
    able = {each.pk for each in administrators.order_by("pk") if each.has_usable_password()}
    return bool(able) and able <= {account.pk for account in accounts}


def group_label(group: Group) -> str:
    return str(GROUP_LABELS.get(group.name, group.name))


class GroupsField(forms.ModelMultipleChoiceField[Group]):
    def label_from_instance(self, obj: Group) -> str:
        return group_label(obj)


class GroupFilter(admin.RelatedFieldListFilter):
    def field_choices(self, *args: Any) -> list[tuple[Any, Any]]:
        return [(group.pk, group_label(group)) for group in Group.objects.order_by("name")]


class AccountForm(UserChangeForm):  # type: ignore[misc]
    def clean(self) -> None:
        super().clean()
        administers = self.cleaned_data.get("is_superuser") and self.cleaned_data.get("is_active")
        if not administers and are_the_last_administrators([self.instance]):
            raise ValidationError(LAST_ADMINISTRATOR)


class NewTokenForm(forms.Form):
    name = forms.CharField(label=_("token name"), max_length=TOKEN_NAME_LENGTH, required=False)
    scopes = forms.MultipleChoiceField(
        label=_("What the token may do"), widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, account: User, data: Any) -> None:
        super().__init__(data)
        scopes: Any = self.fields["scopes"]
        scopes.choices = [(scope.value, scope.label) for scope in api_tokens.scopes_of(account)]


class ApiTokenInline(TabularInline):  # type: ignore[misc]
    model = ApiToken
    fields = readonly_fields = ["granted", "created_at"]
    extra = max_num = 0

    @admin.display(description=_("What the token may do"))
    def granted(self, token: ApiToken) -> str:
        return " · ".join(str(scope.label) for scope in api_tokens.usable_scopes(token))


@admin.register(User)
class AccountAdmin(UserAdmin[User], ModelAdmin):  # type: ignore[misc]
    form = AccountForm
    add_form = UserCreationForm
    change_password_form = AdminPasswordChangeForm
    actions_detail = ["make_token"]
    inlines = [ApiTokenInline]
    filter_horizontal = ()
    list_display = ["username", "rights", "is_active", "last_login"]
    list_filter = [("groups", GroupFilter), "is_superuser", "is_active"]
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

    def get_queryset(self, request: HttpRequest) -> models.QuerySet[User]:
        return super().get_queryset(request).prefetch_related("groups")

    @admin.display(description=_("What this account may do"))
    def rights(self, account: User) -> str:
        if account.is_superuser:
            return str(_("Administrator: everything"))
        groups = sorted(account.groups.all(), key=lambda group: group.name != HOSTS)
        return " · ".join(map(group_label, groups)) or str(_("In no group: cannot host or edit"))

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name != "groups":
            return super().formfield_for_dbfield(db_field, request, **kwargs)
        # Without Django's menu for making groups, which a venue never needs.
        return GroupsField(
            Group.objects.order_by("-name"),
            label=capfirst(db_field.verbose_name),
            required=False,
            widget=UnfoldAdminCheckboxSelectMultipleWidget,
        )

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        """Most new accounts are for hosts, and one in no group can do nothing."""
        hosts = Group.objects.filter(name=HOSTS)
        return {"groups": hosts, **super().get_changeform_initial_data(request)}

    def get_inlines(self, request: HttpRequest, obj: User | None = None) -> Any:
        return self.inlines if obj else []

    def save_related(self, request: HttpRequest, form: UserChangeForm, *args: object) -> None:
        super().save_related(request, form, *args)
        # Whoever edits needs the admin, so there is no separate box to forget.
        account = form.instance
        account.is_staff = account.is_superuser or account.groups.filter(name=EDITORS).exists()
        account.save(update_fields=["is_staff"])

    @action(  # type: ignore[untyped-decorator]
        description=_("Make an API token"), url_path="token", permissions=["change"]
    )
    def make_token(self, request: HttpRequest, object_id: str) -> HttpResponse:
        """The token is in this one reply, and is stored nowhere."""
        if (account := self.get_object(request, object_id)) is None:
            raise Http404
        form = NewTokenForm(account, request.POST if request.method == "POST" else None)
        context = {"title": _("Make an API token"), "opts": self.opts, "original": account}
        if form.is_valid():
            try:
                row, context["token"] = api_tokens.issue(account, **form.cleaned_data)
            except ValidationError as error:
                form.add_error(None, error.messages)
            else:
                self.log_change(request, account, _("Made the token “%(name)s”.") % {"name": row})
        context |= self.admin_site.each_context(request) | {"form": form}
        return render(request, "admin/games/new_token.html", context)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Counts an account's tables. Django would list their rows, room codes included."""
        refusal = [LAST_ADMINISTRATOR] if are_the_last_administrators(objs) else []
        listed: list[Any] = []
        for account in objs:
            listed += [str(account), _lost_with(account)]
        return listed, {self.opts.verbose_name_plural: len(objs)}, set(), refusal

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        self.delete_queryset(request, User.objects.filter(pk=obj.pk))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: models.QuerySet[User]) -> None:
        # Closing a table tells the phones at it.
        for pk in list(Session.objects.filter(host__in=queryset).values_list("pk", flat=True)):
            sessions.close(pk)
        queryset.delete()


def _lost_with(account: User) -> list[str]:
    counts = dict(account.sessions.values_list("status").annotate(models.Count("pk")))
    lines: list[str] = [
        format_html('<p class="note note-error">{}</p>', line % {"count": counts[status]})
        for status, line in LOST_WITH_A_HOST.items()
        if status in counts
    ]
    if tokens := account.api_tokens.count():
        lines.append(_("API tokens: %(count)s") % {"count": tokens})
    if lines:
        lines.append(str(_("To keep them, deactivate the account instead.")))
    return lines


@admin.register(Group)
class AccountGroupAdmin(GroupAdmin, ModelAdmin):  # type: ignore[misc]
    pass
