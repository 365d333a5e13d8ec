"""The dashboard across audits, and their lines on the admin's front page."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db.models import Case, Count, Min, Value, When
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from rules.audits.admin.base import page_url, render, require
from rules.audits.models import Audit, CardGame
from rules.audits.overview import overview, stale_chains, unfixed_findings
from rules.audits.vocabulary import PRIORITIES
from rules.common.admin import DashboardItem
from rules.common.errors import Severity

URGENT_SHOWN = 10


@require_safe
def show(request: HttpRequest, model_admin: Any) -> HttpResponse:
    require(request, "view_audit")
    games = {str(game.pk): game for game in CardGame.objects.all()}
    game = games.get(request.GET.get("game", ""))
    audits = Audit.objects.filter(game=game) if game else Audit.objects.all()
    urgent = unfixed_findings().filter(audit__in=audits, priority__in=PRIORITIES)
    return render(
        request,
        model_admin,
        "dashboard",
        title=_("Audit dashboard"),
        games=list(games.values()),
        game=game,
        overview=overview(audits),
        urgent=urgent.select_related("audit").order_by("priority", "pk")[:URGENT_SHOWN],
    )


SEVERITY_BY_PRIORITY: dict[str, Severity] = {"P0": "error", "P1": "warning", "": "note"}


def urgent_findings() -> Iterator[DashboardItem]:
    """One with no known priority may be urgent too, until someone has triaged it."""
    rank = Case(When(priority__in=PRIORITIES, then="priority"), default=Value(""))
    tallies = (
        unfixed_findings()
        .annotate(rank=rank)
        .filter(rank__in=list(SEVERITY_BY_PRIORITY))
        .values_list("rank", "audit_id", "audit__title")
        .annotate(count=Count("pk"), first=Min("pk"))
        .order_by("rank", "audit__title", "audit_id")
    )
    for priority, audit_id, title, count, first in tallies:
        detail = ngettext(
            "%(count)s finding is not fixed yet.", "%(count)s findings are not fixed yet.", count
        )
        yield DashboardItem(
            SEVERITY_BY_PRIORITY[priority],
            priority or _("No priority"),
            title or _("Untitled audit"),
            detail % {"count": count},
            f"{page_url(audit_id)}#finding-{first}",
        )


def stale_audits() -> Iterator[DashboardItem]:
    audits = Audit.objects.only("title").in_bulk()
    counts: dict[int, int] = defaultdict(int)
    for chain in stale_chains(audits):
        counts[chain.audit_id] += 1
    for audit_id, count in counts.items():
        detail = ngettext(
            "The card of %(count)s chain has changed since it was checked.",
            "The cards of %(count)s chains have changed since they were checked.",
            count,
        )
        subject, url = str(audits[audit_id]), f"{page_url(audit_id)}#audit-stale"
        yield DashboardItem("warning", _("Check again"), subject, detail % {"count": count}, url)
