"""The admin's views of a script's history, and for reverting and duplicating."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST
from django_stubs_ext import StrOrPromise

from scripts_app import diff, history
from scripts_app.admin import frame
from scripts_app.admin.posting import whole_number
from scripts_app.drafts import document_of
from scripts_app.models import Revision, Script, Snapshot

REASONS: dict[str, StrOrPromise] = {
    history.SnapshotReason.SAVE: _("Edited"),
    history.SnapshotReason.IMPORT: _("Imported from a file"),
    history.SnapshotReason.REVERT: _("Reverted"),
    history.SnapshotReason.DUPLICATE: _("Copied from another script"),
}
SNAPSHOTS_A_PAGE = 30


def versions(request: HttpRequest, script: Script, model_admin: Any) -> HttpResponse:
    snapshots = script.snapshots.defer("document").select_related("made_by").order_by("-pk")
    page = Paginator(snapshots, SNAPSHOTS_A_PAGE).get_page(request.GET.get("page"))
    chosen = _named(request.GET, script) or script.snapshots.last()
    against_draft = request.GET.get("against") == "draft"
    return frame.render(
        request,
        model_admin,
        script,
        "script/history",
        title=_("History of the script"),
        revisions=script.revisions.defer("document")
        .select_related("published_by")
        .order_by("-number"),
        page=page,
        snapshots=[(each, REASONS.get(each.reason, each.reason)) for each in page],
        chosen=chosen,
        chosen_query=chosen and _query(chosen),
        against_draft=against_draft,
        changes=frame.marked(_changes(script, chosen, against_draft) if chosen else []),
    )


def _named(query: QueryDict, script: Script) -> Snapshot | Revision | None:
    if "revision" in query:
        return get_object_or_404(script.revisions, number=whole_number(query, "revision"))
    if "snapshot" in query:
        return get_object_or_404(script.snapshots, pk=whole_number(query, "snapshot"))
    return None


def _query(version: Snapshot | Revision) -> str:
    return (
        f"revision={version.number}" if isinstance(version, Revision) else f"snapshot={version.pk}"
    )


def _changes(script: Script, chosen: Snapshot | Revision, against_draft: bool) -> list[diff.Change]:
    if against_draft:
        before, after = (chosen.document, chosen.pictures), (document_of(script), script.pictures)
    else:
        siblings: Any = script.revisions if isinstance(chosen, Revision) else script.snapshots
        previous = siblings.filter(pk__lt=chosen.pk).order_by("pk").last()
        before = (previous.document, previous.pictures) if previous else ({}, {})
        after = chosen.document, chosen.pictures
    return diff.changes(before[0], after[0]) + diff.picture_changes(before[1], after[1])


@require_POST
def revert(request: HttpRequest, script_id: str, model_admin: Any) -> HttpResponse:
    frame.require(frame.may_edit(request))
    script = frame.script_or_404(script_id)
    if version := _named(request.GET, script):
        history.revert(version, frame.editor(request))
        message = gettext("The draft is back at that version. What it replaced is in the history.")
        model_admin.log_change(request, script, message)
        messages.success(request, message)
    return redirect(frame.script_url(script))


@require_POST
def duplicate(request: HttpRequest, script_id: str, model_admin: Any) -> HttpResponse:
    frame.require(model_admin.has_add_permission(request) and frame.may_edit(request))
    copy = history.duplicate(frame.script_or_404(script_id), frame.editor(request))
    message = gettext("This is the copy, an unpublished draft.")
    model_admin.log_addition(request, copy, message)
    messages.success(request, message)
    return redirect(frame.script_url(copy))
