import io
import json
import shutil
from datetime import timedelta
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.models import FileField
from django.test import override_settings
from django.utils import translation

from games.models import Job, LoadedBundle, Seat, Session
from games.ops.backups import rows
from games.reads.table import Table
from games.seasons import recording, services
from games.webhooks import events
from games.webhooks.models import WebhookAddress
from scripts_app import storage
from tests.compat.saved import RELEASES
from tests.databases import connect, new_postgres, site_on

pytestmark = pytest.mark.slow

slow = pytest.mark.slow


def run(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue().strip()


def everything():
    return {
        model._meta.label: list(model._base_manager.order_by("pk").values())
        for model in apps.get_models(include_auto_created=True)
    }


def _keep_a_season():
    ended = Session.objects.filter(status=Session.Status.ENDED).first()
    ended.seats.update(is_ai=False, name="阿青", phone="a" * 64)
    recording.follow(Table(ended))
    season = services.start_season(ended.host_id, {"name": "春", "points": {"werewolf.loss": 0.1}})
    services.adjust(season, season.totals.get().member_id, -0.35, "迟到")


@pytest.fixture(scope="module")
def made(upgraded_copy, tmp_path_factory, django_db_blocker):
    """A folder with a busy site's database and its backup."""
    folder = tmp_path_factory.mktemp("made")
    with django_db_blocker.unblock(), site_on(upgraded_copy(RELEASES[-1], folder / "site")):
        Session.objects.update(timer_left=timedelta(seconds=61, microseconds=7))
        Seat.objects.update(notes='100% "狼"\r\n\\ 🐺\u2028')
        _keep_a_season()
        Session.objects.first().metadata.create(key="订单", value="A12")
        address = WebhookAddress(url="http://venue.test/", events=["table.ended"])
        address.make_secret()
        address.save()
        events.send_test(address)
        storage.save(io.BytesIO(bytes(range(256)) * 2500), "audio/wav")
        run("backup", folder / "backup.zip")
    return folder


@pytest.fixture
def busy_site(made, tmp_path, django_db_blocker, settings):
    settings.SECRET_KEY_FILE = tmp_path / "secret_key"
    with django_db_blocker.unblock(), site_on(shutil.copy(made / "site", tmp_path / "site")):
        yield


@pytest.fixture(scope="module")
def restored_on_postgres(made, django_db_blocker):
    """The busy site. Tests take copies, since a restore runs every migration."""
    with new_postgres() as url:
        with django_db_blocker.unblock(), site_on(url), override_settings(SECRET_KEY_FILE=None):
            run("restore", made / "backup.zip")
        yield url


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=slow)])
def either_site(request, busy_site, tmp_path):
    """The busy site, on each database. Gives its place."""
    if request.param == "sqlite":
        yield tmp_path / "site"
        return
    with new_postgres(request.getfixturevalue("restored_on_postgres")) as url, site_on(url):
        yield url


def rewritten(backup, path, member, change):
    with ZipFile(backup) as old, ZipFile(path, "w") as new:
        for name in old.namelist():
            if (data := change(old.read(name)) if name == member else old.read(name)) is not None:
                new.writestr(name, data)
    return path


def with_manifest(**changes):
    return lambda text: json.dumps(json.loads(text) | changes)


def test_no_model_keeps_a_file_where_a_backup_would_miss_it():
    fields = [field for model in apps.get_models() for field in model._meta.fields]
    assert not [field for field in fields if isinstance(field, FileField)]


def test_every_row_comes_back_exactly_and_no_id_is_used_again(either_site, tmp_path, settings):
    job = Job.objects.create(session=Session.objects.first(), not_before="2030-01-01T00:00Z")
    used = job.pk
    job.delete()
    before = everything()
    backup = run("backup", tmp_path)
    with site_on(tmp_path / "other"):
        run("restore", backup)
        assert everything() == before
        job.save()
        assert job.pk == used + 1
    assert settings.SECRET_KEY_FILE.read_text() == settings.SECRET_KEY


def test_a_copy_under_another_secret_keeps_its_webhooks_secrets_and_can_be_kept_quiet(
    busy_site, made, tmp_path, settings
):
    secret = WebhookAddress.objects.get().secret
    settings.SECRET_KEY, settings.SECRET_KEY_FILE = "the copy's own secret", None
    with site_on(tmp_path / "copy"):
        run("restore", made / "backup.zip", "--webhooks-off")
        address = WebhookAddress.objects.get()
        assert secret and (address.secret, address.enabled) == (secret, False)


@slow
def test_postgresql_holds_exactly_what_sqlite_did(busy_site, restored_on_postgres):
    before, last_job = everything(), rows.last_id(Job)
    with new_postgres(restored_on_postgres) as url, site_on(url):
        assert everything() == before
        job = Job.objects.create(session=Session.objects.first(), not_before="2030-01-01T00:00Z")
        assert job.pk == last_job + 1


def test_a_write_during_a_backup_neither_waits_nor_gets_into_it(either_site, tmp_path, monkeypatch):
    writer, read, written = connect(either_site), rows.read, []

    def read_after_a_write(model):
        written.append(f"during {len(written)}")
        with writer.cursor() as cursor:
            cursor.execute("INSERT INTO games_loadedbundle VALUES (%s)", [written[-1]])
        return read(model)

    monkeypatch.setattr(rows, "read", read_after_a_write)
    with ZipFile(run("backup", tmp_path)) as backup:
        bundles = backup.read("games.loadedbundle.jsonl")
    writer.close()
    assert b"werewolf" in bundles
    assert b"during" not in bundles
    assert LoadedBundle.objects.filter(name__in=written).count() == len(written) > 20


def test_a_backup_is_private_and_replaces_nothing_unless_told(busy_site, tmp_path, settings):
    settings.SECRET_KEY_FILE = None
    path = tmp_path / "precious"
    path.write_text("kept")
    with pytest.raises(CommandError, match="--replace"):
        run("backup", path)
    assert path.read_text() == "kept"
    run("backup", path, "--replace")
    assert path.stat().st_mode & 0o777 == 0o600
    with ZipFile(path) as backup:
        assert json.loads(backup.read("manifest.json"))["secret_key"] is None


def test_a_mistyped_data_folder_gives_no_empty_backup(busy_site, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    with site_on(tmp_path / "typo"), pytest.raises(CommandError, match="TABLESIDE_DATA_DIR"):
        run("backup", folder)
    assert list(folder.iterdir()) == []


def test_a_site_with_data_is_left_alone(busy_site, made):
    User.objects.create_user("newcomer")
    with pytest.raises(CommandError, match="--replace"):
        run("restore", made / "backup.zip")
    run("restore", made / "backup.zip", "--check", "--replace")
    assert User.objects.filter(username="newcomer").exists()


@slow
def test_a_site_with_data_is_replaced_when_told(either_site, made):
    User.objects.create_user("newcomer")
    run("restore", made / "backup.zip", "--replace")
    assert [user.username for user in User.objects.all()] == ["host"]


@pytest.mark.parametrize(
    ("member", "change", "message"),
    [
        ("manifest.json", lambda text: None, "not a Tableside backup"),
        ("manifest.json", lambda text: b'{"name": "an extension"}', "not a Tableside backup"),
        ("manifest.json", with_manifest(version=2, tables=None), "later release"),
        ("manifest.json", with_manifest(migrations=[["games", "9999_next"]]), "later release"),
        ("manifest.json", with_manifest(tables={}), "damaged"),
        ("games.seat.jsonl", lambda text: None, "damaged.*games.seat"),
    ],
)
def test_a_foreign_or_incomplete_file_is_named_as_such(made, tmp_path, member, change, message):
    """With no database allowed to this test, nothing can have changed."""
    path = rewritten(made / "backup.zip", tmp_path / "bad.zip", member, change)
    with translation.override("en"), pytest.raises(CommandError, match=message) as refusal:
        run("restore", path, "--replace")
    assert refusal.value.returncode == 2


def test_a_file_cut_short_or_with_a_flipped_bit_is_refused(made, tmp_path):
    whole, path = (made / "backup.zip").read_bytes(), tmp_path / "bad.zip"
    with ZipFile(made / "backup.zip") as backup:
        at = backup.getinfo("games.entry.jsonl").header_offset + 500
    for data in (b"", whole[:-100], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
        path.write_bytes(data)
        with pytest.raises(CommandError, match=r"bad\.zip"):
            run("restore", path, "--replace")


@slow
@pytest.mark.parametrize(
    ("either_site", "member", "change"),
    [
        ("sqlite", "games.seat.jsonl", lambda text: text.partition(b"\n")[2]),
        ("sqlite", "games.entry.jsonl", lambda text: b"{" + text),
        ("postgres", "games.seat.jsonl", lambda text: text + text),
        # Each database checks references in its own way.
        ("sqlite", "auth.user.jsonl", lambda text: text.replace(b"[1,", b"[2,")),
        ("postgres", "auth.user.jsonl", lambda text: text.replace(b"[1,", b"[2,")),
    ],
    ids=["a row missing", "no JSON", "rows twice", "a broken reference", "the same on PostgreSQL"],
    indirect=["either_site"],
)
def test_a_fault_met_half_way_changes_nothing(either_site, made, tmp_path, member, change):
    User.objects.create_user("newcomer")
    before = everything()
    with pytest.raises(CommandError, match=r"bad\.zip"):
        run(
            "restore",
            rewritten(made / "backup.zip", tmp_path / "bad.zip", member, change),
            "--replace",
        )
    assert everything() == before
    connection.check_constraints()
