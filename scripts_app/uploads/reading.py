"""The job that reads an upload's files and guesses what they are."""

import base64
import shutil
from dataclasses import replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from django.utils.translation import gettext as _

from rules.common.errors import Unreadable
from scripts_app import storage
from scripts_app.files.archives import read_export
from scripts_app.kits.guessing import guess
from scripts_app.kits.importing import store_assets
from scripts_app.kits.reading import read_kit
from scripts_app.kits.unpacking import Unpacked, unpack
from scripts_app.models import Picture, StoredFile
from scripts_app.uploads import jobs, ocr
from scripts_app.uploads.models import KitJob, KitPicture, KitUpload
from scripts_app.uploads.receiving import delete_archive

BATCH = 500


def read(job: KitJob) -> None:
    archive = job.upload.archive_id
    try:
        with TemporaryDirectory(prefix="tableside-kit-") as work:
            unpacked = _unpacked(archive or "", Path(work))
            if not unpacked.files:
                raise Unreadable.at(None, _("There is no file in this kit."))
            if unpacked.script:
                _read_export(job, unpacked, unpacked.script)
            else:
                _read_kit(job, unpacked, Path(work))
    except Unreadable:
        delete_archive(archive)
        raise
    delete_archive(archive)


def _unpacked(digest: str, work: Path) -> Unpacked:
    source, names, into = work / "upload.zip", [], work / "files"
    with storage.open(digest) as stored, source.open("wb") as copy:
        shutil.copyfileobj(stored, copy)
    with ZipFile(source) as archive:
        [first, *others] = map(PurePosixPath, paths := archive.namelist())
        # Taken out here, or its size would count twice against the limit.
        if not others and first.suffix.lower() == ".zip":
            source, names = work / "inner.zip", [first.stem]
            with archive.open(paths[0]) as inner, source.open("wb") as copy:
                shutil.copyfileobj(inner, copy)
    into.mkdir()
    unpacked = unpack([source], into)
    return replace(unpacked, names=list(dict.fromkeys(names + unpacked.names[1:])))


def _read_kit(job: KitJob, unpacked: Unpacked, work: Path) -> None:
    assets = work / "assets"
    assets.mkdir()
    kit = read_kit(unpacked, assets, lambda done, total: jobs.report(job, done, total))
    plan = guess(kit)
    store_assets(kit, assets)
    scans = ocr.pages_without_text(kit, plan) if ocr.is_installed() else set()
    with jobs.storing(job) as upload:
        upload.kit, upload.plan = kit.model_dump_json(), plan.model_dump_json()
        _finish(upload, [digest for file in kit.files for digest in file.assets], scans)
        if scans:
            jobs.add(upload, KitJob.Kind.OCR, job.language, total=len(scans))


def _read_export(job: KitJob, unpacked: Unpacked, script: Path) -> None:
    file, digests = read_export(unpacked.files)
    export = {
        "script": base64.b64encode(script.read_bytes()).decode(),
        "notes": file.notes.model_dump(),
        "files": digests,
    }
    with jobs.storing(job) as upload:
        upload.export = export
        _finish(upload, list(digests.values()), set())


def _finish(upload: KitUpload, digests: list[str], scans: set[str]) -> None:
    upload.state, upload.archive = KitUpload.State.READY, None
    upload.save()
    digests = list(dict.fromkeys(digests))
    for start in range(0, len(digests), BATCH):
        batch = digests[start : start + BATCH]
        pictures = set(Picture.objects.filter(pk__in=batch).values_list("pk", flat=True))
        KitPicture.objects.bulk_create(
            KitPicture(upload=upload, picture_id=digest, awaits_ocr=digest in scans)
            for digest in batch
            if digest in pictures
        )
        upload.sounds.add(*StoredFile.objects.filter(pk__in=batch))
