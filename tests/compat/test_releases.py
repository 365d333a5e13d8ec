"""What each release stored must open in this one, and play on."""

import hashlib
import io

import pytest
from django.core.management import call_command

from games.models import Job
from games.services import site
from rules.werewolf.models import Board, RoleConfig
from tests.compat.facts import facts
from tests.compat.saved import RELEASES, SavedGame, record_of, unpack_database
from tests.databases import site_on
from tests.in_process import Browser, run_jobs
from tests.rest import bearer

pytestmark = pytest.mark.slow

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
each_game = pytest.mark.parametrize(
    ("release", "name"),
    [
        pytest.param(release, name, id=f"{release.name} {name}")
        for release in RELEASES
        for name in record_of(release)["games"]
    ],
)


@pytest.fixture
def opened(release, upgraded_copy, tmp_path, django_db_blocker):
    copy = upgraded_copy(release, tmp_path / "site.sqlite3")
    with django_db_blocker.unblock(), site_on(copy):
        yield record_of(release)


def resume(saved):
    return SavedGame(Browser(), saved["id"], saved["tokens"], run_jobs)


def assert_all_is_as_it_was_left(record):
    role = record["edited_role"]
    assert RoleConfig.objects.get(pk=role["id"]).rules_zh == role["rules_zh"]
    assert not Board.objects.filter(pk=record["deleted_board"]).exists()
    assert Browser().get("/api/v1/scripts/", headers=bearer(record["account_token"])).is_success
    assert {"rules", "turn"} <= set(Job.objects.values_list("kind", flat=True))
    pictures = 0
    for name, saved in record["games"].items():
        game = resume(saved)
        assert facts(game) == saved["facts"], name
        for digest in saved["facts"]["dm"]["pictures"].split():
            assert (
                hashlib.sha256(game.get("dm", f"pictures/{digest}/").content).hexdigest() == digest
            )
            pictures += 1
    assert pictures


@each_release
def test_a_released_site_opens_as_it_was_left(opened):
    assert_all_is_as_it_was_left(opened)


@each_game
def test_a_saved_game_plays_on_to_its_end_and_its_pages_open(opened, name):
    game = resume(opened["games"][name])
    seat = next(who for who in game.tokens if who != "dm")
    page = f"/join/{game.tokens[seat]}/"
    assert game.http.get(page).status_code == 200
    assert game.play_out()["winner"]
    assert game.view(seat)["status"] == "ended"
    assert game.http.get(page).status_code == 200


@pytest.mark.parametrize(
    ("release", "database"),
    # `upgraded` has already run each release's migrations on SQLite.
    [*((release, "postgres") for release in RELEASES), (RELEASES[-1], "sqlite")],
    ids=lambda value: getattr(value, "name", value),
)
def test_a_backup_from_before_the_upgrade_restores_and_plays_on(
    release, database, request, tmp_path, django_db_blocker, settings
):
    settings.SECRET_KEY_FILE = None
    backup, quiet = release / "backup.zip", {"stdout": io.StringIO()}
    place = request.getfixturevalue("postgres_url") if database == "postgres" else tmp_path / "new"
    with django_db_blocker.unblock():
        # The first release had no such command.
        if not backup.exists():
            backup = tmp_path / "backup.zip"
            with site_on(unpack_database(release, tmp_path / "old")):
                call_command("backup", backup, **quiet)
        with site_on(place):
            call_command("restore", backup, **quiet)
            call_command("migrate", "--check", **quiet)
            site.prepare()
            record = record_of(release)
            assert_all_is_as_it_was_left(record)
            assert resume(record["games"]["werewolf in mid-night with a job pending"]).play_out()
