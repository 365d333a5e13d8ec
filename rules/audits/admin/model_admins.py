"""The admin's lists and forms: cards, audits and their parts."""

from typing import Any

from django.contrib import admin
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from unfold.admin import TabularInline
from unfold.views import ChangeList
from unfold.widgets import UnfoldAdminTextareaWidget

from rules.audits.admin import checking, dashboard, editing, history, import_export, page
from rules.audits.admin.base import TrackedAdmin, page_url
from rules.audits.admin.forms import AuditRowForm, FindingForm
from rules.audits.import_export import load_standard_lists, relink_cards
from rules.audits.models import (
    Audit,
    Card,
    CardGame,
    Cell,
    Chain,
    ChainScenario,
    CrossImpactNote,
    Dimension,
    Faction,
    Finding,
    Layer,
)
from rules.audits.overview import standings
from rules.audits.scenario_text import write_source
from rules.audits.summary import PASS_RATE
from rules.smashup.bundled import bundled_scenarios

NAMES = ["engine_id", "name_zh", "name_en"]


@admin.register(CardGame)
class CardGameAdmin(TrackedAdmin):
    fields = list_display = search_fields = NAMES


@admin.register(Faction)
class FactionAdmin(TrackedAdmin):
    fields = list_display = [*NAMES, "game"]
    search_fields = NAMES
    list_filter = ["game"]


@admin.register(Card)
class CardAdmin(TrackedAdmin):
    fields = [*NAMES, "game", "faction", "text_zh", "text_en"]
    list_display = [*NAMES, "faction", "game"]
    list_select_related = ["faction", "game"]
    search_fields = [*NAMES, "text_zh", "text_en"]
    list_filter = ["game", "faction"]


@admin.register(Layer)
class LayerAdmin(TrackedAdmin):
    fields = list_display = ["name", "name_en", "position"]


@admin.register(Dimension)
class DimensionAdmin(TrackedAdmin):
    fields = list_display = search_fields = ["code", "name_zh", "name_en"]


SHORT_TEXTS = {models.TextField: {"widget": UnfoldAdminTextareaWidget(attrs={"rows": 3})}}


class OfAnAudit(TrackedAdmin):
    """Saving leads back to the audit's page."""

    formfield_overrides = SHORT_TEXTS

    def audit_id_of(self, row: Any) -> int:
        return int(row.audit_id)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [name for name in ("audit", "chain") if obj and name in self.fields]

    def response_post_save_add(self, request: HttpRequest, obj: Any) -> HttpResponse:
        return redirect(page_url(self.audit_id_of(obj)))

    response_post_save_change = response_post_save_add


class AuditList(ChangeList):  # type: ignore[misc]
    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        for each in standings(self.result_list):
            vars(each.audit)["standing"] = each

    def url_for_result(self, result: Audit) -> str:
        return page_url(result.pk)


@admin.register(Audit)
class AuditAdmin(OfAnAudit):
    fields = [
        *("title", "game", "faction", "date", "source"),
        *("preface", "summary_note", "findings_note", "appendix"),
    ]
    list_display = ["__str__", "faction", "chain_count", "pass_rate", "unfixed", "stale"]
    list_select_related = ["faction"]
    list_filter = ["game", "faction"]
    search_fields = ["title", "chains__card_key"]
    custom_urls = (
        ("import/", "rules_audit_import", import_export.upload),
        ("dashboard/", "rules_audit_dashboard", dashboard.show),
        ("draft/", "rules_audit_draft", checking.draft),
        ("<int:audit_id>/recheck/", "rules_audit_recheck", checking.recheck_audit),
        ("rechecks/<int:chain_id>/", "rules_audit_recheck_chain", checking.recheck_chain),
        ("runs/<int:chain_id>/", "rules_audit_runs", checking.runs),
        ("<int:audit_id>/", "rules_audit_page", page.show),
        ("<int:audit_id>/changes/", "rules_audit_changes", history.show),
        ("<int:audit_id>/export.<slug:extension>", "rules_audit_export", import_export.export),
        ("<int:audit_id>/forget-stated/", "rules_audit_forget_stated", editing.forget_stated),
        ("cells/<int:chain_id>/<int:layer_id>/<int:nth>/", "rules_audit_cell", editing.cell),
        ("verdicts/<int:chain_id>/", "rules_audit_verdict", editing.verdict),
        ("triage/<int:finding_id>/", "rules_audit_triage", editing.triage),
    )

    def audit_id_of(self, row: Audit) -> int:
        return row.pk

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[AuditList]:
        return AuditList

    def save_model(self, request: HttpRequest, obj: Audit, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        load_standard_lists()
        relink_cards(obj)

    @admin.display(description=pgettext_lazy("audit", "Chains"))
    def chain_count(self, audit: Any) -> int:
        return int(audit.standing.summary.total)

    @admin.display(description=_("Pass rate"))
    def pass_rate(self, audit: Any) -> str:
        summary = audit.standing.summary
        bar = '<span class="audit-rate"><progress max="{}" value="{}"></progress> {}</span>'
        return format_html(bar, summary.total or 1, summary.passed, summary.shown(PASS_RATE))

    @admin.display(description=_("Findings not yet fixed"))
    def unfixed(self, audit: Any) -> int:
        return int(audit.standing.unfixed)

    @admin.display(description=_("Stale chains"))
    def stale(self, audit: Any) -> int:
        return int(audit.standing.stale)


class CellInline(TabularInline):  # type: ignore[misc]
    model = Cell
    form = AuditRowForm
    formfield_overrides = SHORT_TEXTS
    extra = 0
    max_num = Cell.LIMIT
    hide_title = True

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        fields = ["layer", "mark", "remark", "evidence"]
        return [*fields, "seen"] if self.has_change_permission(request, obj) else fields


@admin.register(Chain)
class ChainAdmin(OfAnAudit):
    fields = [
        *("audit", "card_key", "title", "text", "verdict", "verdict_note"),
        *("notes", "number", "group", "position"),
    ]
    inlines = [CellInline]
    list_display = ["__str__", "audit", "card"]
    list_select_related = ["audit", "card"]
    list_filter = ["audit"]
    search_fields = ["card_key", "title", "text"]
    ordering = ["audit", "position"]


@admin.register(Cell)
class CellAdmin(OfAnAudit):
    fields = ["chain", "layer", "mark", "remark", "evidence"]
    list_display = ["chain", "layer", "mark", "gist"]
    list_filter = ["mark", "layer", "chain__audit__game"]
    search_fields = ["evidence", "chain__card_key"]
    autocomplete_fields = ["chain"]
    ordering = ["chain_id", "position"]

    def audit_id_of(self, row: Cell) -> int:
        return row.chain.audit_id

    @admin.display(description=pgettext_lazy("audit", "evidence"))
    def gist(self, cell: Cell) -> str:
        return Truncator(cell.evidence).chars(60)


@admin.register(Finding)
class FindingAdmin(OfAnAudit):
    form = FindingForm
    fields = ["audit", "priority", "subject", "problem", "dimension", "status", "remark"]
    list_display = ["priority", "subject", "gist", "dimension", "status", "audit"]
    list_display_links = ["gist"]
    list_select_related = ["dimension", "audit"]
    list_filter = ["status", "priority", "dimension", "audit__game"]
    search_fields = ["subject", "problem"]
    ordering = ["priority", "audit", "position"]

    @admin.display(description=pgettext_lazy("audit", "problem"))
    def gist(self, finding: Finding) -> str:
        return Truncator(finding.problem).chars(60)


@admin.register(CrossImpactNote)
class CrossImpactNoteAdmin(OfAnAudit):
    fields = ["audit", "title", "body", "position"]
    list_display = ["__str__", "audit"]
    search_fields = ["title", "body"]
    ordering = ["audit", "position"]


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
