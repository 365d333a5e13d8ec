"""What the script's page and the role pages share: opening, saving, and refusing a save."""

from dataclasses import dataclass, field
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from rules.common.errors import Unreadable
from scripts_app import checking, diff, history, pictures
from scripts_app.admin import frame, waivers
from scripts_app.admin.form_data import FormData, form_data_of
from scripts_app.admin.posting import Posting, whole_number
from scripts_app.admin.references import HANDLES, followed, free_ids, ids_in_use, renames
from scripts_app.drafts import document_of
from scripts_app.format.schema import SCRIPT
from scripts_app.format.values import Document
from scripts_app.importing import check_importable
from scripts_app.models import Script, Snapshot


@dataclass(frozen=True)
class Version:
    """The draft at one moment. A page names the snapshot that it was made from."""

    document: Document
    form_data: FormData
    snapshot: int | None = None

    @classmethod
    def of(cls, snapshot: Snapshot) -> "Version":
        return cls(snapshot.document, form_data_of(SCRIPT, snapshot.document), snapshot.pk)


@dataclass
class Edit:
    """A posted page. If it is refused, the page comes back with all of this on it."""

    # The present draft, or one role of it, with this editor's changes on top.
    form_data: FormData
    # Someone else saved first, and made these changes.
    outdated: bool = False
    changes: list[diff.Change] = field(default_factory=list)
    answers: dict[str, waivers.Typed] = field(default_factory=dict)
    # Why the draft, so edited, could not be exported and imported again.
    unimportable: list[str] = field(default_factory=list)

    @property
    def conflicts(self) -> bool:
        return self.outdated or any(answer.clashes for answer in self.answers.values())


def current(request: HttpRequest, script: Script) -> Version:
    if not frame.may_edit(request):
        document = document_of(script)
        return Version(document, form_data_of(SCRIPT, document))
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

    def read(self, posting: Posting, base: Version, now: Version) -> Edit:
        raise NotImplementedError

    def whole_script(self, edit: Edit, now: Version) -> FormData:
        return edit.form_data

    def page(self, now: Version, refused: Edit | None = None) -> HttpResponse:
        raise NotImplementedError

    def next_url(self) -> str:
        raise NotImplementedError

    def show(self) -> HttpResponse:
        return self.page(current(self.request, self.script))

    def save(self, base: Version) -> HttpResponse:
        posting, is_new = Posting(self.request), self.script.pk is None
        with transaction.atomic():
            now = self.lock(base)
            edit = self.read(posting, base, now)
            edit.answers = waivers.typed_answers(posting.data, base.document, self.script)
            is_saved = not edit.conflicts and self.write(edit, now)
            if is_saved:
                by = frame.editor(self.request)
                posting.refusals += waivers.record(posting.data, base.document, self.script, by)
            elif is_new:
                transaction.set_rollback(True)
                self.script = Script()
        for refusal_text in posting.refusals:
            messages.error(self.request, refusal_text)
        if not is_saved:
            return self.page(now, edit)
        if "_publish" in self.request.POST and not posting.refusals:
            frame.publish_saved_draft(self.request, self.script, self.model_admin)
        elif posting.refusals:
            messages.warning(self.request, _("The rest of the draft is saved, and not published."))
        else:
            messages.success(self.request, _("Saved the draft."))
        return redirect(self.next_url())

    def write(self, edit: Edit, now: Version) -> bool:
        """Returns False, having changed nothing, if the draft would pass a file's limits."""
        try:
            with transaction.atomic():
                save_script(self.script, now.form_data, self.whole_script(edit, now))
                check_importable(self.script, now.document)
        except Unreadable as refusal:
            edit.unimportable = [fault.message for fault in refusal.faults]
            self.script.refresh_from_db()
            return False
        tidy_up(self.script, now.document)
        if history.remember(self.script, history.SnapshotReason.SAVE, frame.editor(self.request)):
            self.model_admin.log_change(self.request, self.script, _("Saved the draft."))
        return True

    def lock(self, base: Version) -> Version:
        if self.script.pk is None:
            self.script.save()
            return base
        self.script = Script.objects.select_for_update().get(pk=self.script.pk)
        return current(self.request, self.script)

    def report(self) -> checking.Report:
        return checking.report(self.script) if self.script.pk else checking.Report([], [])

    def render(
        self, template: str, now: Version, refused: Edit | None, **context: Any
    ) -> HttpResponse:
        context |= {"base": now.snapshot, "refused": refused}
        if refused:
            context["status"] = 409 if refused.conflicts else 422
        if refused and refused.outdated:
            context["changes"] = frame.marked(refused.changes)
            context["other"] = self.script.snapshots.defer("document").last()
        return frame.render(self.request, self.model_admin, self.script, template, **context)


def save_script(script: Script, now: FormData, edited: FormData) -> None:
    """`now` is the draft as stored, and `edited` was made from it."""
    later_rows = {name: {row.origin: row for row in edited.lists[name]} for name in HANDLES}
    moved = renames(now, edited, later_rows)
    # Where two rows swap names, text typed in this same save already uses the new ones.
    unswapped = {
        name: {old: new for old, new in moves.items() if old == new or old not in moves.values()}
        for name, moves in moved.items()
    }
    form_data = followed(edited, now, moved, unswapped)
    _fill_ids(script, now, form_data)
    if edited.values["truth_culprits"] != now.values["truth_culprits"]:
        _flag_culprits(form_data)
    _write(script, now, form_data)


def tidy_up(script: Script, before: Document) -> None:
    """Let go of the pictures that a save took out. Earlier versions keep their own list."""
    had = pictures.in_use(before, script.pictures)
    dropped = had.keys() - pictures.in_use(document_of(script), had).keys() if had else set()
    script.pictures = {name: each for name, each in script.pictures.items() if name not in dropped}
    script.save(update_fields=["pictures", "updated_at"])


def _fill_ids(script: Script, now: FormData, form_data: FormData) -> None:
    for name in HANDLES:
        if rows := [r for r in form_data.lists[name] if r.origin is None and not r.values["code"]]:
            free = free_ids(name, ids_in_use(script, now, form_data))
            for row in rows:
                row.values["code"] = next(free)


def _flag_culprits(form_data: FormData) -> None:
    """An imported role may carry a `culprit` flag, which no form shows."""
    for role in form_data.lists["roles"]:
        if role.values["culprit"] is not None:
            role.values["culprit"] = role.values["code"] in form_data.values["truth_culprits"]


def _write(instance: Any, base: FormData | None, form_data: FormData, **placing: int) -> None:
    """Only edits are written, so the rest keeps the shape that it was imported in."""
    is_new = base is None or instance.pk is None
    edits = {n: v for n, v in form_data.values.items() if is_new or (base and v != base.values[n])}
    edits |= {name: value for name, value in placing.items() if getattr(instance, name) != value}
    for name, value in edits.items():
        setattr(instance, name, value)
    if is_new or edits:
        instance.save(update_fields=None if is_new else list(edits))
    for name, rows in form_data.lists.items():
        before = base.lists[name] if base and not is_new else []
        if rows != before:
            _write_rows(getattr(instance, name), before, rows)


def _write_rows(related: Any, before: list[FormData], rows: list[FormData]) -> None:
    stored = list(related.all())
    for position, row in enumerate(rows):
        if row.origin is None:
            _write(
                related.model(**{related.field.name: related.instance}),
                None,
                row,
                position=position,
            )
        elif row.removed:
            stored[row.origin].delete()
        else:
            _write(stored[row.origin], before[row.origin], row, position=position)
