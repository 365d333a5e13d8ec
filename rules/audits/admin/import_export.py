"""Uploading and downloading an audit's file."""

import base64
import hashlib
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rules.audits.admin.base import page_url, render, require
from rules.audits.admin.page import summary_context
from rules.audits.document import AuditDocument
from rules.audits.import_export import (
    FORMATS,
    IMPORT_PERMISSIONS,
    audit_revised_by,
    document_of,
    download,
    further_permissions,
    store,
    whole_audits,
)
from rules.audits.markdown.reading import read_audit
from rules.audits.models import Audit
from rules.audits.summary import outcome_of
from rules.common.errors import Unreadable
from rules.common.files import file_of
from rules.common.markdown import MAX_BYTES


def upload(request: HttpRequest, model_admin: Any) -> HttpResponse:
    """Choose a file, see what the checks find, confirm. The page carries the file between steps."""
    require(request, *IMPORT_PERMISSIONS)
    context: dict[str, Any] = {"title": _("Import an audit"), "limit": MAX_BYTES // 1024}
    try:
        if request.method == "POST":
            data = file_of(request, MAX_BYTES)
            document = read_audit(data)
            require(request, *further_permissions(document))
            context |= _preview(document) | {"carried": base64.b64encode(data).decode()}
            if "into" in request.POST:
                return _import(request, document)
    except Unreadable as refusal:
        context["faults"] = refusal.faults
    return render(request, model_admin, "preview" if "carried" in context else "upload", **context)


@require_safe
def export(request: HttpRequest, audit_id: int, extension: str, model_admin: Any) -> HttpResponse:
    require(request, "view_audit")
    if extension not in FORMATS:
        raise Http404
    return download(get_object_or_404(whole_audits(), pk=audit_id), extension)


def _preview(document: AuditDocument) -> dict[str, Any]:
    target = audit_revised_by(document)
    return summary_context(document) | {
        "document": document,
        "outcomes": [(chain, outcome_of(chain)) for chain in document.chains],
        "target": target,
        "seen": target and _seen(target),
    }


def _seen(audit: Audit) -> str:
    whole = document_of(whole_audits().get(pk=audit.pk))
    return f"{audit.pk}:{hashlib.sha256(repr(whole).encode()).hexdigest()}"


@transaction.atomic
def _import(request: HttpRequest, document: AuditDocument) -> HttpResponse:
    target = None
    if request.POST["into"] != "new":
        target = audit_revised_by(document)
        if target is None or request.POST["into"] != _seen(target):
            raise Unreadable.at(None, _("That audit has changed since this preview. Look again."))
    audit = store(document, target)
    message = _("Revised the audit “%(title)s”.") if target else _("Imported “%(title)s”.")
    messages.success(request, message % {"title": audit})
    return redirect(page_url(audit.pk))
