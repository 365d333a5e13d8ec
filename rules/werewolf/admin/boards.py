"""Boards in the admin."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminIntegerFieldWidget

from rules.common.providers import CLUB
from rules.common.translation import word
from rules.engines.core.fields import is_storable
from rules.engines.werewolf.cards import TEAM_LABELS, RoleCards
from rules.engines.werewolf.content import MAX_SEATS, in_public_order
from rules.werewolf.admin.base import VersionedAdmin, VersionedForm, free_id
from rules.werewolf.admin.fields import aliases_by_group, override_fields, roles_by_option
from rules.werewolf.models import Board
from rules.werewolf.provider import (
    check_board_change,
    composition,
    option_defaults,
    playable_configs,
    role_cards,
    style_of,
)

COUNT_PREFIX = "count_"


class BoardForm(VersionedForm[Board]):
    """The admin adds a count for each role and a field for each option."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial.update(_cards_and_options(self.instance))
        if "id" in self.fields:
            self.fields["id"].required = False
            self.fields["id"].help_text = _(
                "What API clients call the board. Leave it empty to have one made."
            )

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
        if self.cleaned_data.get("id") == "":
            self.cleaned_data["id"] = free_id(Board, self.cleaned_data["name_en"], "board", "-")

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

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        copied = _board_to_copy(request)
        return _cards_and_options(copied) if copied else {}

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> Any:
        club_boards = [board for board in Board.objects.all() if style_of(board) == CLUB]
        starts = {"copied": _board_to_copy(request), "club_boards": club_boards}
        return super().add_view(request, form_url, starts | (extra_context or {}))

    def response_post_save_add(self, request: HttpRequest, obj: Board) -> Any:
        """A host who came from choosing what to play goes back there, to the new board's size."""
        back = request.GET.get("next", "")
        if url_has_allowed_host_and_scheme(back, allowed_hosts=None):
            return HttpResponseRedirect(f"{back.partition('?')[0]}?seats={obj.seats}")
        return super().response_post_save_add(request, obj)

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
        about = [("name_zh", "name_en"), "id"]
        if obj and not self.has_change_permission(request, obj):
            return [(None, {"fields": [*about, "cards"]})]
        shown = obj or _board_to_copy(request)
        options = [
            (group, _folded_unless_set(aliases, shown.options if shown else {}))
            for group, aliases in aliases_by_group().items()
        ]
        naming = {"fields": about, "description": _("One name is enough, in either language.")}
        return [(None, naming), *_teams(role_cards(playable_configs())), *options]


def _board_to_copy(request: HttpRequest) -> Board | None:
    board_id = request.GET.get("copy", "")
    return Board.objects.filter(id=board_id).first() if board_id and is_storable(board_id) else None


def _cards_and_options(board: Board) -> dict[str, Any]:
    """As the form's values."""
    return {**board.options, **{COUNT_PREFIX + role: n for role, n in board.role_counts.items()}}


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
    # The cards that the site's boards hold most of come first: the seer, say, before the dancer.
    held: Counter[str] = Counter()
    for counts in Board.objects.values_list("role_counts", flat=True):
        held.update(counts)
    ordered = in_public_order(list(roles), roles)
    ordered.sort(key=lambda role_id: -held[role_id])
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
