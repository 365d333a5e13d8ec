"""Scenarios in the admin: the form, what its pickers offer, and running them."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from rules.common.forms import fingerprint
from rules.common.translation import to_json, word
from rules.engines.core.fields import is_storable
from rules.engines.core.wording import Refused
from rules.engines.werewolf.content import MAX_SEATS, MIN_SEATS, in_public_order
from rules.engines.werewolf.scenario.sentences import OTHER_ACTORS
from rules.engines.werewolf.scenario.steps import KINDS, MOST_STEPS, SENT
from rules.engines.werewolf.scenario.vocabulary import Vocabulary
from rules.werewolf import scenarios
from rules.werewolf.admin.base import CheckedForm, VersionedAdmin
from rules.werewolf.admin.fields import OptionRows, RowsField, RowsInput
from rules.werewolf.models import RoleConfig, Scenario
from rules.werewolf.option_labels import catalogue
from rules.werewolf.provider import playable_configs, role_cards
from rules.werewolf.scenarios import check_scenario, seat_names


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


class ScenarioForm(CheckedForm[Scenario], PlayForm):
    def stored_fingerprint(self, *, lock: bool) -> str:
        rows = Scenario.objects.filter(pk=self.instance.pk)
        stored = (rows.select_for_update() if lock else rows).first()
        return fingerprint(stored) if stored else ""

    def take_and_check(self) -> None:
        check_scenario(Scenario(**{k: v for k, v in self.cleaned_data.items() if k != "seen"}))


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


FIRST_TABLE = 8


class RoleFilter(admin.SimpleListFilter):
    title = _("filed under")
    parameter_name = "role"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(role.id, str(role)) for role in RoleConfig.objects.all()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Scenario]) -> QuerySet[Scenario]:
        return scenarios.filed_under(queryset, self.value())


@admin.register(Scenario)
class ScenarioAdmin(VersionedAdmin):
    form = ScenarioForm
    list_display = ["title", "role", "step_count"]
    list_filter = [RoleFilter]
    list_select_related = ["role"]
    search_fields = ["title_zh", "title_en"]
    actions = ["run_chosen"]
    save_as = True
    list_before_template = "admin/rules/scenario/run_all.html"
    change_form_before_template = "admin/rules/scenario/above_form.html"
    change_form_after_template = "admin/rules/scenario/report_panel.html"

    class Media:
        css = {"all": ["rules/scenarios.css"]}

    @admin.display(description=_("Werewolf scenario"), ordering="number")
    def title(self, scenario: Scenario) -> str:
        return str(scenario)

    @admin.display(description=_("number of steps"))
    def step_count(self, scenario: Scenario) -> int:
        return len(scenario.steps)

    def get_fields(self, request: HttpRequest, obj: Scenario | None = None) -> list[Any]:
        about: list[Any] = [("role", "number"), ("title_zh", "title_en")]
        # The report tells a reader the same in words.
        reading = obj and not self.has_change_permission(request, obj)
        return about if reading else [*about, *PlayForm.base_fields]

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field = super().formfield_for_dbfield(db_field, request, **kwargs)
        if db_field.name == "role":
            # Without the buttons that add, change and delete a role.
            field.widget = field.widget.widget
        return field

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        # An empty list's own Add button does not carry the list's filter.
        came_from = request.headers.get("Referer", "").partition("?")[2]
        listed = QueryDict(request.GET.get("_changelist_filters", came_from))
        role = request.GET.get("role") or listed.get("role")
        playable = [config.id for config in playable_configs()]
        seats = [each for each in dict.fromkeys([role, "werewolf"]) if each in playable]
        return {"role": role, "seats": seats + ["villager"] * (FIRST_TABLE - len(seats))}

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        if context["original"] and not self.has_change_permission(request, context["original"]):
            context["report"] = scenarios.run(context["original"], _words_for(context["original"]))
        return super().render_change_form(request, context, *args, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        staff_only = self.admin_site.admin_view
        return [
            path("try/", staff_only(require_POST(self.try_view)), name="rules_scenario_try"),
            path("run/", staff_only(self.run_all_view), name="rules_scenario_run_all"),
            *super().get_urls(),
        ]

    def try_view(self, request: HttpRequest) -> HttpResponse:
        """Runs the form as it stands, and stores nothing."""
        if not (self.has_view_permission(request) or self.has_add_permission(request)):
            raise PermissionDenied
        form = PlayForm(request.POST)
        if not form.is_valid():
            raise BadRequest("The rows are not JSON of the right shape.")
        draft = Scenario(**form.cleaned_data)
        vocabulary = _words_for(draft)
        report = scenarios.run(draft, vocabulary)
        return JsonResponse(
            {
                "pickers": vocabulary and pickers(draft.seats, vocabulary),
                "steps": report["steps"],
                "html": render_to_string("admin/rules/scenario/report.html", {"report": report}),
            }
        )

    def run_all_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        chosen = scenarios.filed_under(self.get_queryset(request), request.GET.get("role"))
        return self.run_chosen(request, chosen)

    @admin.action(description=_("Run the selected scenarios"), permissions=["view"])
    def run_chosen(self, request: HttpRequest, queryset: QuerySet[Scenario]) -> HttpResponse:
        try:
            verdicts = scenarios.run_all(queryset)
        except Refused as refusal:
            self.message_user(request, word(refusal.text), messages.ERROR)
            return redirect("admin:rules_scenario_changelist")
        context = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": _("Results of the scenarios"),
            "role": _role_asked_for(request),
            "verdicts": sorted(verdicts, key=lambda verdict: verdict["passed"]),
            "passed": sum(verdict["passed"] for verdict in verdicts),
        }
        return TemplateResponse(request, "admin/rules/scenario/verdicts.html", context)


def _role_asked_for(request: HttpRequest) -> RoleConfig | None:
    role_id = request.GET.get("role", "")
    return RoleConfig.objects.filter(id=role_id).first() if is_storable(role_id) else None


def _words_for(scenario: Scenario) -> Vocabulary | None:
    try:
        return scenarios.vocabulary_for(scenario.seats, scenario.options)
    except Refused:
        # The report gives the reason.
        return None
