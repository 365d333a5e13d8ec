"""The database is away, cut off in mid-commit, or out of room."""

import time
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.room import press
from tests.faults.rig.disk import unable_to_write_files
from tests.faults.rig.game import at_once, new_key
from tests.faults.rig.phones import choose, phone_for
from tests.faults.rig.thinking import answers_held_back
from tests.faults.rig.venue import PostgresVenue, postgres_only
from tests.faults.test_real_processes import assert_the_night_resolves_once
from tests.games.tables import FIRST_NIGHT, play
from tests.running import eventually

pytestmark = pytest.mark.slow

SEER, WOLF, WITCH, PIPER = FIRST_NIGHT
AWAY_SECONDS = 10
# A page gives up on a request after this long.
PAGE_TIMEOUT = 10
NOT_SAVED = "暂时无法保存"


def assert_told_to_retry(response):
    assert response.status_code == 503, response.text
    assert int(response.headers["Retry-After"]) > 0
    assert response.elapsed.total_seconds() < PAGE_TIMEOUT
    if response.url.path.startswith("/api/"):
        assert response.headers["Content-Type"] == "application/problem+json"
        assert response.json()["type"].endswith(":unavailable")
    else:
        assert NOT_SAVED in response.text


def test_tables_carry_on_after_ten_seconds_with_no_database(venue, room):
    game, other, with_ai = venue.game(), venue.game(), venue.game(ai_seats=["p1"])
    game.act(*SEER)
    wolf, villager = phone_for(room, game, "p1"), phone_for(room, game, "p6")
    key = new_key()
    with ExitStack() as outage:
        with answers_held_back(venue.model) as waiting:
            with_ai.act(*SEER)
            eventually(lambda: waiting)
            outage.enter_context(venue.database_away())
        back_at = time.monotonic() + AWAY_SECONDS
        # Many more than the site has threads, so they must not each wait their turn.
        crowd = [partial(send, *SEER, key=key) for send in (other.attempt, other.tap)] * 24
        for response in at_once(*crowd):
            assert_told_to_retry(response)
        choose(wolf, "NIGHT_WOLF_KILL", "p5")
        expect(wolf.locator("#toast")).to_contain_text(NOT_SAVED)
        game.pages.append(game.open_page("p3"))
        reloaded = villager.reload()
        # A locked SQLite can still be read.
        assert reloaded.status == (503 if isinstance(venue, PostgresVenue) else 200)
        assert game.http.get("/static/games/moves.js").is_success
        time.sleep(max(0, back_at - time.monotonic()))

    other.insist(*SEER, key=key)
    press(wolf, "NIGHT_WOLF_KILL")
    play(game, [WITCH, PIPER])
    assert_the_night_resolves_once(game)
    expect(villager.locator("body")).to_have_attribute("data-mood", "day")
    # The model's answer was kept, and the seat did not wait for its lease to run out.
    eventually(lambda: with_ai.moves_of("p1") == ["NIGHT_WOLF_KILL"])
    for table in (game, other, with_ai):
        table.finish()


@postgres_only
def test_a_move_whose_commit_went_unheard_is_shown_and_not_played_again(venue):
    game, key = venue.game(), new_key()
    venue.relay.cut_after_committing("INSERT INTO games_entry")
    assert_told_to_retry(game.attempt(*SEER, key=key))
    assert game.moves_of("p2") == ["NIGHT_SEER_CHECK"]
    game.pages_catch_up()
    game.insist(*SEER, key=key)
    game.finish()


@postgres_only
def test_dawn_reaches_the_pages_though_the_worker_never_announced_it(venue):
    game = venue.game()
    play(game, [SEER, WOLF, WITCH])
    with venue.worker_frozen():
        game.act(*PIPER)
        game.pages_catch_up()
        venue.relay.cut_after_committing("INSERT INTO games_entry")
    assert_the_night_resolves_once(game)
    assert venue.relay.doomed is None
    game.finish()


def test_a_full_disk_refuses_moves_until_there_is_room(venue):
    on_postgres = isinstance(venue, PostgresVenue)
    if on_postgres and not venue.disk.is_mounted:
        pytest.skip("needs the right to mount a tmpfs")
    if on_postgres:
        # It shuts down if it cannot begin a new log file, so it begins one now.
        venue.query("SELECT pg_switch_wal()")
    game = venue.game(roles=["werewolf"] + ["villager"] * 15)
    # By day, so that it is a person's move that finds no room, and not a job.
    game.act("p1", "NIGHT_SKIP")
    eventually(game.dawns)
    if not on_postgres:
        # Or else it would write over its old log, and need no more room for a long while.
        eventually(lambda: venue.query("PRAGMA wal_checkpoint(TRUNCATE)")[0][0] == 0)
    with venue.disk.full() if venue.disk.is_mounted else unable_to_write_files(venue.web):
        # Room that the database had already taken lasts a few moves.
        for _move in range(30):
            who, action_type, data = game.next_move()
            response = game.attempt(who, action_type, data, key := new_key())
            if response.status_code != 200:
                break
        assert_told_to_retry(response)
        assert game.view("dm")["result"] is None
        game.pages_catch_up()
    game.insist(who, action_type, data, key)
    game.finish()
