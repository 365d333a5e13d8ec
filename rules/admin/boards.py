"""Boards in the admin."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin
from unfold.widgets import UnfoldAdminIntegerFieldWidget

from rules.admin.option_inputs import aliases_by_group, override_fields
from rules.content import cards_of, composition, option_defaults, playable_configs, role_cards
from rules.engines.core.text import Refused
from rules.engines.werewolf.content import MAX_SEATS, check_board, in_public_order
from rules.models import Board
from rules.wording import word

COUNT_PREFIX = "count_"


class BoardForm(forms.ModelForm[Board]):
    """The admin adds a count for each role and a field for each option."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial |= self.instance.options
        self.initial |= {COUNT_PREFIX + role: n for role, n in self.instance.role_counts.items()}

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        counts, options = {}, {}
        for name in self.declared_fields:
            value = self.cleaned_data[name]
            if name.startswith(COUNT_PREFIX):
                if value:
                    counts[name.removeprefix(COUNT_PREFIX)] = value
            elif value is not None:
                options[name] = value
        try:
            check_board(cards_of(counts), role_cards(playable_configs()))
        except Refused as refusal:
            raise forms.ValidationError(word(refusal.text)) from None
        self.instance.role_counts, self.instance.options = counts, options


@admin.register(Board)
class BoardAdmin(ModelAdmin):  # type: ignore[misc]
    list_display = ["name_zh", "id", "seats", "cards"]
    search_fields = ["id", "name_zh", "name_en"]
    warn_unsaved_form = True

    @admin.display(description=_("cards on the board"))
    def cards(self, board: Board) -> str:
        return word(composition(board, role_cards(playable_configs())))

    def get_readonly_fields(self, request: HttpRequest, obj: Board | None = None) -> list[str]:
        return ["id", "cards"] if obj else []

    def get_form(self, request: HttpRequest, obj: Board | None = None, **kwargs: Any) -> Any:
        fields = _count_fields() | override_fields(option_defaults(playable_configs()))
        return super().get_form(
            request, obj, form=type("BoardForm", (BoardForm,), fields), **kwargs
        )

    def get_fieldsets(self, request: HttpRequest, obj: Board | None = None) -> Any:
        about = ["id", ("name_zh", "name_en")]
        if obj and not self.has_change_permission(request, obj):
            return [(None, {"fields": [*about, "cards"]})]
        note = _("One card a seat: 6 to 20 in all, with fewer wolves than the village.")
        counts = {"fields": _in_pairs(list(_count_fields())), "description": note}
        options = [
            (group, _folded_unless_set(aliases, obj.options if obj else {}))
            for group, aliases in aliases_by_group().items()
        ]
        return [(None, {"fields": about}), (_("Cards of each role"), counts), *options]


def _count_fields() -> dict[str, Any]:
    roles = role_cards(playable_configs())
    return {
        COUNT_PREFIX + role_id: forms.IntegerField(
            label=word(roles[role_id].name),
            min_value=0,
            max_value=MAX_SEATS,
            required=False,
            widget=UnfoldAdminIntegerFieldWidget(attrs={"placeholder": "0"}),
        )
        for role_id in in_public_order(list(roles), roles)
    }


def _folded_unless_set(aliases: Sequence[str], overrides: Mapping[str, object]) -> dict[str, Any]:
    is_set = any(alias in overrides for alias in aliases)
    return {"fields": _in_pairs(aliases), "classes": [] if is_set else ["collapse"]}


def _in_pairs(names: Sequence[str]) -> list[tuple[str, ...]]:
    return [tuple(names[start : start + 2]) for start in range(0, len(names), 2)]
