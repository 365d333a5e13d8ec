"""The job that reads scanned pages' text, where the optional `ocr` extra is installed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from functools import cache
from importlib.util import find_spec
from typing import Any

from django.db import transaction

from rules.common.errors import Faulty
from scripts_app import history, pictures, publishing
from scripts_app.drafts import document_of, store
from scripts_app.format.values import Document
from scripts_app.importing import check_importable
from scripts_app.kits.plan import Kit, Plan, Use
from scripts_app.models import Script
from scripts_app.uploads import jobs
from scripts_app.uploads.models import KitJob, KitUpload

NOT_READ = (Use.PORTRAIT, Use.COVER, Use.MAP, Use.LITTER)


def is_installed() -> bool:
    return bool(find_spec("rapidocr") and find_spec("onnxruntime"))


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    # One core, so that the tables keep the others.
    threads = {f"EngineConfig.onnxruntime.{kind}_op_num_threads": 1 for kind in ("intra", "inter")}
    return RapidOCR(params={"Global.log_level": "error", **threads})


def text_in(picture: bytes) -> str:
    return "\n".join(_engine()(picture).txts or ())


def pages_without_text(kit: Kit, plan: Plan) -> set[str]:
    return {
        block.pictures[0]
        for file in kit.files
        for part, blocks in plan.pieces(file)
        for block in blocks
        if block.kind == "page" and not block.text.strip() and part.use not in NOT_READ
    }


def read_page(job: KitJob) -> None:
    waiting = KitUpload(pk=job.upload_id).pictures.filter(awaits_ocr=True)
    page, *later = waiting.order_by("pk")[:2]
    picture = pictures.fetch(page.picture_id)
    page.text, page.awaits_ocr = text_in(picture[0]) if picture else "", False
    with jobs.storing(job, is_last=not later) as upload:
        page.save()
        if not later:
            # The pages' memory is given back, and the next kit loads the engine again.
            _engine.cache_clear()
            if upload.script_id and upload.imported_version is not None:
                fill_script(upload.script_id, texts_of(upload))


def texts_of(upload: KitUpload) -> dict[str, str]:
    """What has been read so far, by the picture's digest."""
    return dict(upload.pictures.exclude(text="").values_list("picture", "text"))


def with_texts(document: Document, files: Mapping[str, str], texts: Mapping[str, str]) -> Document:
    """A copy in which each page that had no text has what was read."""
    document = deepcopy(document)
    for page in _pages(document):
        text = texts.get(files.get(str(page.get("picture")), ""))
        if text and not page.get("text"):
            page["text"] = text
    return document


def _pages(document: Document) -> Iterator[dict[str, Any]]:
    def mappings(items: object) -> list[dict[str, Any]]:
        return [each for each in items if isinstance(each, dict)] if isinstance(items, list) else []

    for owners in (document.get("roles"), [document.get("truth")], document.get("documents")):
        for owner in mappings(owners):
            yield from mappings(owner.get("pages"))


def fill_script(script_id: int, texts: Mapping[str, str]) -> None:
    """For a kit imported before its pages were read. An editor's unpublished work stays so."""
    script = Script.objects.select_for_update().get(pk=script_id)
    before = document_of(script)
    after = with_texts(before, script.pictures, texts)
    draft = before, pictures.in_use(before, script.pictures)
    is_live = script.live and (script.live.document, script.live.pictures) == draft
    if after == before:
        return
    # The text is a help. A script that it would make too long, or unfit to publish, does without.
    with suppress(Faulty), transaction.atomic():
        history.remember(script, history.SnapshotReason.SAVE)
        check_importable(store(after, script), before)
        history.remember(script, history.SnapshotReason.IMPORT)
        if is_live:
            publishing.publish(script)
