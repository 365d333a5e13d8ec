"""A kit's pictures and sounds, cleaned and set aside in a folder under their digests."""

import hashlib
import io
import math
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import IO, TYPE_CHECKING

from django.utils.translation import gettext as _

from rules.common.errors import Unreadable
from scripts_app import pictures, sounds
from scripts_app.kits import limits

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = (*pictures.FORMATS, "BMP", "TIFF")
# So that no picture is scaled again when its script is exported and imported.
MAX_SIDE = math.isqrt(pictures.KEPT_PIXELS)
# A picture this many times as tall as it is wide is a strip of pages, and is cut into them.
STRIP, PAGE_SHAPE = 3, 1.5
# Up to this size, a PNG stays one. A larger one would be slow to write and to fetch.
SMALL_PIXELS = 500_000
SMALLEST_PAPER, CLIP_ART_SIDE = 600, 800
PALE, PALE_SHARE = 190, 0.75


class Assets:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.types: dict[str, str] = {}
        self.count = 0
        # Every book may carry the same logo.
        self.embedded: dict[bytes, list[str]] = {}

    def expect(self, count: int) -> None:
        """Raises TooLarge."""
        if self.count + count > limits.MAX_PAGES:
            raise limits.too_many_pages()

    def add_sound(self, path: Path) -> str:
        with path.open("rb") as file:
            kind = sounds.content_type(file)
            if kind is None:
                raise limits.damaged()
            if path.stat().st_size > sounds.MAX_SOUND_BYTES:
                raise limits.large_file()
            file.seek(0)
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        shutil.copyfile(path, self._place(digest, kind))
        return digest

    def add_embedded(self, data: bytes) -> list[str]:
        """Nothing for a drawing that is no bitmap, such as an EMF."""
        known = hashlib.sha256(data).digest()
        if known not in self.embedded:
            try:
                pages = map(_as_clip_art, pages_of(io.BytesIO(data)))
                self.embedded[known] = list(map(self.add, pages))
            except limits.TooLarge:
                raise
            except Unreadable:
                self.embedded[known] = []
        return self.embedded[known]

    def add(self, image: "Image") -> str:
        """Scales the image down in place. Nothing of the file's metadata is kept."""
        image.thumbnail((MAX_SIDE, MAX_SIDE))
        is_png = _is_clear(image) or image.width * image.height <= SMALL_PIXELS
        image.info = {}
        encoded = io.BytesIO()
        if is_png:
            image.save(encoded, "PNG", compress_level=3)
        else:
            image.convert("RGB").save(encoded, "JPEG", quality=85)
        digest = hashlib.sha256(encoded.getvalue()).hexdigest()
        self._place(digest, "image/png" if is_png else "image/jpeg").write_bytes(encoded.getvalue())
        return digest

    def _place(self, digest: str, content_type: str) -> Path:
        self.expect(1)
        self.count += 1
        self.types[digest] = content_type
        return self.folder / digest


def pages_of(file: Path | IO[bytes]) -> Iterator["Image"]:
    """A picture upright: one image, or more from a TIFF or a long strip. Raises Unreadable."""
    from PIL import Image, ImageOps

    too_large = Unreadable.at(None, _("This picture has too many pixels. Save a smaller copy."))
    try:
        with Image.open(file, formats=FORMATS) as source:
            for frame in range(getattr(source, "n_frames", 1) if source.format == "TIFF" else 1):
                source.seek(frame)
                if not _is_strip(source):
                    scale = min(MAX_SIDE / max(source.size), 1)
                    width, height = (math.ceil(side * scale) for side in source.size)
                    source.draft("RGB", (width, height))
                if source.width * source.height > limits.MAX_PIXELS:
                    raise too_large
                ImageOps.exif_transpose(source, in_place=True)
                yield from _cut(pictures.in_eight_bits(source))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError):
        raise limits.damaged() from None


def _as_clip_art(image: "Image") -> "Image":
    """Word saves an icon at thousands of pixels, which as PNG is slow to write and to fetch."""
    factor = max(image.size) // CLIP_ART_SIDE
    return image.reduce(factor) if factor > 1 and _is_clear(image) else image


def _is_strip(image: "Image") -> bool:
    is_tall = image.height > max(STRIP * image.width, MAX_SIDE)
    return is_tall and image.width >= SMALLEST_PAPER // 2


def _cut(image: "Image") -> Iterator["Image"]:
    if not _is_strip(image):
        yield image
        return
    count = math.ceil(image.height / (PAGE_SHAPE * image.width))
    # Pages overlap, so that a line which one cuts is whole on the next.
    step, overlap = math.ceil(image.height / count), image.width // 15
    for top in range(0, image.height, step):
        yield image.crop((0, top, image.width, min(top + step + overlap, image.height)))


def is_paper(image: "Image") -> bool:
    """Whether it is large and mostly pale, as a written sheet is and a portrait is not."""
    if max(image.size) < SMALLEST_PAPER or _is_clear(image):
        return False
    shades = image.convert("L").histogram()
    return sum(shades[PALE:]) >= PALE_SHARE * sum(shades)


def _is_clear(image: "Image") -> bool:
    return image.mode == "RGBA" and image.getchannel("A").getextrema()[0] != 255
