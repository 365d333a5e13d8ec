"""The form in which an editor writes a scenario, and what its pickers offer."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.admin.audits.forms import fingerprint
from rules.admin.row_inputs import OptionRows, RowsField, RowsInput
from rules.admin.versions import UpToDateForm
from rules.content import playable_configs, role_cards
from rules.engines.werewolf.content import MAX_SEATS, MIN_SEATS, in_public_order
from rules.engines.werewolf.roles import piper
from rules.engines.werewolf.scenario.sentences import OTHER_ACTORS
from rules.engines.werewolf.scenario.steps import KINDS, MOST_STEPS, SENT
from rules.engines.werewolf.scenario.vocabulary import Vocabulary
from rules.models.scenarios import Scenario
from rules.wording import to_json, word
from rules.workbench.options_in_words import catalogue
from rules.workbench.scenarios import check_scenario, seat_names

# Kept for programs that import it: a list now brings its own label.
LIST_NAMES = {key: _(label.msgid) for key, label in piper.LISTS.items()}


class SeatRows(RowsInput):
    template_name = "admin/rules/scenario/seat_rows.html"

    def menus(self) -> object:
        cards = role_cards(playable_configs())
        roles = {role_id: cards[role_id].name for role_id in in_public_order(list(cards), cards)}
        labels = list(seat_names().values())
        return {
            "roles": to_json(list(roles.items())),
            "labels": labels,
            "least": MIN_SEATS,
            "most": MAX_SEATS,
        }


class StepRows(RowsInput):
    template_name = "admin/rules/scenario/step_rows.html"

    def menus(self) -> object:
        kinds = {name: {**to_json(kind), "blanks": kind.blanks} for name, kind in KINDS.items()}
        return {
            "kinds": kinds,
            "actors": to_json(OTHER_ACTORS),
            "sent": to_json(SENT),
            "options": catalogue(),
            "most": MOST_STEPS,
        }


class PlayForm(forms.Form):
    """The parts that are played. The page runs them at each change, before any is saved."""

    seats = RowsField(SeatRows, list, label=_("Who sits where"))
    options = RowsField(OptionRows, dict, label=_("Options changed from their defaults"))
    steps = RowsField(StepRows, list, label=_("Moves and expectations"))


class ScenarioForm(UpToDateForm[Scenario], PlayForm):
    def stored_fingerprint(self, *, lock: bool) -> str:
        rows = Scenario.objects.filter(pk=self.instance.pk)
        stored = (rows.select_for_update() if lock else rows).first()
        return fingerprint(stored) if stored else ""

    def take_and_check(self) -> None:
        check_scenario(Scenario(**{k: v for k, v in self.cleaned_data.items() if k != "seen"}))


def with_named_lists(vocabulary: Vocabulary) -> Vocabulary:
    """Kept for programs that call it: a vocabulary names its lists itself."""
    return vocabulary


def pickers(seats: list[str], vocabulary: Vocabulary) -> dict[str, Any]:
    """What this table's steps can name, as JSON."""
    cards, names = role_cards(playable_configs()), seat_names()
    offers = {
        action: {"actors": sorted(offer.actors), "targets": offer.targets, "choices": offer.choices}
        for action, offer in vocabulary.offers.items()
    }
    table = {
        seat: f"{names[seat]} {word(cards[role].name)}"
        for seat, role in zip(names, seats, strict=False)
    }
    return {"table": table, "labels": to_json(vocabulary.labels), "offers": to_json(offers, names)}
