"""A kit's steps, for tests."""

from pathlib import Path
from tempfile import TemporaryDirectory

from scripts_app.kits.building import build
from scripts_app.kits.guessing import guess
from scripts_app.kits.labels import key
from scripts_app.kits.reading import read_kit
from scripts_app.kits.unpacking import unpack
from tests.scripts_app.kits.forms import written


def read(*sources):
    with TemporaryDirectory() as work:
        return read_kit(unpack(sources, Path(work)), Path(work))


def kit_of(files):
    with TemporaryDirectory() as folder:
        return read(written(Path(folder, "kit"), files))


def script_of(files):
    kit = kit_of(files)
    return build(kit, guess(kit)).document


def letters(value):
    """Every text in a value, run together without spacing or punctuation."""
    if isinstance(value, dict | list):
        return "".join(map(letters, value.values() if isinstance(value, dict) else value))
    return key(value) if isinstance(value, str) else ""
