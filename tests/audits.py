"""Audits for the tests: a small one of our own, and other people's."""

import json
from pathlib import Path

import pytest

from rules.audits.markdown.reading import read_audit
from tests.samples import SHARED

GARDEN_FILE = Path(__file__).parent / "data" / "audit.md"
GARDEN = GARDEN_FILE.read_text(encoding="utf-8")
GARDEN_COUNTS = {"total": 4, "pass": 2, "warn": 1, "missing": 1, "test_gap": 1}

_FOLDER = SHARED / "samples" / "audits"
_EXPECTED = json.loads((_FOLDER / "expected.json").read_bytes()) if _FOLDER.is_dir() else {}
each_sample_audit = pytest.mark.parametrize(
    ("sample", "counts"),
    [pytest.param(_FOLDER / name, each, id=Path(name).stem) for name, each in _EXPECTED.items()],
)


def read(text):
    return read_audit(text.encode())


def garden_with(old, new):
    assert old in GARDEN
    return read(GARDEN.replace(old, new))
