"""What the pages that show a draft share: who may open them, and their frame."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from rules.common.translation import word
from rules.engines.core.actors import Viewer
from rules.engines.core.wording import Refused
from rules.engines.jubensha import script as engine
from rules.engines.jubensha.engine import Jubensha
from rules.engines.jubensha.views.table import Table, table
from scripts_app.drafts import document_of
from scripts_app.models import Script
from scripts_app.playable import playable

EDITOR_PERMISSION = "scripts_app.view_script"
# The preview and the plays are served by `games.studio`, since they need the host.
STUDIO_PAGES = {
    "studio-preview": _("Preview the table"),
    "studio-books": _("Books side by side"),
    "studio-map": _("Relations and timeline"),
    "studio-print": _("Print a set"),
    "studio-plays": _("Plays so far"),
}

View = Callable[..., HttpResponseBase]


def for_editors(view: View) -> View:
    allowed = permission_required(EDITOR_PERMISSION, raise_exception=True)(require_safe(view))
    return admin.site.admin_view(allowed)


def of_script(view: View) -> View:
    """Calls `view(request, script)` for an editor. A draft that cannot be played says why."""

    @wraps(view)
    def checked(request: HttpRequest, script_id: int, **more: Any) -> HttpResponseBase:
        script = get_object_or_404(Script, pk=script_id)
        try:
            return view(request, script, **more)
        except Refused as refusal:
            reason = word(refusal.text)
            return page(request, script, "scripts_app/studio/unfinished.html", reason=reason)

    return for_editors(checked)


def draft(script: Script) -> engine.Script:
    return playable(document_of(script), script.pictures)


def engine_for(script: engine.Script) -> Jubensha:
    """Raises Refused for a script that cannot be played."""
    return Jubensha({"script": script.model_dump(mode="json")})


def opening_view(game: Jubensha, viewer: Viewer) -> Table:
    """What the viewer sees as a game begins."""
    return table(game.story, game.setup(seed="").state, viewer)


def page(request: HttpRequest, script: Script, template: str, **context: Any) -> HttpResponse:
    tab = (request.resolver_match and request.resolver_match.url_name) or ""
    frame = {
        **admin.site.each_context(request),
        "title": STUDIO_PAGES.get(tab, ""),
        "subtitle": str(script),
        "opts": Script._meta,
        "original": script,
        "is_fullwidth": "1",
        "studio_tabs": STUDIO_PAGES,
        "studio_tab": tab,
    }
    return render(request, template, frame | context)
