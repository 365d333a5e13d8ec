"""What the host sees of scripts: published revisions, and nothing of drafts."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from django.utils.translation import get_language

from rules.common.downloads import Download
from rules.common.providers import Bundle, Frozen, IdList, Listing
from rules.common.translation import word
from rules.engines.core.wording import Refused, Wording, _
from scripts_app import pictures, sounds, storage
from scripts_app.drafts import draft_revised_by, find_script
from scripts_app.files.picture_files import read_beside
from scripts_app.files.reading import read_script
from scripts_app.format.schema import DIFFICULTIES, GENRES, label_of
from scripts_app.importing import import_script
from scripts_app.models import Revision
from scripts_app.playable import playable

BUNDLED = Path(__file__).parent / "bundled"
# A new script needs a bundle of its own, or sites that have the earlier ones would not get it.
BUNDLES = {
    "jubensha": ("first-of-summer", "last-ferry", "tiebreaker"),
    "script:snow-line": ("snow-line",),
}
DIGEST = re.compile(r'"([0-9a-f]{64})"')


class ScriptProvider:
    listing_key = "script"
    id_lists: Sequence[IdList] = ()

    def listings(self) -> Sequence[Listing]:
        live = Revision.objects.filter(live_for__isnull=False).defer("document")
        return [
            Listing(
                str(item.script_id),
                _title(item),
                item.seats,
                item.place,
                _tags(item),
                item.minutes,
                item.cover,
            )
            for item in live.order_by("script_id")
        ]

    def first_to_try(self) -> str | None:
        wants_chinese = (get_language() or "").startswith("zh")

        def awkwardness(item: Listing) -> tuple[bool, int]:
            return word(item.title).isascii() == wants_chinese, item.seats

        listings = self.listings()
        return min(listings, key=awkwardness).id if listings else None

    def freeze(self, request: Mapping[str, Any]) -> Frozen:
        script_id, options = request.get(self.listing_key), request.get("options")
        if not isinstance(script_id, str) or not script_id:
            raise Refused(_("Give “script”: the id of a published script, as a string."))
        if not isinstance(options, Mapping | None):
            raise Refused(_("“options” must be an object."))
        script = find_script(script_id)
        if script is None:
            raise Refused(_("There is no script with the id “%(id)s”.", id=script_id[:40]))
        if script.live is None:
            raise Refused(_("Script %(id)s is a draft. Publish it first.", id=script_id))
        content = {
            "script": playable(script.live.document, script.live.pictures).model_dump(mode="json"),
            "options": dict(options or {}),
        }
        return Frozen(source=script_id, title=_title(script.live), content=content)

    def picture(self, digest: str) -> tuple[bytes, str] | None:
        return pictures.fetch(digest)

    def sound(self, digest: str) -> Download | None:
        return sounds.fetch(digest)

    def delete_unused_files(self, frozen: Iterable[Mapping[str, Any]], dry_run: bool) -> int:
        in_play = (digest for each in frozen for digest in DIGEST.findall(json.dumps(each)))
        return storage.delete_unused(in_play, dry_run)

    def bundles(self) -> Iterable[Bundle]:
        for name, stems in BUNDLES.items():
            yield name, partial(self.load_bundled, stems)

    def load_bundled(self, stems: Iterable[str]) -> None:
        for stem in stems:
            file = read_script((BUNDLED / f"{stem}.yml").read_bytes())
            if draft_revised_by(file.document) is None:
                import_script(file, publish=True, pictures=read_beside(file, BUNDLED))


def _title(revision: Revision) -> Wording:
    return revision.title or _("Untitled script")


def _tags(revision: Revision) -> tuple[Wording, ...]:
    """Worded in the active language. A word outside the format's list is shown as typed."""
    tags: list[Wording] = [
        label_of(revision.genre, GENRES),
        label_of(revision.difficulty, DIFFICULTIES),
    ]
    if revision.minutes:
        tags.append(_("%(minutes)s minutes", minutes=revision.minutes))
    elif any(revision.est_rounds):
        span = "–".join(str(rounds) for rounds in sorted(set(revision.est_rounds)))
        tags.append(_("%(span)s rounds of talk", span=span))
    return tuple(tag for tag in tags if tag)
