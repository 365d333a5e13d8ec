"""Role books, clue cards and the DM's handbook, for paper."""

from django.http import HttpRequest, HttpResponse

from games.studio.doors import draft, of_script, page
from scripts_app.models import Script


@of_script
def print_set(request: HttpRequest, script: Script) -> HttpResponse:
    return page(request, script, "books", roles=draft(script).roles)
