"""The forms of a built-in role, and of one that is composed from abilities."""

from copy import copy
from dataclasses import asdict
from itertools import groupby
from typing import Any

from django import forms
from django.utils.html import escape
from django.utils.translation import gettext as _
from unfold.widgets import (
    UnfoldAdminIntegerFieldWidget,
    UnfoldAdminSelectWidget,
    UnfoldBooleanSwitchWidget,
)

from rules.common.errors import FileFinding
from rules.common.translation import word
from rules.engines.core.wording import Refused
from rules.engines.werewolf.cards import ABILITY_KINDS, Ability
from rules.engines.werewolf.roles import ROLES
from rules.werewolf.admin.base import VersionedForm, free_id
from rules.werewolf.documents.checks import differences
from rules.werewolf.documents.reading import read_role_document
from rules.werewolf.models import RoleConfig
from rules.werewolf.provider import (
    MAX_USES,
    RESERVED_IDS,
    check_new_role_id,
    check_role_change,
    option_defaults,
    playable_configs,
    role_cards,
)
from rules.werewolf.suggested_rules import suggested_priority


class RoleForm(VersionedForm[RoleConfig]):
    """The admin adds a field for each option whose default the role holds."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial |= self.instance.option_defaults

    def take_and_check(self) -> None:
        options = [name for name in self.declared_fields if name != "seen"]
        self.instance.option_defaults = {name: self.cleaned_data[name] for name in options}
        check_role_change(self.changed_config())

    def differences(self) -> list[FileFinding]:
        """Where the role's document says otherwise, for the top of the page."""
        config = self.instance.stored()
        if not (config and config.document and config.is_playable):
            return []
        document = read_role_document(config.document.encode())
        found = differences(document, config, option_defaults(playable_configs()))
        return [finding for finding in found if finding.severity == "warning"]

    def changed_config(self) -> RoleConfig:
        """Django fills the instance's columns only after `clean`."""
        config = copy(self.instance)
        for name, value in self.cleaned_data.items():
            if name not in self.declared_fields:
                setattr(config, name, value)
        return config


class ComposedRoleForm(RoleForm):
    """The admin adds `ability_fields`."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for held in self.instance.abilities or ():
            kind = held["kind"]
            self.initial[f"can_{kind}"] = True
            self.initial[f"targets_{kind}"] = held["targets"]
            self.initial[f"uses_{kind}"] = held["uses"]
        if "night_priority" in self.fields:
            self.explain_fields()

    def explain_fields(self) -> None:
        if "id" in self.fields:
            self.fields["id"].required = False
            self.fields["id"].help_text = _(
                "What files and API clients call the role. Leave it empty to have one made."
            )
        seen_as: Any = self.fields["seen_as"]
        seen_as.choices = [("", _("Its own team")), *list(seen_as.choices)[1:]]
        self.fields["night_priority"].help_text = _(
            "Lower numbers are woken first. Leave it empty to have one chosen. "
            "The order now: %(order)s"
        ) % {"order": _night_order()}
        if self.instance.abilities is not None:
            blank = copy(self.instance)
            blank.rules_zh = blank.rules_en = ""
            suggested = role_cards([blank])[blank.id].rules
            self.fields["rules_zh"].widget.attrs["placeholder"] = suggested.zh
            self.fields["rules_en"].widget.attrs["placeholder"] = suggested.en

    def clean_id(self) -> str:
        role_id: str = self.cleaned_data["id"].lower()
        try:
            if role_id:
                check_new_role_id(role_id)
        except Refused as refusal:
            raise forms.ValidationError(word(refusal.text)) from None
        return role_id

    def take_and_check(self) -> None:
        data = self.cleaned_data
        if data.get("id") == "":
            data["id"] = free_id(RoleConfig, data["name_en"], "role", "_", {*ROLES, *RESERVED_IDS})
        abilities = [self.ability(kind) for kind in ABILITY_KINDS if data[f"can_{kind}"]]
        # A role that is only a document stays so until it is given something to do.
        if abilities or data.get("without_abilities", True):
            self.instance.abilities = [asdict(ability) for ability in abilities]
            usual = suggested_priority(abilities)
            data["night_priority"] = usual and (data["night_priority"] or usual)
        check_role_change(self.changed_config())

    def ability(self, kind: str) -> Ability:
        targets = self.cleaned_data.get(f"targets_{kind}") or ABILITY_KINDS[kind].targets[0]
        return Ability(kind, targets, self.cleaned_data.get(f"uses_{kind}"))


def ability_fields() -> dict[str, dict[str, forms.Field]]:
    """By kind: a switch, then the numbers that the kind lets an editor choose."""
    rows: dict[str, dict[str, forms.Field]] = {}
    for key, kind in ABILITY_KINDS.items():
        row = rows[key] = {f"can_{key}": switch(word(kind.label))}
        shown_with = {"data-shown-with": f"can_{key}"}
        if len(kind.targets) > 1:
            row[f"targets_{key}"] = forms.TypedChoiceField(
                label=_("Targets each time"),
                choices=[(number, str(number)) for number in kind.targets],
                coerce=int,
                required=False,
                widget=UnfoldAdminSelectWidget(shown_with),
            )
        if kind.counts_uses:
            row[f"uses_{key}"] = forms.IntegerField(
                label=_("Uses in a game"),
                min_value=1,
                max_value=MAX_USES,
                required=False,
                widget=UnfoldAdminIntegerFieldWidget(shown_with | {"placeholder": _("No limit")}),
            )
    return rows


def switch(label: str) -> forms.Field:
    return forms.BooleanField(label=label, required=False, widget=UnfoldBooleanSwitchWidget)


def _night_order() -> str:
    woken = [config for config in playable_configs() if config.night_priority]
    steps = groupby(woken, lambda config: config.night_priority)
    order = " → ".join(f"{step} {' / '.join(map(str, configs))}" for step, configs in steps)
    # The admin prints a help text as HTML.
    return escape(order)
