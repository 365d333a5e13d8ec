"""Kits that are far past the real limits, in a process whose memory is capped."""

import io
import json
import os
import struct
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

import pytest

from scripts_app.kits import limits
from tests.scripts_app.kits import forms

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="uses RLIMIT")]

CAP = 400 * limits.MB
IMPORT_EACH = f"""
import json, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, ({CAP}, {CAP}))
import django
from django.core.management import CommandError, call_command
from django.utils import translation
django.setup()
translation.activate("en")
for path in sys.argv[1:]:
    try:
        call_command("import_content", path)
    except CommandError as refusal:
        print(json.dumps(str(refusal)))
"""


def bomb(name, megabytes, declared=None):
    """A zip of one file of spaces. One deflated megabyte is repeated, to save making them all."""
    packer = zlib.compressobj(wbits=-15)
    piece = packer.compress(b" " * limits.MB) + packer.flush(zlib.Z_FULL_FLUSH)
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr(name, piece * megabytes + packer.flush())
    data = bytearray(stream.getvalue())
    for start in (8, data.rindex(b"PK\x01\x02") + 10):
        struct.pack_into("<H", data, start, zipfile.ZIP_DEFLATED)
        struct.pack_into("<I", data, start + 14, declared or megabytes * limits.MB)
    return bytes(data)


def crowded(entries):
    one = forms.zipped({"a.txt": ""})
    start, end = one.index(b"PK\x01\x02"), one.index(b"PK\x05\x06")
    listing = one[start:end] * entries
    tail = struct.pack("<4s4H2IH", b"PK\x05\x06", 0, 0, 0xFFFF, 0xFFFF, len(listing), start, 0)
    return one[:start] + listing + tail


def vast_picture():
    data = bytearray(forms.painting("a"))
    struct.pack_into(">II", data, 16, 9000, 9000)
    struct.pack_into(">I", data, 29, zlib.crc32(data[12:29]))
    return bytes(data)


def test_each_is_refused_with_its_reason_within_the_cap(tmp_path):
    many_pages = b"/Kids[" + b"3 0 R " * 5000 + b"]/Count 5000"
    kits = {
        "bomb.zip": (bomb("a.txt", 3000), "at most 1024 MB"),
        "lying.zip": (bomb("a.txt", 3000, declared=100), "damaged"),
        "crowded.zip": (crowded(1_000_000), "at most 3000 files"),
        "bomb.docx": (bomb("word/document.xml", 1000), "too large"),
        "lying.docx": (bomb("word/document.xml", 1000, declared=100), "damaged"),
        "pages.pdf": (forms.pdf(["A"]).replace(b"/Kids[3 0 R]/Count 1", many_pages), "3000 pages"),
        "pixels.zip": (forms.zipped({"a.png": vast_picture()}), "too many pixels"),
        "large/a.mp3": (b"", "at most 1024 MB"),
    }
    forms.written(tmp_path, {name: data for name, (data, _reason) in kits.items()})
    os.truncate(tmp_path / "large/a.mp3", limits.MAX_BYTES + 1)
    paths = [tmp_path / Path(name).parts[0] for name in kits]
    env = os.environ | {"TABLESIDE_DATA_DIR": str(tmp_path / "data")}
    done = subprocess.run(
        [sys.executable, "-c", IMPORT_EACH, *paths], env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    refusals = map(json.loads, done.stdout.splitlines())
    for (name, (_data, reason)), refusal in zip(kits.items(), refusals, strict=True):
        assert reason in refusal, name
