"""The admin's views for uploading and downloading a script file."""

import base64
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rules.common.errors import Faulty, Unreadable
from rules.common.files import file_of
from scripts_app import diff, lint
from scripts_app.admin import frame
from scripts_app.checking import unwaived
from scripts_app.drafts import (
    document_of,
    draft_revised_by,
    export_script,
    find_script,
    fingerprint,
)
from scripts_app.files import archives
from scripts_app.files.nodes import MAX_BYTES
from scripts_app.files.reading import ScriptFile, read_script
from scripts_app.format.schema import SCRIPT
from scripts_app.importing import import_script
from scripts_app.kits import limits
from scripts_app.kits.reading import DOCUMENTS, suffix_of
from scripts_app.models import Script
from scripts_app.uploads import receiving
from scripts_app.uploads.models import KitUpload

# Chosen in the place of a YAML file, one of these is taken as a kit all the same.
KIT_SUFFIXES = {".zip", *DOCUMENTS}


def upload(request: HttpRequest, model_admin: Any) -> HttpResponse:
    """Choose a file, see what it would do, confirm. The page carries the file between steps."""
    frame.require(model_admin.has_add_permission(request) and frame.may_edit(request))
    into = request.POST.get("into", request.GET.get("into")) or ""
    context: dict[str, Any] = {"title": _("Import a script"), "into": into, **_for_kits()}
    try:
        if (chosen := request.FILES.get("file")) and suffix_of(chosen.name or "") in KIT_SUFFIXES:
            received = receiving.receive_file(chosen)
            made = receiving.begin(received, frame.editor(request), find_script(into))
            return redirect("studio-kit", made.pk)
        if request.method == "POST":
            data = file_of(request, MAX_BYTES)
            file = read_script(data)
            target = find_script(into) if into else draft_revised_by(file.document)
            context |= _preview(file, target) | {"carried": base64.b64encode(data).decode()}
            if "_import" in request.POST or "_publish" in request.POST:
                return _import(request, model_admin, file, target)
    except Faulty as refusal:
        context["faults"] = refusal.faults
    template = "script/upload_preview" if "carried" in context else "script/upload"
    return frame.render(request, model_admin, None, template, **context)


def _for_kits() -> dict[str, Any]:
    unimported = KitUpload.objects.filter(imported_version=None).only("name", "updated_at")
    return {
        "uploads": unimported.exclude(state=KitUpload.State.FAILED).order_by("-updated_at")[:10],
        "most_files": limits.MAX_FILES,
        "most_bytes": limits.MAX_BYTES,
        "too_many": limits.too_many_files(),
        "too_large": limits.too_many_bytes(),
    }


def _preview(file: ScriptFile, target: Script | None) -> dict[str, Any]:
    found = lint.check(file.document, target.pictures if target else {})
    findings = unwaived(found, target, file)
    return {
        "file": SCRIPT.tidy(file.document),
        "target": target,
        "seen": _seen(target),
        # Not "scripts", which the admin's base template loads as JavaScript.
        "drafts": Script.objects.only("meta_title", "meta_id").order_by("meta_title"),
        "changes": frame.marked(diff.changes(document_of(target), file.document) if target else []),
        "findings": [
            (each, file.line_of(each.path), diff.label_of(each.path, file.document))
            for each in findings
        ],
        "blocked": any(each.severity == "error" for each in findings),
    }


def _seen(target: Script | None) -> str:
    return f"{target.pk}:{fingerprint(target)}" if target else "new"


@transaction.atomic
def _import(
    request: HttpRequest, model_admin: Any, file: ScriptFile, target: Script | None
) -> HttpResponse:
    target = target and Script.objects.select_for_update().filter(pk=target.pk).first()
    if request.POST.get("seen") != _seen(target):
        message = _("That is no longer the draft you were shown. Look over the changes again.")
        raise Unreadable.at(None, message)
    publish, by = "_publish" in request.POST, frame.editor(request)
    script = import_script(file, publish=publish, by=by, into=target or "new").script
    if target:
        message = _("Replaced the draft of “%(title)s”.") % {"title": script}
        model_admin.log_change(request, script, message)
    else:
        message = _("Imported “%(title)s” as a new script.") % {"title": script}
        model_admin.log_addition(request, script, message)
    messages.success(request, message)
    return redirect(frame.script_url(script))


@require_safe
def download(request: HttpRequest, script_id: str, model_admin: Any) -> HttpResponse:
    frame.require(model_admin.has_view_or_change_permission(request))
    script = frame.script_or_404(script_id)
    return HttpResponse(
        export_script(script),
        content_type="application/yaml; charset=utf-8",
        headers={
            "Content-Disposition": content_disposition_header(True, f"{_file_name(script)}.yml")
        },
    )


@require_safe
def download_zip(request: HttpRequest, script_id: str, model_admin: Any) -> FileResponse:
    frame.require(model_admin.has_view_or_change_permission(request))
    script = frame.script_or_404(script_id)
    return archives.download(script, _file_name(script))


def _file_name(script: Script) -> str:
    return slugify(script.meta_title, allow_unicode=True)[:60] or f"script-{script.pk}"
