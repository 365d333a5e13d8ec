"""An upload that has been read: its plan, the script that this gives, and importing it."""

import base64
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from rules.common.errors import Faulty, Unreadable
from scripts_app import lint
from scripts_app.checking import unwaived
from scripts_app.drafts import draft_revised_by
from scripts_app.files.nodes import MAX_BYTES
from scripts_app.files.reading import CheckerNotes, ScriptFile, read_script
from scripts_app.files.writing import write_script
from scripts_app.importing import Imported, Target, import_script
from scripts_app.kits.building import build
from scripts_app.kits.guessing import guess
from scripts_app.kits.plan import Kit, Plan
from scripts_app.models import Script
from scripts_app.uploads import mending, ocr
from scripts_app.uploads.models import KitUpload
from scripts_app.uploads.proposals import proposals_of, with_accepted


class NotReady(Faulty):
    code = "not-ready"


class Sorting:
    def __init__(self, upload: KitUpload) -> None:
        """Raises NotReady."""
        if upload.state != KitUpload.State.READY:
            raise NotReady(Unreadable.at(None, _("This kit has not been read.")).faults)
        self.upload = upload
        self.kit = Kit.model_validate_json(upload.kit or "{}")
        self.plan = Plan.model_validate_json(upload.plan or "{}")
        self.proposals = proposals_of(upload)

    @cached_property
    def texts(self) -> dict[str, str]:
        return ocr.texts_of(self.upload)

    def kit_with_texts(self) -> Kit:
        """Not for building: a clue or an act that is a picture would show its text as well."""
        kit = self.kit.model_copy(deep=bool(self.texts))
        for block in (block for file in kit.files for block in file.blocks):
            if block.kind == "page" and not block.text:
                block.text = self.texts.get(block.pictures[0], "")
        return kit

    def guess_again(self) -> None:
        self.plan = guess(self.kit_with_texts())
        for each in self.proposals:
            each.accepted &= each.kind not in ("cast", "culprit")

    @property
    def damaged(self) -> list[tuple[str, str]]:
        """The path and the fault of each file that was wanted and could not be read."""
        return [(file.path, file.fault) for file in self.plan.damaged(self.kit)]

    @cached_property
    def built(self) -> tuple[ScriptFile, dict[str, str]]:
        """The script, and its files' digests by name. Raises Unreadable."""
        if export := self.upload.export:
            file = read_script(base64.b64decode(export["script"]))
            notes = CheckerNotes.model_validate(export["notes"])
            return replace(file, notes=notes), export["files"]
        if not self.plan.cast:
            message = _("There is no role yet. Make a file a book, and choose whose it is.")
            raise Unreadable.at(None, message)
        built = build(self.kit, self.plan)
        document = with_accepted(built.document, self.plan, self.proposals)
        if self.texts:
            fuller = ocr.with_texts(document, built.files, self.texts)
            document = fuller if len(write_script(fuller).encode()) <= MAX_BYTES else document
        return ScriptFile(document, {}), built.files

    def revises(self) -> Script | None:
        """The script that importing would revise, unless it is told otherwise."""
        return self.upload.script or draft_revised_by(self.built[0].document)

    def findings(self) -> list[lint.Finding]:
        """Without those that are waived. Raises Unreadable."""
        (file, files), target = self.built, self.revises()
        found = lint.check(file.document, files | (target.pictures if target else {}))
        return unwaived(found, target, file)

    def import_script(self, *, publish: bool, by: User, into: Target) -> Imported:
        """Raises Faulty, and then changes nothing."""
        file, files = self.built
        with transaction.atomic():
            seen = KitUpload.objects.filter(pk=self.upload.pk, version=self.upload.version)
            if not seen.update(imported_version=self.upload.version, updated_at=timezone.now()):
                raise mending.outdated()
            done = import_script(file, publish=publish, by=by, into=into, pictures=files)
            seen.update(script=done.script)
            # The last pages may have been read while the script was built.
            if (texts := ocr.texts_of(self.upload)) != self.texts:
                ocr.fill_script(done.script.pk, texts)
        return done

    @contextmanager
    def changing(self) -> Iterator[Plan]:
        """Stores the plan and the proposals as the block leaves them. Raises Unreadable."""
        if self.upload.export:
            raise Unreadable.at(None, _("This is an exported script, so it has no plan to mend."))
        yield self.plan
        mending.check(self.plan, self.kit)
        with transaction.atomic():
            rows = KitUpload.objects.select_for_update().only("proposals")
            row = rows.filter(pk=self.upload.pk, version=self.upload.version).first()
            if row is None:
                raise mending.outdated()
            # A worker may have added more since.
            row.proposals[: len(self.proposals)] = [each.model_dump() for each in self.proposals]
            row.plan, row.version = self.plan.model_dump_json(), self.upload.version + 1
            row.save(update_fields=["plan", "version", "proposals", "updated_at"])
        self.upload.version = row.version
