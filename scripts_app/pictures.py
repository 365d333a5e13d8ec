"""A script's pictures: checked, stripped of metadata, and stored once under their digest."""

import hashlib
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.db import transaction
from django.utils.translation import gettext as _

from rules.common.errors import Unreadable
from scripts_app.format.schema import SCRIPT
from scripts_app.format.values import Document, KeyPath
from scripts_app.models import Picture, Script

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PICTURE_BYTES = 10 * 1024 * 1024
MAX_PIXELS = 25_000_000
# A larger picture is scaled down, since a dozen phones fetch it over a venue's Wi-Fi.
MAX_SIDE = 2048
MAX_PICTURES = 500
MAX_NAME_BYTES = 200
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
# What some file system takes for a folder, a drive, a hidden file or a wildcard.
NOT_PLAIN = re.compile(r'[\x00-\x1f\x7f\ud800-\udfff/\\:*?"<>|]|^[. ]|[. ]$')


@dataclass(frozen=True)
class CleanPicture:
    data: bytes
    content_type: str

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()


def is_plain_name(name: str) -> bool:
    return bool(name) and not NOT_PLAIN.search(name) and len(name.encode()) <= MAX_NAME_BYTES


def named_in(document: Document) -> Iterator[tuple[KeyPath, str]]:
    """Each picture that a document names, and where."""
    script = SCRIPT.tidy(document)
    for key in ("roles", "clues"):
        for index, row in enumerate(script[key]):
            if row["picture"]:
                yield (key, index, "picture"), row["picture"]


def in_use(document: Document, pictures: dict[str, str]) -> dict[str, str]:
    return {name: pictures[name] for _path, name in named_in(document) if name in pictures}


@transaction.atomic
def keep(script: Script, name: str, picture: CleanPicture) -> None:
    draft = Script.objects.select_for_update().only("pictures").get(pk=script.pk)
    if name not in draft.pictures and len(draft.pictures) >= MAX_PICTURES:
        raise too_many()
    Picture.objects.bulk_create(
        [Picture(picture.digest, picture.content_type, picture.data)], ignore_conflicts=True
    )
    script.pictures = draft.pictures = {**draft.pictures, name: picture.digest}
    draft.save(update_fields=["pictures", "updated_at"])


@transaction.atomic
def detach(script: Script, name: str) -> None:
    """Take a picture off a draft. Revisions and running games keep theirs."""
    draft = Script.objects.select_for_update().only("pictures").get(pk=script.pk)
    draft.pictures.pop(name, None)
    script.pictures = draft.pictures
    draft.save(update_fields=["pictures", "updated_at"])


def too_many() -> Unreadable:
    message = _("A script may have at most %(limit)s pictures.")
    return Unreadable.at(None, message % {"limit": MAX_PICTURES})


def fetch(digest: str) -> tuple[bytes, str] | None:
    """A picture's bytes and content type."""
    if not re.fullmatch("[0-9a-f]{64}", digest):
        return None
    picture = Picture.objects.filter(pk=digest).first()
    return (bytes(picture.data), picture.content_type) if picture else None


def clean(name: str, data: bytes) -> CleanPicture:
    """Raises Unreadable."""
    if not is_plain_name(name):
        message = _("“%(name)s” is not a plain file name, such as knife.png.")
        raise Unreadable.at(None, message % {"name": name[:40]})
    if len(data) > MAX_PICTURE_BYTES:
        raise Unreadable.at(None, _("The picture %(name)s is over 10 MB.") % {"name": name})
    # Exported and imported again, a picture must not lose quality or change its digest.
    if known := fetch(hashlib.sha256(data).hexdigest()):
        return CleanPicture(*known)
    return _encoded_afresh(name, data)


def _encoded_afresh(name: str, data: bytes) -> CleanPicture:
    from PIL import Image, ImageOps  # Here, so that no other command waits for it to load.

    too_large = _("The picture %(name)s is over 25 million pixels.") % {"name": name}
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as source:
            if source.width * source.height > MAX_PIXELS:
                raise Unreadable.at(None, too_large)
            is_photo = source.format not in ("PNG", "GIF") and not source.has_transparency_data
            source.draft("RGB", (MAX_SIDE, MAX_SIDE))
            ImageOps.exif_transpose(source, in_place=True)
            image = _in_eight_bits(source)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Unreadable.at(None, too_large) from None
    except (OSError, ValueError, SyntaxError):
        message = _("%(name)s is not a whole PNG, JPEG, WebP or GIF picture.")
        raise Unreadable.at(None, message % {"name": name}) from None
    image.thumbnail((MAX_SIDE, MAX_SIDE))
    image.info = {}
    encoded = io.BytesIO()
    image.save(encoded, "JPEG" if is_photo else "PNG", quality=88)
    return CleanPicture(encoded.getvalue(), "image/jpeg" if is_photo else "image/png")


def _in_eight_bits(source: "Image") -> "Image":
    """As RGB or RGBA. Pillow clips 16-bit grey where it should scale it, which leaves it white."""
    if not source.mode.startswith("I"):
        return source.convert("RGBA" if source.has_transparency_data else "RGB")
    wide, shades = source.convert("I"), range(2**16)
    image = wide.point([shade >> 8 for shade in shades], "L").convert("RGB")
    if (clear := source.info.get("transparency")) is not None:
        image.putalpha(wide.point([255 * (shade != clear) for shade in shades], "L"))
    return image
