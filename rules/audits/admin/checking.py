"""Drafting an audit, checking its chains again, and running their scenarios."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from rules.audits.admin.base import page_url, render, require
from rules.audits.checks import drafting
from rules.audits.checks.scenario_runs import run_source
from rules.audits.engine_cards import GAME, engine_card
from rules.audits.import_export import Unexportable
from rules.audits.models import Audit, Chain, Faction
from rules.common.translation import word
from rules.engines.core.wording import Refused
from rules.smashup.bundled import bundled_scenarios


class DraftForm(forms.Form):
    faction = forms.ModelChoiceField(
        Faction.objects.filter(game__engine_id=GAME),
        label=gettext_lazy("card faction"),
        empty_label=gettext_lazy("Choose the faction to audit…"),
    )


@require_http_methods(["GET", "POST"])
def draft(request: HttpRequest, model_admin: Any) -> HttpResponse:
    require(request, *drafting.DRAFT_PERMISSIONS)
    form = DraftForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            return redirect(page_url(drafting.draft_audit(form.cleaned_data["faction"]).pk))
        except Refused as refusal:
            form.add_error(None, word(refusal.text))
        except Unexportable as refusal:
            form.add_error(None, str(refusal))
    return render(request, model_admin, "draft", title=_("Draft an audit from checks"), form=form)


@require_POST
def recheck_chain(request: HttpRequest, chain_id: int, model_admin: Any) -> HttpResponse:
    require(request, *drafting.RECHECK_PERMISSIONS)
    chain = get_object_or_404(Chain, pk=chain_id)
    try:
        drafting.recheck(chain)
    except Unexportable as refusal:
        messages.error(request, str(refusal))
    return redirect(f"{page_url(chain.audit_id)}#chain-{chain.pk}")


@require_POST
def recheck_audit(request: HttpRequest, audit_id: int, model_admin: Any) -> HttpResponse:
    require(request, *drafting.RECHECK_PERMISSIONS)
    try:
        count = drafting.recheck_audit(get_object_or_404(Audit, pk=audit_id))
    except Unexportable as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, _("Chains checked again: %(count)s") % {"count": count})
    return redirect(page_url(audit_id))


@require_safe
def runs(request: HttpRequest, chain_id: int, model_admin: Any) -> HttpResponse:
    require(request, "view_audit", "view_chainscenario")
    chain = get_object_or_404(Chain, pk=chain_id)
    results = [(row, run_source(row.source)) for row in chain.scenarios.all()]
    key = chain.card_key.lower()
    starters = [
        {"id": each.id, "title": word(each.title), "card": word(card.name)}
        for each in sorted(bundled_scenarios(), key=lambda each: (each.card != key, each.card))
        if (card := engine_card(each.card))
    ]
    return render(
        request,
        model_admin,
        "runs",
        original=chain.audit,
        title=_("Scenarios of %(chain)s") % {"chain": chain.card or chain},
        chain=chain,
        runs=results,
        passed=sum(run.passed for _row, run in results),
        starters=starters,
    )
