"""A draft as one zip: its YAML, the files that it names, and what editors told the checker."""

import json
import shutil
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.http import FileResponse
from django.utils.translation import gettext as _
from pydantic import ValidationError

from rules.common.errors import Fault, Unreadable
from scripts_app import pictures, sounds
from scripts_app.drafts import document_of, export_script
from scripts_app.files.nodes import MAX_BYTES
from scripts_app.files.reading import CheckerNotes, ScriptFile, read_script
from scripts_app.models import Script

SCRIPT, NOTES, FOLDER = "script.yml", "checker.json", "files/"


def write(script: Script, target: IO[bytes]) -> None:
    """One file at a time. Pictures and sound are compressed already, and are stored as they are."""
    notes = {
        "waivers": list(script.waivers.order_by("pk").values("rule", "anchor", "reason")),
        "reviews": list(script.review_answers.order_by("pk").values("key", "answer", "basis")),
    }
    with ZipFile(target, "w") as archive:
        archive.writestr(SCRIPT, export_script(script), ZIP_DEFLATED)
        archive.writestr(NOTES, json.dumps(notes, ensure_ascii=False, indent=1), ZIP_DEFLATED)
        for name, digest in pictures.in_use(document_of(script), script.pictures).items():
            if picture := pictures.fetch(digest):
                archive.writestr(FOLDER + name, picture[0])
            elif sound := sounds.fetch(digest):
                with archive.open(FOLDER + name, "w") as member:
                    shutil.copyfileobj(sound.file, member)


def download(script: Script, name: str) -> FileResponse:
    """By way of a temporary file, which goes when the response is closed."""
    target = TemporaryFile()  # noqa: SIM115
    write(script, target)
    target.seek(0)
    return FileResponse(
        target, as_attachment=True, filename=f"{name}.zip", content_type="application/zip"
    )


def read_export(files: Mapping[str, Path | str]) -> tuple[ScriptFile, dict[str, str]]:
    """The script, and the digests of its files, which this stores. Raises Unreadable.

    `files` is an unpacked zip, by path: where each file is, or why it could not be taken out. In
    a zip made by hand the files may lie beside the script.
    """
    file = script_in(files)
    return file, store_files(file, files)


def script_in(files: Mapping[str, Path | str]) -> ScriptFile:
    file = read_script(_start_of(files[SCRIPT], MAX_BYTES))
    if NOTES in files:
        try:
            notes = CheckerNotes.model_validate_json(_start_of(files[NOTES], MAX_BYTES))
        except ValidationError:
            message = _("%(name)s is damaged. Take it out of the zip, or export the script again.")
            raise Unreadable.at(None, message % {"name": NOTES}) from None
        file = replace(file, notes=notes)
    return file


def store_files(
    file: ScriptFile, files: Mapping[str, Path | str], dry_run: bool = False
) -> dict[str, str]:
    places = {name: place for place, name in pictures.named_in(file.document)}
    sound_names, digests, faults = pictures.sounds_in(file.document), {}, []
    for name, place in places.items():
        spelled = unicodedata.normalize("NFC", name)
        source = files.get(FOLDER + spelled) or files.get(spelled)
        try:
            if isinstance(source, str):
                faults.append(Fault(f"{name}: {source}", path=place))
            elif source and name in sound_names:
                with source.open("rb") as stream:
                    digests[name] = sounds.put(name, stream, dry_run)
            elif source:
                picture = pictures.as_exported(name, _start_of(source, pictures.MAX_PICTURE_BYTES))
                digests[name] = picture.digest if dry_run else pictures.put(picture)
        except Unreadable as refusal:
            faults.append(Fault(str(refusal), path=place))
    if faults:
        raise Unreadable(file.located(faults))
    return digests


def _start_of(source: Path | str, limit: int) -> bytes:
    """One byte over the limit at most, so that its reader can refuse it."""
    if isinstance(source, str):
        raise Unreadable.at(None, source)
    with source.open("rb") as stream:
        return stream.read(limit + 1)
