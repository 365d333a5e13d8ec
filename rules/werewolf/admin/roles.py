"""Role configs in the admin."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.utils import quote
from django.db import models, transaction
from django.http import HttpRequest
from django.urls import path, reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminTextareaWidget

from rules.common.translation import word
from rules.engines.werewolf.cards import VILLAGE
from rules.engines.werewolf.content import options_held_by
from rules.engines.werewolf.powers import POWERS
from rules.engines.werewolf.powers.traits import Trait
from rules.werewolf import scenarios
from rules.werewolf.admin import documents
from rules.werewolf.admin.base import VersionedAdmin
from rules.werewolf.admin.fields import value_fields
from rules.werewolf.admin.role_forms import ComposedRoleForm, RoleForm, ability_fields, switch
from rules.werewolf.models import RoleConfig
from rules.werewolf.provider import boards_holding, playable_configs, role_cards

NAMES = ("name_zh", "name_en")


@admin.register(RoleConfig)
class RoleConfigAdmin(VersionedAdmin):
    list_display = ["name_zh", "name_en", "id", "team", "night_priority", "kind", "its_document"]
    list_display_links = NAMES
    list_filter = ["team"]
    search_fields = ["id", *NAMES]
    actions = None
    formfield_overrides = {models.TextField: {"widget": UnfoldAdminTextareaWidget({"rows": 4})}}
    change_form_before_template = "admin/rules/roleconfig/above_form.html"

    @admin.display(description=_("kind of role"))
    def kind(self, config: RoleConfig) -> str:
        if not config.is_playable:
            return format_html('<span class="tag tag-warning">{}</span>', _("Not playable"))
        return gettext("Built in") if config.is_built_in else gettext("Composed")

    @admin.display(description=_("role document"))
    def its_document(self, config: RoleConfig) -> str:
        url = reverse("admin:rules_roleconfig_document", args=[config.id])
        label = _("Read the document") if config.document else _("Not written yet")
        css = "link" if config.document else "faint"
        return format_html('<a class="{}" href="{}">{}</a>', css, url, label)

    def get_urls(self) -> Any:
        pages = {
            "import": ("import/", documents.upload),
            "document": ("<slug:role_id>/document/", documents.read),
            "edit_document": ("<slug:role_id>/document/edit/", documents.edit),
            "export": ("<slug:role_id>/export/", documents.download),
        }
        admin_view, given = self.admin_site.admin_view, {"model_admin": self}
        own = [
            path(route, admin_view(view), given, f"rules_roleconfig_{name}")
            for name, (route, view) in pages.items()
        ]
        return [*own, *super().get_urls()]

    def save_model(self, request: HttpRequest, obj: RoleConfig, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if request.user.has_perm("rules.view_scenario"):
            # After the commit, since on SQLite every table's moves wait for this transaction.
            transaction.on_commit(lambda: _warn_of_failing_scenarios(request, obj))

    def response_post_save_add(self, request: HttpRequest, obj: RoleConfig) -> Any:
        _say_what_comes_next(request, obj)
        return super().response_post_save_add(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: RoleConfig | None = None) -> bool:
        return not (obj and obj.is_built_in) and bool(super().has_delete_permission(request, obj))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        deleted, counts, perms_needed, protected = super().get_deleted_objects(objs, request)
        boards = [
            format_html(
                '<a href="{}">{}</a>',
                reverse("admin:rules_board_change", args=[quote(board.id)]),
                board,
            )
            for config in objs
            for board in boards_holding(config.id)
        ]
        return deleted, counts, perms_needed, [*protected, *boards]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"team": VILLAGE}

    def get_readonly_fields(self, request: HttpRequest, obj: RoleConfig | None = None) -> list[str]:
        return ["id"] if obj else []

    def get_form(self, request: HttpRequest, obj: RoleConfig | None = None, **kwargs: Any) -> Any:
        if obj and obj.is_built_in:
            form = type("RoleForm", (RoleForm,), _option_fields(obj))
        else:
            fields = {k: v for row in _ability_rows(obj) for k, v in row.items()}
            form = type("ComposedRoleForm", (ComposedRoleForm,), fields)
        return super().get_form(request, obj, form=form, **kwargs)

    def get_fieldsets(self, request: HttpRequest, obj: RoleConfig | None = None) -> Any:
        about = ["id", NAMES, "team", "night_priority", "rules_zh", "rules_en"]
        if obj and not self.has_change_permission(request, obj):
            return [(None, {"fields": about})]
        if not (obj and obj.is_built_in):
            return _composing_fieldsets(obj)
        fieldsets: list[Any] = [(None, {"fields": about})]
        if options := list(_option_fields(obj)):
            note = _("A board, or the DM in the lobby, can override these.")
            fieldsets.append((_("Option defaults"), {"fields": options, "description": note}))
        return fieldsets


def _say_what_comes_next(request: HttpRequest, config: RoleConfig) -> None:
    """Shows a new role's card, which may have been worded for it, and the ways to try the role."""
    rules = word(role_cards(playable_configs())[config.id].rules)
    steps = {
        "rules.add_board": (reverse("admin:rules_board_add"), _("Make a board")),
        "rules.add_scenario": (
            reverse("admin:rules_scenario_add", query={"role": config.id}),
            _("Write a scenario"),
        ),
    }
    allowed = (step for permission, step in steps.items() if request.user.has_perm(permission))
    links = format_html_join(" · ", '<a class="underline" href="{}">{}</a>', allowed)
    card = gettext("Its card reads: %(rules)s") % {"rules": rules}
    messages.info(request, format_html("{} {}", card, links))


def _warn_of_failing_scenarios(request: HttpRequest, config: RoleConfig) -> None:
    own = config.scenarios.all()[: scenarios.MOST_AT_ONCE]
    if count := sum(not scenarios.passes(each) for each in own):
        warning = ngettext(
            "%(count)s scenario of this role now fails.",
            "%(count)s scenarios of this role now fail.",
            count,
        )
        url = reverse("admin:rules_scenario_run_all", query={"role": config.id})
        line = '{} <a class="underline" href="{}">{}</a>'
        messages.warning(request, format_html(line, warning % {"count": count}, url, _("See why")))


def _composing_fieldsets(config: RoleConfig | None) -> list[Any]:
    trait_rows = [tuple(row) for kind, row in ability_fields().items() if _is_trait(kind)]
    traits = {"fields": trait_rows, "classes": ["ww-abilities"]}
    abilities = {
        "fields": [tuple(row) for row in _ability_rows(config) if tuple(row) not in trait_rows],
        "description": _(
            "Switch on what the role can do. With nothing on, it only talks and votes."
        ),
        "classes": ["ww-abilities"],
    }
    rules = {
        "fields": ["rules_zh", "rules_en"],
        "description": _("Leave these empty, and the card is worded from the abilities."),
    }
    return [
        (None, {"fields": [NAMES, ("team", "seen_as")]}),
        (_("What the role can do"), abilities),
        (_("Traits and limits"), traits),
        (_("What its card says"), rules),
        (_("Night order and id"), {"fields": ["night_priority", "id"]}),
    ]


def _is_trait(kind: str) -> bool:
    """To an editor, hunting with the pack is a move like any other."""
    return issubclass(POWERS[kind], Trait) and kind != "hunt"


def _ability_rows(config: RoleConfig | None) -> list[dict[str, Any]]:
    rows = list(ability_fields().values())
    if config and not config.is_playable:
        rows.append({"without_abilities": switch(gettext("Playable with no ability"))})
    return rows


def _option_fields(config: RoleConfig) -> dict[str, Any]:
    return value_fields(options_held_by(config.id))
