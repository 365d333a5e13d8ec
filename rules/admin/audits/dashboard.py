"""The dashboard across audits."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rules.admin.audits.base import render, require
from rules.audits.overview import overview, unfixed_findings
from rules.audits.vocabulary import PRIORITIES
from rules.models.audits import Audit
from rules.models.cards import CardGame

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
