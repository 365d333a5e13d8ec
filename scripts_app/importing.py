"""Take a file in: the one path for uploads, commands, REST and bundled scripts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from django.contrib.auth.models import User
from django.db import transaction

from scripts_app import diff, history, publishing
from scripts_app.drafts import document_of, draft_revised_by, store
from scripts_app.faults import Unhostable
from scripts_app.files.reading import ScriptFile
from scripts_app.models import Script
from scripts_app.pictures import Cleaned, keep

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
    pictures: Mapping[str, Cleaned] | None = None,
) -> Imported:
    """Replace a draft's text. Its pictures, waivers, review answers and history stay.

    Changes nothing if it raises: Unhostable when asked to publish what has errors, and
    Unreadable for too many pictures.
    """
    draft = _locked(into or draft_revised_by(file.document))
    before, pictures_before = (document_of(draft), draft.pictures) if draft else (None, {})
    if draft:
        history.remember(draft, history.Reason.SAVE)
    script = store(file.document, draft)
    for name, picture in (pictures or {}).items():
        keep(script, name, picture)
    history.remember(script, history.Reason.IMPORT, by)
    if publish:
        try:
            publishing.publish(script, by)
        except Unhostable as refusal:
            raise Unhostable(file.located(refusal.faults)) from None
    changes = [] if before is None else diff.changes(before, file.document)
    changes += diff.picture_changes(pictures_before, script.pictures)
    return Imported(script, is_new=draft is None, changes=changes)


def _locked(target: Target) -> Script | None:
    if not isinstance(target, Script):
        return None
    return Script.objects.select_for_update().get(pk=target.pk)
