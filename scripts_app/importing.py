"""Take a file in: the one path for uploads, commands and bundled scripts."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction

from scripts_app import publishing
from scripts_app.drafts import draft_revised_by, store
from scripts_app.faults import Unhostable
from scripts_app.files.reading import ScriptFile
from scripts_app.models import Script


@dataclass(frozen=True)
class Imported:
    script: Script
    is_new: bool


@transaction.atomic
def import_script(file: ScriptFile, *, publish: bool = False, by: User | None = None) -> Imported:
    """Raises Unhostable, having changed nothing, if asked to publish what cannot be played."""
    existing = draft_revised_by(file.document)
    script = store(file.document, existing)
    if publish:
        try:
            publishing.publish(script, by)
        except Unhostable as refusal:
            raise Unhostable(file.located(refusal.faults)) from None
    return Imported(script, is_new=existing is None)
