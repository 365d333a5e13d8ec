"""The web process, the worker or Redis dies in mid-night."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import count

import httpx
import pytest
from playwright.sync_api import expect

from games.services.outages import PATIENCE_SECONDS
from tests.browser.room import press
from tests.faults.rig.game import new_key
from tests.faults.rig.phones import choose, phone_for
from tests.faults.rig.venue import postgres_only, sqlite_only
from tests.faults.test_real_processes import assert_the_night_resolves_once
from tests.games.tables import FIRST_NIGHT, FIXED, play
from tests.rest import bearer
from tests.running import eventually

pytestmark = pytest.mark.slow

SEER, WOLF, WITCH, PIPER = FIRST_NIGHT


@sqlite_only
def test_phones_carry_on_after_the_web_process_is_killed(venue, room):
    game, key = venue.game(), new_key()
    wolf, villager = phone_for(room, game, "p1"), phone_for(room, game, "p6")
    game.act(*SEER, key=key)
    expect(wolf.locator('button[value="NIGHT_WOLF_KILL"]')).to_have_count(1)
    with venue.web_killed():
        expect(villager.locator("#offline")).to_be_visible()
        choose(wolf, "NIGHT_WOLF_KILL", "p5")
        expect(wolf.locator("#toast")).to_contain_text("再试")
    # As a client would whose answer died with the process.
    game.act(*SEER, key=key)
    expect(wolf.locator("#offline")).to_be_hidden()
    press(wolf, "NIGHT_WOLF_KILL")
    play(game, [WITCH, PIPER])
    assert_the_night_resolves_once(game)
    expect(villager.locator("body")).to_have_attribute("data-mood", "day")
    game.finish()
    assert all(page.connections > 1 for page in game.pages)


@postgres_only
def test_a_night_resolves_once_when_its_worker_is_killed_at_work(venue):
    game = venue.game()
    play(game, [SEER, WOLF, WITCH])
    with ExitStack() as locked:
        with venue.worker_frozen():
            game.act(*PIPER)
            locked.enter_context(venue.tables_locked())
        venue.wait_for_writers(1)
        with venue.worker_killed():
            locked.close()
            assert game.view("dm")["phase"] == "night"
            game.pages_catch_up()
    assert_the_night_resolves_once(game)
    game.finish()


@postgres_only
def test_moves_are_stored_and_shown_while_redis_is_dead(venue):
    games, editor = [venue.game(), venue.game()], bearer(venue.token)
    with venue.redis_killed():
        for game in games:
            play(game, [SEER, WOLF, WITCH])
            # This move has a job to send, and must not wait for Redis to take it.
            last = game.attempt(*PIPER)
            assert last.is_success and last.elapsed.total_seconds() < PATIENCE_SECONDS
            game.pages_catch_up()
        run = {"board": "witch-8", "games": 2}
        run = game.http.post("/api/v1/balance-runs/", json=run, headers=editor).json()
    for game in games:
        assert_the_night_resolves_once(game)
        game.finish()
    # Its message was lost too.
    url = f"/api/v1/balance-runs/{run['id']}/"
    eventually(lambda: game.http.get(url, headers=editor).json()["status"] == "done")


def test_racing_repeats_and_a_killed_process_open_one_table_for_each_key(venue):
    def open_table(key):
        headers = bearer(site.token) | {"Idempotency-Key": str(key)}
        reply = site.http.post("/api/v1/sessions/", json=FIXED, headers=headers)
        assert reply.status_code == 201, reply.text
        return reply.text

    def tables():
        return site.http.get("/api/v1/sessions/", headers=bearer(site.token)).json()["count"]

    def keep_opening():
        with suppress(httpx.TransportError):
            for key in numbers:
                answers[key] = None
                answers[key] = open_table(key)

    site, numbers, answers = venue.site, count(), {}
    earlier = tables()
    with ThreadPoolExecutor(6) as threads:
        assert len(set(threads.map(open_table, ["raced"] * 6))) == 1
        openers = [threads.submit(keep_opening) for _thread in range(4)]
        eventually(lambda: len(answers) > 12)
        with venue.web_killed():
            for opener in openers:
                opener.result()
    assert None in answers.values()

    for key, first in answers.items():
        assert first in (None, again := open_table(key)), again
    assert tables() == earlier + len(answers) + 1
