"""The model's key is stored encrypted under the site's secret."""

import io
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import translation

from games.models import ModelServer, encrypt
from games.services import site
from tests.compat.saved import RELEASES, unpack_database
from tests.databases import site_on
from tests.games.ai.test_admin import PAGE, TEST, save  # noqa: F401
from tests.mock_model import KEY

EARLIER_KEY = "sk-replaced-last-year"
OLD_SECRET, NEW_SECRET = "the old machine's secret", "the new machine's secret"
LOST = "The saved key cannot be read"


def run(*arguments):
    output = io.StringIO()
    with translation.override("en"):
        call_command(*arguments, stdout=output, stderr=output)
    return output.getvalue()


def old_site(path):
    """As 0.2.0 left it, with a key in its row and an earlier one in free pages."""
    with closing(sqlite3.connect(unpack_database(RELEASES[1], path))) as database, database:
        database.executescript("PRAGMA secure_delete=OFF; DELETE FROM games_modelserver;")
        for key in (EARLIER_KEY * 2000, KEY):
            database.execute(
                "REPLACE INTO games_modelserver (id, enabled, base_url, model, key, time_limit,"
                " context_tokens, role_template, turn_template)"
                " VALUES (1, 1, 'http://127.0.0.1/v1', 'mock', ?, 30, 8192, '', '')",
                [key],
            )
    return path


def keys_in_files(folder):
    held = b"".join(path.read_bytes() for path in folder.glob("site*"))
    return [key for key in (KEY, EARLIER_KEY) if key.encode() in held]


@pytest.fixture
def real_commits(django_db_blocker, settings, tmp_path):
    settings.SECRET_KEY, settings.SECRET_KEY_FILE = OLD_SECRET, tmp_path / "secret_key"
    with django_db_blocker.unblock():
        yield


@pytest.fixture
def new_site_with_key(upgraded_copy, real_commits, tmp_path):
    with site_on(path := upgraded_copy(RELEASES[-1], tmp_path / "upgraded")):
        server = {"enabled": True, "base_url": "http://127.0.0.1/v1", "model": "mock"}
        server["encrypted_key"] = encrypt(KEY, OLD_SECRET)
        ModelServer.objects.update_or_create(pk=1, defaults=server)
    return path


def test_the_database_does_not_hold_the_key_in_clear(save):  # noqa: F811
    save(new_key=KEY)
    assert KEY not in str(list(ModelServer.objects.values()))
    assert ModelServer.active().settings.key == KEY


@pytest.mark.slow
def test_an_upgrade_keeps_the_key_and_leaves_no_clear_copy_in_any_file(real_commits, tmp_path):
    with site_on(old_site(tmp_path / "site")):
        assert keys_in_files(tmp_path) == [KEY, EARLIER_KEY]
        with connection.cursor() as cursor:
            # Some builds of SQLite wipe what they free, and most do not.
            cursor.execute("PRAGMA secure_delete=OFF")
        site.prepare()
        assert ModelServer.active().key == KEY
        assert keys_in_files(tmp_path) == []
        with ZipFile(run("backup", tmp_path).strip()) as backup:
            assert KEY.encode() not in backup.read("games.modelserver.jsonl")


@pytest.mark.parametrize(
    ("upgraded", "own_secret"),
    [pytest.param(False, False, marks=pytest.mark.slow), (True, True)],
    ids=["an old backup, whose secret is taken", "a new backup, on a site that keeps its secret"],
)
@pytest.mark.slow
def test_a_backup_brings_the_key_to_a_site_with_another_secret(
    new_site_with_key, tmp_path, settings, upgraded, own_secret
):
    with site_on(new_site_with_key if upgraded else old_site(tmp_path / "first")):
        backup = run("backup", tmp_path).strip()
    settings.SECRET_KEY = NEW_SECRET
    if own_secret:
        settings.SECRET_KEY_FILE = None
    with site_on(tmp_path / "site"):
        assert LOST not in run("restore", backup)
        settings.SECRET_KEY = NEW_SECRET if own_secret else settings.SECRET_KEY_FILE.read_text()
        assert ModelServer.active().key == KEY
        assert keys_in_files(tmp_path) == []


@pytest.mark.slow
def test_an_old_backup_brings_the_key_to_postgresql(real_commits, tmp_path, postgres_url):
    with site_on(old_site(tmp_path / "site")):
        backup = run("backup", tmp_path).strip()
    with site_on(postgres_url):
        run("restore", backup)
        assert ModelServer.active().key == KEY
        assert KEY not in str(list(ModelServer.objects.values()))


@pytest.mark.slow
def test_a_restore_says_when_the_backup_lacks_the_secret_of_its_key(
    new_site_with_key, tmp_path, settings
):
    settings.SECRET_KEY_FILE = None
    with site_on(new_site_with_key):
        backup = run("backup", tmp_path).strip()
    settings.SECRET_KEY = NEW_SECRET
    with site_on(tmp_path / "site"):
        assert LOST in run("restore", backup)
        assert ModelServer.active() is None
        settings.SECRET_KEY = OLD_SECRET
        assert ModelServer.active().key == KEY


@pytest.mark.slow
def test_after_a_change_of_secret_the_model_rests_and_the_admin_asks_for_the_key(
    save,  # noqa: F811
    model,
    admin_client,
    admin_user,
    settings,
):
    save(new_key=KEY)
    assert LOST not in admin_client.get("/admin/").text
    settings.SECRET_KEY = NEW_SECRET
    admin_client.force_login(admin_user)
    assert ModelServer.active() is None
    assert LOST in admin_client.get("/admin/").text
    assert LOST in admin_client.get(PAGE).text
    assert LOST in save(**TEST)
    assert model.requests == []
    assert LOST not in save(new_key=KEY)
    assert ModelServer.active().key == KEY
