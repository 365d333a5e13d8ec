"""What the script's page and the role pages share: opening, saving, and refusing a stale save."""

from dataclasses import dataclass, field
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from scripts_app import checking, diff, history
from scripts_app.admin import frame, judgements
from scripts_app.admin.posting import Posting, whole_number
from scripts_app.admin.saving import tidy_up
from scripts_app.admin.sheets import Sheet, sheet_of
from scripts_app.drafts import document_of
from scripts_app.format.schema import SCRIPT
from scripts_app.format.values import Document
from scripts_app.models import Script, Snapshot


@dataclass(frozen=True)
class Version:
    """The draft at one moment. A page names the snapshot that it was made from."""

    document: Document
    sheet: Sheet
    snapshot: int | None = None

    @classmethod
    def of(cls, snapshot: Snapshot) -> "Version":
        return cls(snapshot.document, sheet_of(SCRIPT, snapshot.document), snapshot.pk)


@dataclass
class Outdated(Exception):
    """Someone else saved first. `sheet` is their draft with this editor's changes on top."""

    sheet: Sheet
    changes: list[diff.Change] = field(default_factory=list)


def current(request: HttpRequest, script: Script) -> Version:
    if not frame.may_edit(request):
        document = document_of(script)
        return Version(document, sheet_of(SCRIPT, document))
    return Version.of(history.latest(script))


def opened_from(request: HttpRequest) -> Snapshot | None:
    """None if the script has since been deleted."""
    snapshot = whole_number(request.POST, "_base")
    if snapshot is None:
        raise BadRequest("_base must name the version that the page was made from.")
    return Snapshot.objects.filter(pk=snapshot).first()


class Editor:
    """One request to an editing page."""

    def __init__(self, request: HttpRequest, model_admin: Any, script: Script) -> None:
        self.request, self.model_admin, self.script = request, model_admin, script

    def write(self, posting: Posting, base: Version, now: Version) -> None:
        """Raises Outdated."""
        raise NotImplementedError

    def page(self, now: Version, outdated: Outdated | None = None) -> HttpResponse:
        raise NotImplementedError

    def next_url(self) -> str:
        raise NotImplementedError

    def show(self) -> HttpResponse:
        return self.page(current(self.request, self.script))

    def save(self, base: Version) -> HttpResponse:
        posting, by = Posting(self.request), frame.editor(self.request)
        outdated = None
        with transaction.atomic():
            now = self.lock(base)
            try:
                self.write(posting, base, now)
            except Outdated as refusal:
                outdated = refusal
            else:
                tidy_up(self.script, now.document)
                if history.remember(self.script, history.Reason.SAVE, by):
                    self.model_admin.log_change(self.request, self.script, _("Saved the draft."))
        if not outdated:
            posting.refusals += judgements.record(self.request.POST, self.script, by)
        for refusal_text in posting.refusals:
            messages.error(self.request, refusal_text)
        if outdated:
            return self.page(now, outdated)
        if "_publish" in self.request.POST and not posting.refusals:
            frame.publish_saved_draft(self.request, self.script, self.model_admin)
        elif posting.refusals:
            messages.warning(self.request, _("The rest of the draft is saved, and not published."))
        else:
            messages.success(self.request, _("Saved the draft."))
        return redirect(self.next_url())

    def lock(self, base: Version) -> Version:
        if self.script.pk is None:
            self.script.save()
            return base
        self.script = Script.objects.select_for_update().get(pk=self.script.pk)
        return current(self.request, self.script)

    def report(self) -> checking.Report:
        return checking.report(self.script) if self.script.pk else checking.Report([], [])

    def render(
        self, template: str, now: Version, outdated: Outdated | None, **context: Any
    ) -> HttpResponse:
        context |= {"base": now.snapshot, "outdated": outdated, "status": 409 if outdated else 200}
        if outdated:
            context["changes"] = frame.marked(outdated.changes)
            context["other"] = self.script.snapshots.defer("document").last()
        return frame.render(self.request, self.model_admin, self.script, template, **context)
