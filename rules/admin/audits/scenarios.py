"""The form of a chain's scenario."""

from typing import Any

from django.contrib import admin
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from unfold.widgets import UnfoldAdminTextareaWidget

from rules.admin.audits.base import TrackedAdmin
from rules.audits.scenario_text import write_source
from rules.bundled.smashup import bundled_scenarios
from rules.models.audits import ChainScenario

_CODE = UnfoldAdminTextareaWidget(attrs={"rows": 22, "spellcheck": "false", "data-yaml": ""})


@admin.register(ChainScenario)
class ChainScenarioAdmin(TrackedAdmin):
    fields = ["chain", "source"]
    formfield_overrides = {models.TextField: {"widget": _CODE}}
    autocomplete_fields = ["chain"]
    list_display = ["__str__", "kind", "chain"]
    list_select_related = ["chain"]
    list_filter = ["kind", "chain__audit"]
    search_fields = ["title_zh", "title_en", "chain__card_key"]
    ordering = ["chain_id", "position"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["chain"] if obj else []

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        """`?start=ID` fills the form from a bundled scenario."""
        start = request.GET.get("start")
        source = next((write_source(s) for s in bundled_scenarios() if s.id == start), "")
        return {**super().get_changeform_initial_data(request), "source": source}

    def response_post_save_add(self, request: HttpRequest, obj: Any) -> HttpResponse:
        runs = reverse("admin:rules_audit_runs", args=[obj.chain_id])
        return redirect(f"{runs}#scenario-{obj.pk}")

    response_post_save_change = response_post_save_add
