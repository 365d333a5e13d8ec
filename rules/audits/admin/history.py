"""The latest changes to an audit and to all its parts, in one list."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rules.audits.admin.base import render, require
from rules.audits.models import Audit, Cell, Chain, ChainScenario, CrossImpactNote, Finding, Layer

SHOWN = 100


@dataclass(frozen=True)
class Change:
    record: Any
    kind: str
    name: str
    url: str


@require_safe
def show(request: HttpRequest, audit_id: int, model_admin: Any) -> HttpResponse:
    require(request, "view_audit")
    audit = get_object_or_404(Audit, pk=audit_id)
    # From the history, so that the cells of a deleted chain still have a name.
    past_chains = Chain.history.filter(audit_id=audit.pk).order_by("history_date")
    names = past_chains.values_list("id", "number", "card_key")
    chains = {pk: f"{number}. {key}" for pk, number, key in names}
    layers = Layer.objects.in_bulk()
    histories = {
        Audit: Audit.history.filter(id=audit.pk),
        Chain: past_chains,
        Cell: Cell.history.filter(chain_id__in=past_chains.values("id")),
        ChainScenario: ChainScenario.history.filter(chain_id__in=past_chains.values("id")),
        Finding: Finding.history.filter(audit_id=audit.pk),
        CrossImpactNote: CrossImpactNote.history.filter(audit_id=audit.pk),
    }
    changes = [
        Change(
            record,
            str(model._meta.verbose_name),
            f"{chains[record.chain_id]} · {layers.get(record.layer_id, '')}"
            if model is Cell
            else str(record.instance),
            reverse(f"admin:rules_{model._meta.model_name}_history", args=[record.id]),
        )
        for model, history in histories.items()
        for record in history.select_related("history_user").order_by("-history_date")[:SHOWN]
    ]
    changes.sort(key=lambda change: change.record.history_date, reverse=True)
    title = _("Latest changes to the audit")
    return render(
        request, model_admin, "changes", original=audit, title=title, changes=changes[:SHOWN]
    )
