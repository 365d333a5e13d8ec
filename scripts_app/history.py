"""A draft's past: a snapshot after each change, and ways to go back to one."""

from enum import StrEnum

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from scripts_app.drafts import comments_of, document_of, store
from scripts_app.models import Revision, Script, Snapshot


class SnapshotReason(StrEnum):
    """As stored. The admin words them in its reader's language."""

    SAVE = "save"
    IMPORT = "import"
    REVERT = "revert"
    DUPLICATE = "duplicate"


def remember(script: Script, reason: str, by: User | None = None) -> Snapshot | None:
    """Add a snapshot of the draft as saved, unless the latest already holds just that."""
    draft = Script.objects.get(pk=script.pk)
    state = {
        "document": document_of(draft),
        "pictures": draft.pictures,
        "comments": comments_of(draft),
    }
    if draft.snapshots.values(*state).last() == state:
        return None
    return draft.snapshots.create(**state, reason=reason, made_by=by)


def latest(script: Script) -> Snapshot:
    """The snapshot of the draft as it is now, made here if whatever changed it made none."""
    return remember(script, SnapshotReason.SAVE) or script.snapshots.latest("pk")


@transaction.atomic
def revert(version: Snapshot | Revision, by: User | None = None) -> Script:
    """Make the draft what it was. What is published stays, and so does the draft's own past."""
    draft = Script.objects.select_for_update().get(pk=version.script_id)
    remember(draft, SnapshotReason.SAVE)
    draft.pictures = version.pictures
    store(version.document, draft, version.comments)
    remember(draft, SnapshotReason.REVERT, by)
    return draft


@transaction.atomic
def duplicate(script: Script, by: User | None = None) -> Script:
    """A new draft. Its title differs, so that an import still finds the original."""
    copy = store(document_of(script), Script(pictures=script.pictures), comments_of(script))
    copy.meta_title = _("%(title)s (copy)") % {"title": script}
    copy.save(update_fields=["meta_title"])
    for rows in (script.waivers.all(), script.review_answers.all()):
        for row in rows:
            row.pk, row.script = None, copy
            row.save(force_insert=True)
    remember(copy, SnapshotReason.DUPLICATE, by)
    return copy
