"""The relation graph and the true timeline."""

from django.http import HttpRequest, HttpResponse

from games.studio.permissions import draft, of_script, page
from games.studio.rehearsal import Rehearsal
from rules.engines.core.actors import SCREEN
from rules.engines.jubensha.lanes import chart
from scripts_app.models import Script


@of_script
def story_map(request: HttpRequest, script: Script) -> HttpResponse:
    rehearsal = Rehearsal(draft(script))
    view = rehearsal.at_opening(SCREEN)
    return page(request, script, "map", view=view, chart=chart(rehearsal.story))
