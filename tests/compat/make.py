"""Make the fixture of a release, with that release's own code.

python -m tests.compat.make 0.2.0 COMMIT
"""

import argparse
import io
import lzma
import os
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path
from shutil import copytree

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

HERE = Path(__file__).resolve().parent


def unpack(commit, source):
    packed = subprocess.check_output(["git", "archive", commit], cwd=HERE.parents[1])
    with tarfile.open(fileobj=io.BytesIO(packed)) as tar:
        tar.extractall(source, filter="data")
    for catalog in source.rglob("*.po"):
        with catalog.open("rb") as text, catalog.with_suffix(".mo").open("wb") as compiled:
            write_mo(compiled, read_po(text))


def environment(source, data):
    ours = ("TABLESIDE_", "DATABASE_URL", "REDIS_URL")
    env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return env | {
        "PYTHONPATH": str(source),
        "DJANGO_SETTINGS_MODULE": "config.settings",
        "TABLESIDE_DATA_DIR": str(data),
        "TABLESIDE_SECRET_KEY": "of a site that never ran",
    }


def make(commit, destination):
    with tempfile.TemporaryDirectory() as scratch:
        source, data, made = (Path(scratch, name) for name in ("source", "data", "made"))
        unpack(commit, source)
        made.mkdir()
        env = environment(source, data)
        subprocess.run([sys.executable, HERE / "stage.py", made], env=env, cwd=source, check=True)
        with closing(sqlite3.connect(data / "tableside.sqlite3")) as database:
            dump = "\n".join(database.iterdump())
        (made / "database.sql.xz").write_bytes(lzma.compress(dump.encode()))
        copytree(made, destination)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", help="names the new folder under releases/")
    parser.add_argument("commit")
    arguments = parser.parse_args()
    folder = HERE / "releases" / arguments.release
    if folder.exists():
        sys.exit(f"{folder} exists. A released fixture is never made again.")
    make(arguments.commit, folder)
