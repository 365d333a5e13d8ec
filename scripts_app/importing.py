"""Take a file in: the one path for uploads, commands, REST and bundled scripts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from rules.common.errors import Fault, Unreadable
from scripts_app import diff, history, publishing
from scripts_app.drafts import comments_of, document_of, draft_revised_by, export_script, store
from scripts_app.files.comments import with_comments
from scripts_app.files.reading import CheckerNotes, ScriptFile, read_script
from scripts_app.files.writing import write_script
from scripts_app.format.values import Document
from scripts_app.models import ReviewAnswer, Script, Waiver
from scripts_app.pictures import CleanPicture, keep_all
from scripts_app.publishing import Unhostable

# The script to revise, or "new". None leaves it to the file's number and title.
Target: TypeAlias = Script | Literal["new"] | None


@dataclass(frozen=True)
class Imported:
    script: Script
    is_new: bool
    # Against the draft that was replaced. A new script has none.
    changes: list[diff.Change]


@transaction.atomic
def import_script(
    file: ScriptFile,
    *,
    publish: bool = False,
    by: User | None = None,
    into: Target = None,
    pictures: Mapping[str, CleanPicture | str] | None = None,
) -> Imported:
    """Replace a draft's text. Its pictures, waivers, review answers and history stay.

    `pictures` are by file name: a picture, or a digest from `pictures.put` or `sounds.put`.

    Changes nothing if it raises: Unhostable when asked to publish what has errors, and
    Unreadable for too many pictures or a text that passes the limits once exported.
    """
    draft = _locked(into or draft_revised_by(file.document))
    before, pictures_before = (document_of(draft), draft.pictures) if draft else (None, {})
    if draft:
        history.remember(draft, history.SnapshotReason.SAVE)
    script = store(file.document, draft, file.comments)
    check_importable(script, before)
    if pictures:
        keep_all(script, pictures)
    _add_notes(script, file.notes, by)
    history.remember(script, history.SnapshotReason.IMPORT, by)
    if publish:
        try:
            publishing.publish(script, by)
        except Unhostable as refusal:
            raise Unhostable(file.located(refusal.faults)) from None
    changes = [] if before is None else diff.changes(before, file.document)
    changes += diff.picture_changes(pictures_before, script.pictures)
    return Imported(script, is_new=draft is None, changes=changes)


def _add_notes(script: Script, notes: CheckerNotes, by: User | None) -> None:
    """Where the draft has its own waiver or answer, that stays."""
    waivers = [Waiver(script=script, made_by=by, **dict(each)) for each in notes.waivers]
    answers = [ReviewAnswer(script=script, made_by=by, **dict(each)) for each in notes.reviews]
    Waiver.objects.bulk_create(waivers, ignore_conflicts=True)
    ReviewAnswer.objects.bulk_create(answers, ignore_conflicts=True)


def check_importable(script: Script, before: Document | None) -> None:
    """Raises Unreadable if the draft's export could not be imported. Call it before committing.

    A draft that was in that state `before` may change, so long as it does not grow.
    """
    faults = _faults(export_script(script).encode())
    if faults and before is not None:
        earlier = with_comments(write_script(before), before, comments_of(script)).encode()
        if len(export_script(script).encode()) <= len(earlier) and _faults(earlier):
            return
    if faults:
        message = _("Not saved: this script could not be exported and imported again.")
        # Without their lines, which are those of a file that nobody has seen.
        raise Unreadable([Fault(message), *(Fault(fault.message) for fault in faults)])


def _faults(data: bytes) -> tuple[Fault, ...]:
    try:
        read_script(data)
    except Unreadable as refusal:
        return refusal.faults
    return ()


def _locked(target: Target) -> Script | None:
    if not isinstance(target, Script):
        return None
    return Script.objects.select_for_update().get(pk=target.pk)
