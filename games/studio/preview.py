"""The draft as one viewer would see it at one moment."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.clickjacking import xframe_options_sameorigin

from games.middleware.headers import framed_by_the_site
from games.studio.rehearsal import Rehearsal
from games.web.pages import Page
from rules.common.translation import word
from rules.engines.core.actors import DM, SCREEN, Viewer
from scripts_app.models import Script
from scripts_app.studio.base import draft, of_script, page

PAGES = {DM: "dm", SCREEN: "screen"}
# In CSS pixels.
DEVICES = {"phone": (390, 780), "tablet": (1180, 820), "tv": (1920, 1080)}
USUAL_DEVICE = {DM: "tablet", SCREEN: "tv"}


@of_script
def preview(request: HttpRequest, script: Script) -> HttpResponse:
    rehearsal = Rehearsal(draft(script))
    viewer, stop = _viewer(request, rehearsal), rehearsal.stop(request.GET.get("at", ""))
    chosen = request.GET.get("device", "")
    width, height = DEVICES.get(chosen) or DEVICES[USUAL_DEVICE.get(viewer, "phone")]
    seats = {seat: rehearsal.story.name(seat) for seat in rehearsal.story.seats}
    return page(
        request,
        script,
        "games/studio/preview.html",
        viewers=[*seats.items(), (DM, _("The DM")), (SCREEN, _("The big screen"))],
        viewer=viewer,
        stops=[(each.id, word(each.label)) for each in rehearsal.stops],
        stop=stop.id,
        devices=[("", _("Their usual")), ("phone", _("Phone")), ("tablet", _("Tablet"))],
        device=chosen if chosen in DEVICES else "",
        width=width,
        height=height,
        query=urlencode({"as": viewer, "at": stop.id}),
    )


@framed_by_the_site
@xframe_options_sameorigin
@of_script
def frame(request: HttpRequest, script: Script) -> HttpResponse:
    rehearsal = Rehearsal(draft(script))
    viewer = _viewer(request, rehearsal)
    view = rehearsal.project(rehearsal.stop(request.GET.get("at", "")), viewer)
    name = PAGES.get(viewer, "seat")
    context = {
        "title": view.worder.word(view.title),
        "page": name,
        "game_styles": [f"games/{view.game}.css"],
        "body": Page(name, base_url="").body(view),
        "now": timezone.now().isoformat(timespec="milliseconds"),
    }
    return render(request, "games/studio/frame.html", context)


def _viewer(request: HttpRequest, rehearsal: Rehearsal) -> Viewer:
    wanted, seats = request.GET.get("as", ""), rehearsal.story.seats
    return wanted if wanted in (*seats, *PAGES) else seats[0]
