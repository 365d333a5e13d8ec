"""What all of a script's pages have around them."""

from itertools import groupby
from typing import Any

from django import shortcuts
from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext, ngettext

from scripts_app import diff
from scripts_app.drafts import document_of, find_script
from scripts_app.format.values import Document
from scripts_app.models import Script
from scripts_app.pictures import in_use
from scripts_app.publishing import Unhostable, publish
from scripts_app.studio.base import STUDIO_PAGES

# The characters of unchanged text that a diff keeps on each side of a change.
CONTEXT_LENGTH = 60


def may_edit(request: HttpRequest) -> bool:
    return request.user.has_perm("scripts_app.change_script")


def editor(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def require(allowed: bool) -> None:
    if not allowed:
        raise PermissionDenied


def script_or_404(script_id: str) -> Script:
    script = find_script(script_id)
    if script is None:
        raise Http404
    return script


def script_url(script: Script) -> str:
    return reverse("admin:scripts_app_script_change", args=[script.pk])


def state_of(script: Script, document: Document | None = None) -> str:
    """`draft`, `published`, or `changed` since it was published. `document` saves reading it."""
    if script.live is None:
        return "draft"
    if script.updated_at <= script.live.published_at:
        return "published"
    document = document or document_of(script)
    draft = document, in_use(document, script.pictures)
    return "published" if draft == (script.live.document, script.live.pictures) else "changed"


def marked(changes: list[diff.Change]) -> list[tuple[str, list[diff.Segment], list[diff.Segment]]]:
    sides = ((change.label, *diff.marked(change)) for change in changes)
    return [(label, _abridged(old), _abridged(new)) for label, old, new in sides]


def _abridged(pieces: list[diff.Segment]) -> list[diff.Segment]:
    """A changed word in a long book must not be pages away."""
    shown = []
    for changed, run in groupby(pieces, lambda piece: piece.changed):
        text = "".join(piece.text for piece in run)
        if not changed and len(text) > 3 * CONTEXT_LENGTH:
            text = f"{text[:CONTEXT_LENGTH]} […] {text[-CONTEXT_LENGTH:]}"
        shown.append(diff.Segment(text, changed))
    return shown


def render(
    request: HttpRequest,
    model_admin: Any,
    script: Script | None,
    template: str,
    status: int = 200,
    **context: Any,
) -> HttpResponse:
    around = {**model_admin.admin_site.each_context(request), "opts": Script._meta}
    around["may_edit"] = may_edit(request)
    if script and script.pk:
        around |= {"original": script, "state": state_of(script), "studio_pages": STUDIO_PAGES}
    template = f"admin/scripts_app/{template}.html"
    return shortcuts.render(request, template, around | context, status=status)


def publish_saved_draft(request: HttpRequest, script: Script, model_admin: Any) -> None:
    try:
        revision = publish(script, by=editor(request))
    except Unhostable as refusal:
        count = len(refusal.faults)
        message = ngettext(
            "The draft is saved, but not published: mend the %(count)s error listed below first.",
            "The draft is saved, but not published: mend the %(count)s errors listed below first.",
            count,
        )
        messages.error(request, message % {"count": count})
    else:
        message = gettext("Revision %(number)s is live. New games use it.")
        message %= {"number": revision.number}
        model_admin.log_change(request, script, message)
        messages.success(request, message)
