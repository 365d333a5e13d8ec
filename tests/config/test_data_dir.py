import errno
import os
from contextlib import closing

import pytest

from config.data_dir import open_data_dir, stored_secret_key
from tests.databases import connect


def modes(folder):
    return {path.name: path.stat().st_mode & 0o777 for path in folder.iterdir()}


@pytest.fixture
def folder(tmp_path, monkeypatch, django_db_blocker):
    """A data folder that was there already, and that every account may read."""
    tmp_path.chmod(0o755)
    monkeypatch.setenv("TABLESIDE_DATA_DIR", str(tmp_path))
    usual = os.umask(0o022)
    with django_db_blocker.unblock():
        yield tmp_path
    os.umask(usual)


def test_new_files_are_private_in_a_folder_that_is_not(folder):
    stored_secret_key(open_data_dir())
    with closing(connect(folder / "site.db")) as database, database.cursor() as cursor:
        cursor.execute("CREATE TABLE cards (name)")
        made = modes(folder)
    assert {"secret_key", "site.db", "site.db-wal", "site.db-shm"} <= made.keys()
    assert set(made.values()) == {0o600}


def test_the_sites_old_files_become_private_and_no_others(folder):
    ours = ["secret_key", "admin-password", "tableside-20250101-120000.zip"]
    ours += [f"tableside.sqlite3{ending}" for ending in ("", "-wal", "-shm")]
    for name in [*ours, "menu.txt"]:
        (folder / name).touch(0o644)
    open_data_dir()
    assert modes(folder) == dict.fromkeys(ours, 0o600) | {"menu.txt": 0o644}
    assert folder.stat().st_mode & 0o777 == 0o755


def test_an_old_database_kept_elsewhere_becomes_private(folder):
    (folder / "site.db").touch(0o644)
    with closing(connect(folder / "site.db")) as database, database.cursor() as cursor:
        cursor.execute("CREATE TABLE cards (name)")
        assert set(modes(folder).values()) == {0o600}


def test_a_disk_with_no_links_or_modes_can_hold_the_data(folder, monkeypatch):
    def as_on_exfat(*arguments, **options):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", as_on_exfat)
    monkeypatch.setattr(os, "chmod", as_on_exfat)
    key = stored_secret_key(open_data_dir())
    (folder / "tableside.sqlite3").touch(0o755)
    assert len(key) >= 50
    assert stored_secret_key(open_data_dir()) == key


def test_a_commit_is_flushed_through_the_drives_own_cache(folder):
    with closing(connect(folder / "site.db")) as database, database.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
