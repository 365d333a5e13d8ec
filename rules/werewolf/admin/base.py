"""What the admins of roles, boards and scenarios share: history, and refusing an outdated form."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count
from typing import Any, TypeVar

from django import forms
from django.db.models import Model
from django.http import HttpRequest
from django.utils.functional import cached_property
from django.utils.text import Truncator, capfirst, slugify
from django.utils.translation import gettext_lazy as _
from simple_history.template_utils import HistoricalRecordContextHelper

from rules.common.admin import HistoryAdmin
from rules.common.forms import UpToDateForm
from rules.common.translation import word
from rules.engines.core.wording import Refused
from rules.engines.werewolf.cards import ABILITY_KINDS, TEAM_LABELS
from rules.werewolf.admin.fields import option_label, value_label
from rules.werewolf.documents.checks import defaults_in_play
from rules.werewolf.models import RoleConfig, Scenario, Versioned


class WordedChanges(HistoricalRecordContextHelper):  # type: ignore[misc]
    def context_for_delta_changes(self, delta: Any) -> list[dict[str, object]]:
        # The library's own list leaves out the columns that are no form field.
        before, after = (
            {field.name: field.value_from_object(record) for field in record.tracked_fields}
            for record in (delta.old_record, delta.new_record)
        )
        return [
            {"field": capfirst(label), "old": _short(old), "new": _short(new)}
            for name in _changed(before, after)
            for label, old, new in self.rows(name, before[name], after[name])
        ]

    def rows(self, field: str, old: Any, new: Any) -> Iterator[tuple[str, object, object]]:
        label = self.model._meta.get_field(field).verbose_name
        if field == "role_counts":
            for role_id in _changed(old, new):
                yield self.names.get(role_id, role_id), old.get(role_id, 0), new.get(role_id, 0)
        elif field in ("options", "option_defaults"):
            if field == "option_defaults":
                old, new = defaults_in_play(old), defaults_in_play(new)
            for alias in _changed(old, new):
                values = (value_label(alias, side.get(alias)) for side in (old, new))
                yield option_label(alias), next(values), next(values)
        elif field == "role":
            yield label, self.names.get(old, old), self.names.get(new, new)
        elif field == "seats" and self.model is Scenario:
            was, now = (" · ".join(self.names.get(r, r) for r in side) for side in (old, new))
            yield label, was, now
        elif field == "steps":
            added, removed = sum(s not in old for s in new), sum(s not in new for s in old)
            counts = {"added": added, "removed": removed}
            yield label, "", _("Steps added: %(added)s. Steps removed: %(removed)s.") % counts
        elif field == "abilities":
            yield label, _abilities(old), _abilities(new)
        elif field in ("team", "seen_as"):
            yield label, word(TEAM_LABELS.get(old, "")), word(TEAM_LABELS.get(new, ""))
        elif field == "document":
            before, after = set(old.splitlines()), set(new.splitlines())
            counts = {"added": len(after - before), "removed": len(before - after)}
            yield label, "", _("Lines added: %(added)s. Lines removed: %(removed)s.") % counts
        else:
            yield label, old, new

    @cached_property
    def names(self) -> dict[str, str]:
        return {role.id: str(role) for role in RoleConfig.objects.only("name_zh", "name_en")}


def _changed(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    return [key for key in {**old, **new} if old.get(key) != new.get(key)]


def _abilities(abilities: list[dict[str, Any]] | None) -> str:
    return "; ".join(
        _("%(ability)s (targets: %(targets)s, uses: %(uses)s)")
        % {
            "ability": word(ABILITY_KINDS[each["kind"]].label),
            "targets": each["targets"],
            "uses": each["uses"] or "∞",
        }
        for each in abilities or ()
    )


def _short(value: object) -> str:
    return "—" if value is None else Truncator(str(value)).chars(60)


M = TypeVar("M", bound=Model)
V = TypeVar("V", bound=Versioned)


class CheckedForm(UpToDateForm[M]):
    """Also refuses what the engine cannot play."""

    def clean(self) -> None:
        super().clean()
        if not self.errors:
            try:
                self.take_and_check()
            except Refused as refusal:
                raise forms.ValidationError(word(refusal.text)) from None

    def take_and_check(self) -> None:
        """Put on the instance what is not a column of the form. Raises Refused."""
        raise NotImplementedError


class VersionedForm(CheckedForm[V]):
    def stored_fingerprint(self, *, lock: bool) -> str:
        stored = self.instance.stored(lock=lock)
        return stored.fingerprint if stored else ""


def free_id(
    model: type[Versioned], english_name: str, kind: str, joiner: str, reserved: Iterable[str] = ()
) -> str:
    """An id made from the English name, or else from `kind` and a number.

    It is never that of a deleted row, whose history and results the new row would inherit.
    """
    stem = joiner.join(re.findall(r"[a-z0-9]+", slugify(english_name)[:30]))
    managers: list[Any] = [model._default_manager, model.history]
    stored = (rows.values_list("id", flat=True) for rows in managers)
    taken = {"", *reserved, *chain(*stored)}
    numbered = (f"{stem or kind}{joiner}{number}" for number in count(2 if stem else 1))
    return next(each for each in chain([stem], numbered) if each not in taken)


class VersionedAdmin(HistoryAdmin):
    """Reverting posts the ordinary form, filled from the earlier state, so it is checked alike."""

    class Media:
        css = {"all": ["rules/werewolf-admin.css"]}
        js = ["rules/werewolf-admin.js"]

    def get_historical_record_context_helper(self, request: HttpRequest, record: Any) -> Any:
        return WordedChanges(self.model, record)
