"""A service that keeps its connections open and says nothing."""

import pytest
from django.core.management import CommandError, call_command

from tests.databases import site_on
from tests.faults.rig.game import new_key
from tests.faults.rig.venue import postgres_only
from tests.faults.test_database import PAGE_TIMEOUT, assert_told_to_retry
from tests.faults.test_real_processes import assert_the_night_resolves_once
from tests.games.tables import FIRST_NIGHT, play
from tests.running import eventually

pytestmark = [pytest.mark.slow, postgres_only]


@pytest.fixture(autouse=True)
def as_patient_as_a_page(venue, monkeypatch):
    monkeypatch.setattr(venue.site.http, "timeout", PAGE_TIMEOUT)


def test_moves_are_answered_while_redis_is_frozen(venue):
    game = venue.game()
    play(game, FIRST_NIGHT[:-1])
    with venue.redis.frozen():
        # It queues the night's job.
        game.act(*FIRST_NIGHT[-1])
        assert game.http.get("/readyz").json() == {"database": True, "redis": False}
        # This makes no entry, so only a bus that knows Redis to be away has the pages read it.
        game.rows("UPDATE games_seat SET name = '小周' WHERE OURS RETURNING id")
        game.pages_catch_up()
    assert_the_night_resolves_once(game)


def test_requests_are_refused_in_time_while_postgresql_is_frozen(venue):
    game, key = venue.game(), new_key()
    with venue.postgres.frozen():
        assert game.http.get("/readyz").json() == {"database": False, "redis": True}
        assert_told_to_retry(game.attempt(*FIRST_NIGHT[0], key=key))
    game.insist(*FIRST_NIGHT[0], key=key)
    play(game, FIRST_NIGHT[1:])
    assert_the_night_resolves_once(game)


def test_a_move_behind_a_lock_that_is_never_freed_is_refused_and_leaves_the_queue(venue):
    game, key = venue.game(), new_key()
    with venue.tables_locked():
        assert_told_to_retry(game.attempt(*FIRST_NIGHT[0], key=key))
        waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        eventually(lambda: not venue.query(waiting))
    game.insist(*FIRST_NIGHT[0], key=key)


def test_a_restore_on_postgresql_is_refused_under_a_live_server(venue, tmp_path, django_db_blocker):
    """This process has another data folder, as one on another machine would."""
    with django_db_blocker.unblock(), site_on(venue.postgres.url()):
        call_command("backup", tmp_path / "site.zip")
        with pytest.raises(CommandError, match="正在使用"):
            call_command("restore", tmp_path / "site.zip", "--replace")
