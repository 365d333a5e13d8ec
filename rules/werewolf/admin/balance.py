"""Balance runs in the admin. A chart's lengths are percentages, so that it fits any width."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST
from unfold.admin import ModelAdmin

from rules.common.translation import word
from rules.engines.core.wording import Refused
from rules.werewolf.admin.fields import OptionRows, RowsField
from rules.werewolf.balance import runs
from rules.werewolf.models import BalanceRun

LETTERS = "AB"
# Longer games share the last bar.
MOST_DAYS = 12

Figures = Mapping[str, Any]


class BalanceRunForm(forms.ModelForm[BalanceRun]):
    options = RowsField(OptionRows, dict, label=_("Options changed from the board's"))
    other_options = RowsField(OptionRows, dict, label=_("Options changed from the board's"))

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        self.prepared = BalanceRun(**self.cleaned_data)
        try:
            runs.prepare(self.prepared)
        except Refused as refusal:
            raise forms.ValidationError(word(refusal.text)) from None

    def save(self, commit: bool = True) -> BalanceRun:
        self.instance = self.prepared
        return super().save(commit)


@admin.register(BalanceRun)
class BalanceRunAdmin(ModelAdmin):  # type: ignore[misc]
    form = BalanceRunForm
    add_form_template = "admin/rules/balancerun/add.html"
    list_display = ["__str__", "players", "games", "status", "created_at"]
    list_filter = ["board"]
    fieldsets = [
        (None, {"fields": ["board", "options", ("games", "players"), "seed"]}),
        (
            _("Compare with (optional)"),
            {
                "fields": ["other_board", "other_options"],
                "description": _(
                    "Choose another board, or change options to compare rules on the same one."
                ),
            },
        ),
    ]

    def has_change_permission(self, request: HttpRequest, obj: BalanceRun | None = None) -> bool:
        """A run is a record of what was played."""
        return False

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field = super().formfield_for_dbfield(db_field, request, **kwargs)
        if db_field.is_relation:
            # Without the buttons that add, change and delete a board.
            field.widget = field.widget.widget
        return field

    def save_model(self, request: HttpRequest, obj: BalanceRun, form: Any, change: bool) -> None:
        runs.start(obj)

    def response_add(self, request: HttpRequest, obj: BalanceRun, *args: Any) -> HttpResponse:
        return redirect("admin:rules_balancerun_change", obj.pk)

    def get_urls(self) -> list[URLPattern]:
        cancel = self.admin_site.admin_view(require_POST(self.cancel_view))
        return [
            path("<int:run_id>/cancel/", cancel, name="rules_balancerun_cancel"),
            *super().get_urls(),
        ]

    def change_view(self, request: HttpRequest, object_id: str, **kwargs: Any) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        run = self.get_object(request, object_id)
        if run is None:
            missing: HttpResponse = super().change_view(request, object_id, **kwargs)
            return missing
        results = runs.results(run)
        context = {
            "run": run,
            "failure": runs.failure_in_words(run),
            "results": dict(zip(LETTERS, results, strict=False)),
            "win_rows": win_rows(results),
            "length_rows": length_rows(results),
        }
        if "figures" in request.GET:
            return TemplateResponse(request, "admin/rules/balancerun/figures.html", context)
        context |= self.admin_site.each_context(request)
        context |= {"opts": self.opts, "original": run, "title": str(run)}
        return TemplateResponse(request, "admin/rules/balancerun/run.html", context)

    def cancel_view(self, request: HttpRequest, run_id: int) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        runs.cancel(get_object_or_404(BalanceRun, pk=run_id))
        return redirect("admin:rules_balancerun_change", run_id)


def win_rows(results: Sequence[Figures]) -> list[dict[str, Any]]:
    """For each side, a bar for each setup that has it."""
    rows: dict[str, dict[str, Any]] = {}
    spans: dict[str, list[tuple[float, float]]] = {}
    for letter, figures in zip(LETTERS, results, strict=False):
        for side in figures["sides"]:
            row = rows.setdefault(side["id"], {"name": side["name"], "bars": []})
            shares = {key: _percent(side[key]) for key in ("rate", "low", "high")}
            row["bars"].append({"letter": letter, "wins": side["wins"], **shares})
            spans.setdefault(side["id"], []).append((side["low"], side["high"]))
    for side_id, row in rows.items():
        lows, highs = zip(*spans[side_id], strict=True)
        row["apart"] = max(lows) > min(highs)
    return list(rows.values())


def length_rows(results: Sequence[Figures]) -> list[dict[str, Any]]:
    """For each day on which games ended, the share of each setup's games."""
    ended = [[(min(int(d), MOST_DAYS), n) for d, n in each["days"].items()] for each in results]
    days = [day for counts in ended for day, _count in counts]
    rows = []
    for day in range(min(days, default=1), max(days, default=0) + 1):
        bars = [
            {
                "letter": letter,
                "rate": _percent(sum(n for d, n in counts if d == day) / each["games"]),
            }
            for letter, counts, each in zip(LETTERS, ended, results, strict=False)
            if each["games"]
        ]
        rows.append({"day": day, "or_more": day == MOST_DAYS, "bars": bars})
    return rows


def _percent(share: float) -> str:
    return f"{share:.1%}"
