"""Who may open the editors' pages, and the frame that those pages share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from rules.common.translation import word
from rules.engines.core.wording import Refused
from rules.engines.jubensha import script as engine
from scripts_app.drafts import document_of
from scripts_app.models import Script
from scripts_app.playable import playable

EDITOR_PERMISSION = "scripts_app.view_script"
TABS = {
    "studio-preview": _("Preview the table"),
    "studio-books": _("Books side by side"),
    "studio-map": _("Relations and timeline"),
    "studio-print": _("Print a set"),
    "studio-plays": _("Plays so far"),
}

View = Callable[..., HttpResponse]


def for_editors(view: View) -> View:
    allowed = permission_required(EDITOR_PERMISSION, raise_exception=True)(require_safe(view))
    return admin.site.admin_view(allowed)


def of_script(view: View) -> View:
    """Calls `view(request, script)` for an editor. A draft that cannot be played says why."""

    @wraps(view)
    def door(request: HttpRequest, script_id: int, **more: Any) -> HttpResponse:
        script = get_object_or_404(Script, pk=script_id)
        try:
            return view(request, script, **more)
        except Refused as refusal:
            return page(request, script, "unfinished", reason=word(refusal.text))

    return for_editors(door)


def draft(script: Script) -> engine.Script:
    return playable(document_of(script), script.pictures)


def page(request: HttpRequest, script: Script, name: str, **context: Any) -> HttpResponse:
    tab = (request.resolver_match and request.resolver_match.url_name) or ""
    frame = {
        **admin.site.each_context(request),
        "title": TABS.get(tab, ""),
        "subtitle": str(script),
        "opts": Script._meta,
        "original": script,
        "is_fullwidth": "1",
        "studio_tabs": TABS,
        "studio_tab": tab,
    }
    return render(request, f"admin/games/{name}.html", frame | context)
