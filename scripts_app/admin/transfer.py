"""The admin's views for uploading, downloading and publishing."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scripts_app.admin.forms import UploadForm
from scripts_app.drafts import document_of, find_script
from scripts_app.faults import Unhostable
from scripts_app.files.writing import write_script
from scripts_app.importing import import_script
from scripts_app.models import Script
from scripts_app.publishing import publish


def upload(request: HttpRequest, model_admin: Any) -> HttpResponse:
    # A file may make a new script or replace a draft.
    if not (model_admin.has_add_permission(request) and model_admin.has_change_permission(request)):
        raise PermissionDenied
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        file, at_once = form.cleaned_data["file"], form.cleaned_data["publish"]
        try:
            imported = import_script(file, publish=at_once, by=_editor(request))
        except Unhostable as refusal:
            for fault in refusal.faults:
                form.add_error("file", str(fault))
        else:
            if imported.is_new:
                message = _("Imported “%(title)s” as a new script.") % {"title": imported.script}
                model_admin.log_addition(request, imported.script, message)
            else:
                message = _("Replaced the draft of “%(title)s”.") % {"title": imported.script}
                model_admin.log_change(request, imported.script, message)
            messages.success(request, message)
            return redirect("admin:scripts_app_script_change", imported.script.pk)
    context = {
        **model_admin.admin_site.each_context(request),
        "opts": model_admin.opts,
        "title": _("Import a script"),
        "form": form,
    }
    return render(request, "admin/scripts_app/script/upload.html", context)


@require_safe
def download(request: HttpRequest, script_id: str, model_admin: Any) -> HttpResponse:
    if not model_admin.has_view_or_change_permission(request):
        raise PermissionDenied
    script = find_script(script_id)
    if script is None:
        raise Http404
    name = slugify(script.meta_title, allow_unicode=True)[:60] or f"script-{script.pk}"
    return HttpResponse(
        write_script(document_of(script)),
        content_type="application/yaml; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.yml")},
    )


def publish_saved_draft(request: HttpRequest, script: Script, model_admin: Any) -> None:
    try:
        revision = publish(script, by=_editor(request))
    except Unhostable:
        # The page lists the reasons whenever there are any.
        messages.error(request, _("The draft is saved, but it cannot be published yet."))
    else:
        message = _("Revision %(number)s is live. New games use it.") % {"number": revision.number}
        model_admin.log_change(request, script, message)
        messages.success(request, message)


def _editor(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user
