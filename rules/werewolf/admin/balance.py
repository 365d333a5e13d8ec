"""Balance runs in the admin."""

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
from rules.werewolf.balance import chart, runs
from rules.werewolf.models import BalanceRun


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
            "results": dict(zip(chart.LETTERS, results, strict=False)),
            "win_rows": chart.win_rows(results),
            "length_rows": chart.length_rows(results),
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
