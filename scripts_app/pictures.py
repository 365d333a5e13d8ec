"""A script's pictures: checked, stripped of metadata, and stored once under their digest."""

import hashlib
import io
import math
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from rules.common.errors import Unreadable
from scripts_app.format.fields import Field, Group, PictureName, PictureNames, Rows, SoundName
from scripts_app.format.schema import SCRIPT
from scripts_app.format.values import Document, KeyPath
from scripts_app.models import Picture, Script

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PICTURE_BYTES = 10 * 1024 * 1024
MAX_PIXELS = 25_000_000
# A larger picture is scaled down, since a dozen phones fetch it over a venue's Wi-Fi.
# An A4 page keeps 200 dots an inch, and a long strip of text stays wide enough to read.
MAX_WIDTH, MAX_HEIGHT, KEPT_PIXELS = 2048, 16_000, 4_000_000
# An opaque picture that takes more than this as PNG is a photograph or a scan, and becomes JPEG.
MAX_PNG_BYTES = 1024 * 1024
# Sounds count too.
MAX_PICTURES = 3000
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


def check_name(name: str) -> None:
    if not is_plain_name(name):
        message = _("“%(name)s” is not a plain file name, such as knife.png.")
        raise Unreadable.at(None, message % {"name": name[:40]})


def named_in(document: Document) -> Iterator[tuple[KeyPath, str]]:
    """Each picture and sound that a document names, and where."""
    return ((path, name) for path, name, _field in _names(SCRIPT, document, ()) if name)


def sounds_in(document: Document) -> set[str]:
    found = _names(SCRIPT, document, ())
    return {name for _path, name, field in found if isinstance(field, SoundName)}


def _names(group: Group, written: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str, Field]]:
    known = group.known(written)
    for part in group.parts:
        value, place = known.get(part.key), (*path, part.key)
        if isinstance(part, Rows):
            for index, item in enumerate(part.items(value)):
                yield from _names(part, item, (*place, index))
        elif isinstance(part, Group):
            yield from _names(part, value, place)
        elif isinstance(part, PictureNames):
            yield from (((*place, n), name, part) for n, name in enumerate(part.tidy(value)))
        elif isinstance(part, PictureName | SoundName):
            yield place, part.tidy(value), part


def in_use(document: Document, pictures: dict[str, str]) -> dict[str, str]:
    return {name: pictures[name] for _path, name in named_in(document) if name in pictures}


def put(picture: CleanPicture) -> str:
    """Store a picture, and return its digest. Of many, put each before the draft's transaction."""
    row = Picture(picture.digest, picture.content_type, picture.data)
    if not Picture.objects.filter(pk=row.pk).update(saved_at=timezone.now()):
        Picture.objects.bulk_create([row], ignore_conflicts=True)
    return row.digest


def keep(script: Script, name: str, file: CleanPicture | str) -> None:
    keep_all(script, {name: file})


@transaction.atomic
def keep_all(script: Script, files: Mapping[str, CleanPicture | str]) -> None:
    """Give a draft these files. Each is a picture, or the digest of what is stored already."""
    draft = Script.objects.select_for_update().only("pictures").get(pk=script.pk)
    if len(draft.pictures.keys() | files.keys()) > MAX_PICTURES:
        raise too_many()
    digests = {name: file if isinstance(file, str) else put(file) for name, file in files.items()}
    script.pictures = draft.pictures = draft.pictures | digests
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
    check_name(name)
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
            source.draft("RGB", (MAX_WIDTH, MAX_WIDTH))
            ImageOps.exif_transpose(source, in_place=True)
            image = in_eight_bits(source)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Unreadable.at(None, too_large) from None
    except (OSError, ValueError, SyntaxError):
        message = _("%(name)s is not a whole PNG, JPEG, WebP or GIF picture.")
        raise Unreadable.at(None, message % {"name": name}) from None
    scale = math.sqrt(KEPT_PIXELS / (image.width * image.height))
    image.thumbnail((min(MAX_WIDTH, math.ceil(image.width * scale)), MAX_HEIGHT))
    image.info = {}
    if not is_photo:
        drawing = _encoded(image, "PNG")
        if len(drawing) <= MAX_PNG_BYTES or image.mode == "RGBA":
            return CleanPicture(drawing, "image/png")
    return CleanPicture(_encoded(image, "JPEG"), "image/jpeg")


def _encoded(image: "Image", kind: str) -> bytes:
    encoded = io.BytesIO()
    image.save(encoded, kind, quality=88)
    return encoded.getvalue()


def as_exported(name: str, data: bytes) -> CleanPicture:
    """As `clean`, but what one of our sites has stored keeps its bytes, and so its quality."""
    from PIL import Image

    check_name(name)
    errors = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)
    with suppress(*errors), Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image:
        fits = len(data) <= MAX_PICTURE_BYTES and image.width * image.height <= MAX_WIDTH**2
        if fits and image.mode in ("RGB", "RGBA"):
            image.load()
            # Every JPEG has these. Anything else is metadata, which we never store.
            if all(str(key).startswith("jfif") for key in image.info):
                return CleanPicture(data, "image/png" if image.format == "PNG" else "image/jpeg")
    return clean(name, data)


@lru_cache(maxsize=128)
def thumbnail(digest: str, side: int) -> bytes:
    """A stored picture as a small JPEG."""
    from PIL import Image

    with Image.open(io.BytesIO(Picture.objects.get(pk=digest).data)) as source:
        source.thumbnail((side, side))
        white = Image.new("RGBA", source.size, "white")
        return _encoded(Image.alpha_composite(white, source.convert("RGBA")).convert("RGB"), "JPEG")


def in_eight_bits(source: "Image") -> "Image":
    """As RGB or RGBA. Pillow clips 16-bit grey where it should scale it, which leaves it white."""
    if not source.mode.startswith("I"):
        return source.convert("RGBA" if source.has_transparency_data else "RGB")
    wide, shades = source.convert("I"), range(2**16)
    image = wide.point([shade >> 8 for shade in shades], "L").convert("RGB")
    if (clear := source.info.get("transparency")) is not None:
        image.putalpha(wide.point([255 * (shade != clear) for shade in shades], "L"))
    return image
