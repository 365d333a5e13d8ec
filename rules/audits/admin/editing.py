"""Edits made in place on an audit's page. A reply holds the parts of the page to replace."""

from copy import copy
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from rules.audits import labels
from rules.audits.admin.base import TEMPLATES, page_url, require
from rules.audits.admin.forms import AuditRowForm, CellForm, TriageForm, VerdictForm
from rules.audits.admin.page import context_of
from rules.audits.document import Mark
from rules.audits.import_export import Unexportable, kept_importable, whole_audits
from rules.audits.models import Audit, Cell, Chain, Finding, Layer


@require_http_methods(["GET", "POST"])
def cell(
    request: HttpRequest, chain_id: int, layer_id: int, nth: int, model_admin: Any
) -> HttpResponse:
    """The chain's `nth` cell in that layer, counted from 0, or a new one."""
    require(request, "view_audit", "change_cell")
    with transaction.atomic():
        chain = get_object_or_404(Chain.objects.select_for_update(), pk=chain_id)
        layer = get_object_or_404(Layer, pk=layer_id)
        cells = list(chain.cells.filter(layer=layer).select_for_update())
        stored = cells[nth] if nth < len(cells) else Cell(chain=chain, layer=layer)
        if not stored.pk:
            require(request, "add_cell")
        form = _saved_if_sound(request, CellForm, stored)
    return _reply(request, form, "cell", chain=chain, stored=stored, choices=list(Mark))


@require_http_methods(["GET", "POST"])
def verdict(request: HttpRequest, chain_id: int, model_admin: Any) -> HttpResponse:
    require(request, "view_audit", "change_chain")
    with transaction.atomic():
        chain = get_object_or_404(Chain.objects.select_for_update(), pk=chain_id)
        form = _saved_if_sound(request, VerdictForm, chain)
    return _reply(request, form, "verdict", chain=chain, choices=list(labels.VERDICTS))


@require_POST
def triage(request: HttpRequest, finding_id: int, model_admin: Any) -> HttpResponse:
    require(request, "view_audit", "change_finding")
    with transaction.atomic():
        finding = get_object_or_404(Finding.objects.select_for_update(), pk=finding_id)
        form = _saved_if_sound(request, TriageForm, finding)
    return _changed_parts(request, finding.audit_id, form, finding_id=finding.pk)


@require_POST
@transaction.atomic
def forget_stated(request: HttpRequest, audit_id: int, model_admin: Any) -> HttpResponse:
    require(request, "change_audit")
    audit = get_object_or_404(Audit.objects.select_for_update(), pk=audit_id)
    audit.stated = []
    audit.save()
    return redirect(page_url(audit.pk))


def _saved_if_sound(request: HttpRequest, kind: type[AuditRowForm], row: Any) -> AuditRowForm:
    # Validating writes on the instance, and a refusal has to show what is stored.
    form = kind(request.POST if request.method == "POST" else None, instance=copy(row))
    if form.is_valid() and (form.has_changed() or not row.pk):
        try:
            with kept_importable(row):
                form.save()
        except Unexportable as refusal:
            form.add_error(None, str(refusal))
    return form


def _reply(
    request: HttpRequest, form: AuditRowForm, editor: str, chain: Chain, **context: Any
) -> HttpResponse:
    context |= {"chain": chain, "chain_id": chain.pk}
    if not form.is_valid():
        context["editor"] = f"{TEMPLATES}/edit_{editor}.html"
    return _changed_parts(request, chain.audit_id, form, **context)


def _changed_parts(
    request: HttpRequest, audit_id: int, form: AuditRowForm, **context: Any
) -> HttpResponse:
    context |= context_of(get_object_or_404(whole_audits(), pk=audit_id)) | {"form": form}
    status = 409 if form.is_outdated else 422 if form.errors else 200
    return render(request, f"{TEMPLATES}/replacements.html", context, status=status)
