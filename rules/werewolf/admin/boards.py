"""Boards in the admin."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminIntegerFieldWidget

from rules.common.translation import word
from rules.engines.werewolf.cards import TEAM_LABELS, RoleCards
from rules.engines.werewolf.content import MAX_SEATS, in_public_order
from rules.werewolf.admin.base import VersionedAdmin, VersionedForm
from rules.werewolf.admin.fields import aliases_by_group, override_fields, roles_by_option
from rules.werewolf.models import Board
from rules.werewolf.provider import (
    check_board_change,
    composition,
    option_defaults,
    playable_configs,
    role_cards,
)

COUNT_PREFIX = "count_"


class BoardForm(VersionedForm[Board]):
    """The admin adds a count for each role and a field for each option."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial |= self.instance.options
        self.initial |= {COUNT_PREFIX + role: n for role, n in self.instance.role_counts.items()}

    def take_and_check(self) -> None:
        counts, options = dict.fromkeys(self.deleted_roles(), 1), {}
        for name in self.declared_fields:
            value = self.cleaned_data[name]
            if name.startswith(COUNT_PREFIX):
                if value:
                    counts[name.removeprefix(COUNT_PREFIX)] = value
            elif value is not None and name != "seen":
                options[name] = value
        check_board_change(Board(role_counts=counts, options=options))
        self.instance.role_counts, self.instance.options = counts, options

    def deleted_roles(self) -> list[str]:
        """Those that an open page or an earlier state holds. They must not drop out unsaid."""
        posted = [name for name, count in self.data.items() if count not in ("", "0")]
        return [
            name.removeprefix(COUNT_PREFIX)
            for name in (*posted, *self.initial)
            if name.startswith(COUNT_PREFIX) and name not in self.fields
        ]


@admin.register(Board)
class BoardAdmin(VersionedAdmin):
    list_display_links = ["name_zh", "name_en"]
    list_display = ["name_zh", "name_en", "id", "seats", "cards"]
    search_fields = ["id", "name_zh", "name_en"]
    change_form_before_template = "admin/rules/board/above_form.html"

    @admin.display(description=_("cards on the board"))
    def cards(self, board: Board) -> str:
        return word(composition(board, role_cards(playable_configs())))

    @admin.display(description="")
    def balance(self, board: Board) -> str:
        url = reverse("admin:rules_balancerun_add", query={"board": board.id})
        return format_html('<a class="button" href="{}">{}</a>', url, _("Test its balance"))

    def get_list_display(self, request: HttpRequest) -> list[str]:
        may_run = request.user.has_perm("rules.add_balancerun")
        return [*self.list_display, "balance"] if may_run else self.list_display

    def get_readonly_fields(self, request: HttpRequest, obj: Board | None = None) -> list[str]:
        return ["id", "cards"] if obj else []

    def get_form(self, request: HttpRequest, obj: Board | None = None, **kwargs: Any) -> Any:
        configs = playable_configs()
        roles, options = role_cards(configs), override_fields(option_defaults(configs))
        for alias, role_ids in roles_by_option(roles).items():
            options[alias].widget.attrs["data-roles"] = " ".join(role_ids)
        form = type("BoardForm", (BoardForm,), _count_fields(roles) | options)
        return super().get_form(request, obj, form=form, **kwargs)

    def get_fieldsets(self, request: HttpRequest, obj: Board | None = None) -> Any:
        about = ["id", ("name_zh", "name_en")]
        if obj and not self.has_change_permission(request, obj):
            return [(None, {"fields": [*about, "cards"]})]
        options = [
            (group, _folded_unless_set(aliases, obj.options if obj else {}))
            for group, aliases in aliases_by_group().items()
        ]
        return [(None, {"fields": about}), *_teams(role_cards(playable_configs())), *options]


def _count_fields(roles: RoleCards) -> dict[str, Any]:
    # The page's script puts the sum in place of the #.
    attrs = {"placeholder": "0", "data-tally": gettext("Seats: # (6 to 20)")}
    return {
        COUNT_PREFIX + role_id: forms.IntegerField(
            label=word(card.name),
            min_value=0,
            max_value=MAX_SEATS,
            required=False,
            widget=UnfoldAdminIntegerFieldWidget(
                attrs | {"data-role": role_id, "title": word(card.rules)}
            ),
        )
        for role_id, card in roles.items()
    }


def _teams(roles: RoleCards) -> list[Any]:
    # The plain wolf and villager are on nearly every board, so they come first.
    ordered = in_public_order(list(roles), roles)
    ordered.sort(key=lambda role_id: role_id not in ("werewolf", "villager"))
    rows = {
        label: tuple(COUNT_PREFIX + role_id for role_id in ordered if roles[role_id].team == team)
        for team, label in ((team, word(label)) for team, label in TEAM_LABELS.items())
    }
    return [
        (label, {"fields": [row], "classes": ["ww-counts"]}) for label, row in rows.items() if row
    ]


def _folded_unless_set(aliases: Sequence[str], overrides: Mapping[str, object]) -> dict[str, Any]:
    is_set = any(alias in overrides for alias in aliases)
    return {"fields": aliases, "classes": ["ww-options", *([] if is_set else ["collapse"])]}
