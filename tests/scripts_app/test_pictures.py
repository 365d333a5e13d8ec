import io

import pytest
from PIL import Image

from rules.common.errors import Unreadable
from scripts_app import pictures
from scripts_app.models import Picture
from scripts_app.provider import ScriptProvider
from scripts_app.publishing import publish
from tests.scripts_app.scripts import HARBOUR, attach, imported, picture

pytestmark = pytest.mark.django_db
provider = ScriptProvider()


@pytest.fixture
def script():
    return imported(HARBOUR)


def stored(script, data):
    attach(script, "rope.png", data)
    return provider.picture(script.pictures["rope.png"])


@pytest.mark.parametrize(
    ("kind", "served"), [("PNG", "png"), ("GIF", "png"), ("JPEG", "jpeg"), ("WEBP", "jpeg")]
)
def test_a_picture_is_stood_upright_and_loses_whatever_is_not_pixels(script, kind, served):
    exif = Image.Exif()
    exif.update({0x010E: "SECRET", 0x0112: 6})  # A description, and a quarter turn.
    data, content_type = stored(script, picture(kind, exif=exif, comment="SECRET") + b"SECRET")
    assert b"SECRET" not in data
    assert content_type == f"image/{served}"
    assert Image.open(io.BytesIO(data)).size == ((4, 3) if kind == "GIF" else (3, 4))


@pytest.mark.parametrize(
    ("size", "kept"),
    [((4096, 10), (2048, 5)), ((1654, 2339), (1654, 2339)), ((1000, 9000), (667, 6003))],
)
@pytest.mark.slow
def test_a_large_picture_is_scaled_down_but_a_page_stays_readable(script, size, kept):
    data, _type = stored(script, picture("JPEG", size=size))
    assert Image.open(io.BytesIO(data)).size == kept


def too_many_pixels():
    encoded = io.BytesIO()
    Image.new("1", (5001, 5000)).save(encoded, "PNG")
    return encoded.getvalue()


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.svg", lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a whole PNG"),
        ("a.bmp", lambda: picture("BMP"), "not a whole PNG"),
        ("a.png", lambda: picture()[:45], "not a whole PNG"),
        ("a.png", lambda: bytes(pictures.MAX_PICTURE_BYTES + 1), "over 10 MB"),
        ("a.png", too_many_pixels, "25 million pixels"),
        ("../a.png", picture, "plain file name"),
        ("a\\b.png", picture, "plain file name"),
        ("", picture, "plain file name"),
    ],
)
def test_what_is_refused_changes_nothing(script, name, make, cause):
    with pytest.raises(Unreadable, match=cause):
        attach(script, name, make())
    assert (script.pictures, Picture.objects.count()) == ({}, 0)


def test_a_script_full_of_pictures_may_still_replace_one(script, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_PICTURES", 1)
    assert stored(script, picture()) != stored(script, picture(colour="blue"))
    with pytest.raises(Unreadable, match="at most 1"):
        attach(script, "b.png", picture())


def test_a_revision_keeps_the_pictures_that_it_was_published_with(script):
    def dealt():
        content = provider.freeze({"script": str(script.pk)}).content
        return provider.picture(content["script"]["clues"][0]["picture"])

    attach(script, "阿海.png", picture(colour="green"))
    red = stored(script, picture())
    publish(script)
    blue = stored(script, picture(colour="blue"))
    assert dealt() == red != blue
    assert publish(script).number == 2
    assert dealt() == blue


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "options", "shown"),
    [
        ("PNG", "I;16", 0x4040, {}, (64, 64, 64, 255)),
        ("PNG", "I;16", 0x4040, {"transparency": 0x4040}, (64, 64, 64, 0)),
        ("PNG", "I;16", 0x4040, {"transparency": 0x40}, (64, 64, 64, 255)),
        ("PNG", "1", 1, {}, (255, 255, 255, 255)),
        ("PNG", "L", 64, {"transparency": 64}, (64, 64, 64, 0)),
        ("PNG", "LA", (64, 128), {}, (64, 64, 64, 128)),
        ("PNG", "P", (9, 99, 199), {"transparency": b"\x80"}, (9, 99, 199, 128)),
        ("JPEG", "L", 64, {}, (64, 64, 64, 255)),
        ("JPEG", "CMYK", (255, 0, 0, 0), {}, (0, 255, 255, 255)),
    ],
)
def test_a_picture_keeps_its_shade_in_every_mode(kind, mode, colour, options, shown):
    encoded = io.BytesIO()
    Image.new(mode, (4, 3), colour).save(encoded, kind, **options)
    cleaned = Image.open(io.BytesIO(pictures.clean("a.png", encoded.getvalue()).data))
    assert cleaned.convert("RGBA").getpixel((0, 0)) == pytest.approx(shown, abs=2)


def test_a_picture_in_a_zip_keeps_its_bytes_unless_it_has_metadata():
    bare = picture("JPEG", size=(2048, 2048), quality=30)
    assert pictures.as_exported("a.jpg", bare).data == bare
    assert b"SECRET" not in pictures.as_exported("a.jpg", picture("JPEG", comment="SECRET")).data
    with pytest.raises(Unreadable, match="not a whole"):
        pictures.as_exported("a.jpg", bare[:2000])
