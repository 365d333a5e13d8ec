"""A change to a role config, a board or a scenario, in an editor's words and not as JSON."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.functional import cached_property
from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from simple_history.template_utils import HistoricalRecordContextHelper

from rules.admin.option_inputs import option_label, value_label
from rules.engines.werewolf.ability import ABILITY_KINDS
from rules.engines.werewolf.teams import TEAM_LABELS
from rules.models import RoleConfig
from rules.models.scenarios import Scenario
from rules.role_documents.differences import defaults_in_play
from rules.wording import word

# django-simple-history's and django-unfold's own, for which they ship no Chinese.
LIBRARY_STRINGS = (
    gettext_noop(
        "Choose a date from the list below to revert to a previous version of this object"
    ),
    gettext_noop("Press the 'Revert' button below to revert to this version of the object."),
    gettext_noop("Filters"),
)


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
