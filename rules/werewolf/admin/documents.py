"""The admin's pages for a role's document: read, edit by section, upload and download."""

import base64
from bisect import bisect_right
from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rules.common.errors import FileFinding, Unreadable
from rules.common.files import file_of
from rules.common.forms import OUTDATED
from rules.common.markdown import MAX_BYTES, to_html
from rules.werewolf.documents.checks import findings_of, measures_of
from rules.werewolf.documents.import_export import import_role, read_for, text_of
from rules.werewolf.documents.outline import TOPICS, Outline
from rules.werewolf.documents.reading import RoleDocument, read_role_document
from rules.werewolf.models import RoleConfig
from rules.werewolf.provider import playable_configs


@dataclass(frozen=True)
class SectionSplit:
    """A document cut round one section, so that editing it leaves all else as it was."""

    before: str
    text: str
    after: str

    def replaced_by(self, text: str) -> str:
        text = text.replace("\r\n", "\n")
        # The next section's heading must not run on from the last line typed.
        if self.after and text != self.text:
            text = text.rstrip("\n") + "\n\n" if text.strip() else ""
        return self.before + text + self.after


@dataclass(frozen=True)
class Shown:
    """A section on the page."""

    index: int
    heading: str
    html: str
    findings: list[FileFinding]


@require_safe
def read(request: HttpRequest, role_id: str, model_admin: Any) -> HttpResponse:
    _require(model_admin.has_view_or_change_permission(request))
    config = get_object_or_404(RoleConfig, pk=role_id)
    return _page(request, model_admin, config, "document", **_preview(_document(config)))


@require_safe
def download(request: HttpRequest, role_id: str, model_admin: Any) -> HttpResponse:
    _require(model_admin.has_view_or_change_permission(request))
    config = get_object_or_404(RoleConfig, pk=role_id)
    return HttpResponse(
        text_of(config),
        content_type="text/markdown; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{config.id}.md")},
    )


def edit(request: HttpRequest, role_id: str, model_admin: Any) -> HttpResponse:
    """`?section=` is a section's place, a topic that has no section yet, or left out for all."""
    _require(model_admin.has_change_permission(request))
    config = get_object_or_404(RoleConfig, pk=role_id)
    part = part_of(_document(config), request.GET.get("section", ""))
    seen = request.POST.get("seen", config.fingerprint)
    context: dict[str, Any] = {"seen": seen, "text": request.POST.get("text", part and part.text)}
    try:
        if seen != config.fingerprint:
            raise Unreadable.at(None, str(OUTDATED))
        if part is None:
            raise Http404
        if request.method == "POST":
            document = _edited(config, part, context["text"])
            if "_save" in request.POST:
                return _store(request, model_admin, document, seen)
            context |= _preview(document) | {"html": to_html(context["text"])}
    except Unreadable as refusal:
        context["faults"] = refusal.faults
    return _page(request, model_admin, config, "edit_document", **context)


def upload(request: HttpRequest, model_admin: Any) -> HttpResponse:
    """Choose a file, see what it holds, confirm. The page carries the file between the steps."""
    _require(model_admin.has_change_permission(request))
    context: dict[str, Any] = {"title": _("Import a role document")}
    role_id = request.GET.get("role")
    config = get_object_or_404(RoleConfig, pk=role_id) if role_id else None
    try:
        if request.method == "POST":
            data = file_of(request, MAX_BYTES)
            document = read_for(config.id, data) if config else read_role_document(data)
            target = RoleConfig.objects.filter(id=document.id).first()
            _require(bool(target) or model_admin.has_add_permission(request))
            context |= _preview(document) | {"target": target, "seen": _seen(target)}
            context["carried"] = base64.b64encode(data).decode()
            if "_import" in request.POST:
                return _store(request, model_admin, document, request.POST.get("seen", ""))
    except Unreadable as refusal:
        context["faults"] = refusal.faults
    return _page(request, model_admin, config, "upload", **context)


def _document(config: RoleConfig) -> RoleDocument:
    return read_role_document(text_of(config).encode())


def _edited(config: RoleConfig, part: SectionSplit, text: str) -> RoleDocument:
    return read_for(config.id, part.replaced_by(text).encode())


def _preview(document: RoleDocument) -> dict[str, Any]:
    findings = findings_of(document, playable_configs())
    sections = document.outline.sections
    shown = [Shown(at, s.heading, to_html(s.source), []) for at, s in enumerate(sections)]
    starts = [section.line for section in sections]
    for finding in findings:
        if finding.line:
            shown[bisect_right(starts, finding.line) - 1].findings.append(finding)
    covered = {topic for section in sections for topic in section.topics}
    return {
        "document": document,
        "measures": measures_of(document),
        "findings": findings,
        "sections": [section for section in shown if section.html],
        "absent": {topic: label for topic, label in TOPICS.items() if topic not in covered},
    }


@transaction.atomic
def _store(
    request: HttpRequest, model_admin: Any, document: RoleDocument, seen: str
) -> HttpResponse:
    if seen != _seen(RoleConfig(id=document.id).stored(lock=True)):
        raise Unreadable.at(None, str(OUTDATED))
    config, is_new = import_role(document)
    message = _("Saved the document of “%(role)s”.") % {"role": config}
    (model_admin.log_addition if is_new else model_admin.log_change)(request, config, message)
    messages.success(request, message)
    return redirect(reverse("admin:rules_roleconfig_document", args=[config.id]))


def _seen(config: RoleConfig | None) -> str:
    return config.fingerprint if config else "new"


def _require(allowed: bool) -> None:
    if not allowed:
        raise PermissionDenied


def _page(
    request: HttpRequest, model_admin: Any, config: RoleConfig | None, name: str, **context: Any
) -> HttpResponse:
    common = {
        "title": str(config or ""),
        "opts": RoleConfig._meta,
        "original": config,
        "may_edit": model_admin.has_change_permission(request),
    }
    everything = model_admin.admin_site.each_context(request) | common | context
    return render(request, f"admin/rules/roleconfig/{name}.html", everything)


def part_of(document: RoleDocument, name: str) -> SectionSplit | None:
    """`name` is a section's index, a topic to start a section on, or empty for the whole text."""
    if not name:
        return SectionSplit("", document.text, "")
    if name in TOPICS:
        return _new_section(document.outline, name)
    sources = [section.source for section in document.outline.sections]
    if name not in map(str, range(len(sources))):
        return None
    at = int(name)
    return SectionSplit("".join(sources[:at]), sources[at], "".join(sources[at + 1 :]))


def _new_section(outline: Outline, topic: str) -> SectionSplit:
    """It goes after the last section on the nearest topic that comes before it."""
    ends = {each: at for at, part in enumerate(outline.sections, 1) for each in part.topics}
    earlier = list(TOPICS)[: list(TOPICS).index(topic)]
    at = next((ends[each] for each in reversed(earlier) if each in ends), 1)
    sources = [section.source for section in outline.sections]
    before = "".join(sources[:at])
    gap = "" if before.endswith("\n\n") or not before else "\n\n"
    return SectionSplit(
        before + gap, f"{'#' * outline.level} {TOPICS[topic]}\n\n", "".join(sources[at:])
    )
