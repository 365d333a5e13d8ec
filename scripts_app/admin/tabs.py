"""The tabs of a script's page."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from scripts_app.format.schema import SCRIPT

# Each tab's id, its label, and the top-level keys of the format that it edits.
TABS = (
    ("basics", _("Basics"), ("meta",)),
    ("scene", _("Scene"), ("scene", "world_facts")),
    ("roles", pgettext_lazy("script tab", "Roles"), ("roles", "liberty_to_slip", "style")),
    ("truth", _("Truth"), ("truth", "emotional")),
    ("clues", _("Clues"), ("clues",)),
    ("hosting", pgettext_lazy("script tab", "Hosting"), ("phases", "briefing", "audit")),
    ("reveal", pgettext_lazy("script tab", "Reveal"), ("reveal",)),
)


@dataclass(frozen=True)
class Tab:
    id: str
    label: StrOrPromise
    fieldset: Any
    inlines: list[Any]
    # Whether its main content is a list, which then goes above the fields.
    lists_first: bool
    has_errors: bool


def _under(keys: Iterable[str], column: str) -> bool:
    return any(column == key or column.startswith(f"{key}_") for key in keys)


FIELDSETS = [
    (None, {"fields": [name for key in keys for name in SCRIPT.fields() if _under([key], name)]})
    for _id, _label, keys in TABS
]


def tabs_of(adminform: Any, inlines: list[Any]) -> list[Tab]:
    tabs = []
    for (tab_id, label, keys), fieldset in zip(TABS, adminform, strict=True):
        own = [inline for inline in inlines if _under(keys, inline.formset.prefix)]
        own.sort(
            key=lambda inline: [_under([key], inline.formset.prefix) for key in keys].index(True)
        )
        has_errors = any(_under(keys, name) for name in adminform.form.errors) or any(
            inline.formset.total_error_count() for inline in own
        )
        lists_first = bool(own) and own[0].formset.prefix == keys[0]
        tabs.append(Tab(tab_id, label, fieldset, own, lists_first, has_errors))
    return tabs
