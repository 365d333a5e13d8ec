"""The fixtures under releases/."""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.rest import RestGame

RELEASES = sorted((Path(__file__).parent / "releases").iterdir())


class SavedGame(RestGame):
    """A game that began elsewhere."""

    def __init__(self, http, session_id, tokens, while_waiting):
        self.http, self.id, self.tokens = http, session_id, tokens
        self.url, self.while_waiting = f"/api/v1/sessions/{session_id}", while_waiting


def record_of(release):
    return json.loads((release / "saved.json").read_text())


def unpack_database(release, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(lzma.decompress((release / "database.sql.xz").read_bytes()).decode())
    return path
