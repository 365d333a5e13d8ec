"""The relation graph and the true timeline."""

from django.http import HttpRequest, HttpResponse

from games.studio.doors import draft, of_script, page
from games.studio.rehearsal import Rehearsal
from rules.engines.core.actors import SCREEN
from scripts_app.models import Script


@of_script
def story_map(request: HttpRequest, script: Script) -> HttpResponse:
    rehearsal = Rehearsal(draft(script))
    return page(request, script, "map", view=rehearsal.project(rehearsal.stops[0], SCREEN))
