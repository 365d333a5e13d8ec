"""Tasks that arrive twice, and a worker with its hands full."""

from contextlib import ExitStack

import pytest
from celery import Celery
from django.conf import settings

from games.services.jobs import QUICK_TASK
from tests.faults.rig.thinking import answers_held_back
from tests.faults.rig.venue import postgres_only
from tests.faults.test_real_processes import assert_the_night_resolves_once
from tests.games.tables import FIRST_NIGHT, FIXED, play
from tests.rest import RestGame, bearer
from tests.running import eventually

pytestmark = pytest.mark.slow


@postgres_only
def test_a_night_delivered_twice_resolves_once(venue):
    game = venue.game()
    with ExitStack() as locked:
        play(game, FIRST_NIGHT[:-1])
        with venue.worker_frozen(), Celery(broker=venue.redis.url, set_as_current=False) as celery:
            game.act(*FIRST_NIGHT[-1])
            celery.send_task(QUICK_TASK, args=game.jobs(), ignore_result=True)
            locked.enter_context(venue.tables_locked())
        # Both deliveries have now seen that the job is still to do.
        venue.wait_for_writers(2)
    assert_the_night_resolves_once(game)
    game.finish()


def test_an_ai_turn_that_loses_its_lease_is_played_once(venue):
    game = venue.game(ai_seats=["p1"])
    with answers_held_back(venue.model) as waiting:
        game.act(*FIRST_NIGHT[0])
        eventually(lambda: waiting)
        # Its worker is taken for dead, and the sweeper sends the job again.
        game.rows("UPDATE games_job SET leased_until = not_before WHERE OURS RETURNING id")
    game.finish()
    assert game.moves_of("p1").count("NIGHT_WOLF_KILL") == 1


def test_a_night_resolves_with_every_ai_thread_busy_and_a_balance_run_going(venue):
    game, editor, runs = venue.game(), bearer(venue.token), "/api/v1/balance-runs/"
    with answers_held_back(venue.model) as waiting:
        for _table in range(settings.AI_THREADS + 1):
            RestGame(game.http, venue.token, **FIXED, ai_seats=["p2"])
        eventually(lambda: len(waiting) == settings.AI_THREADS)
        run = game.http.post(runs, json={"board": "piper-12", "games": 10_000}, headers=editor)
        url = f"{runs}{run.json()['id']}/"
        try:
            eventually(lambda: game.http.get(url, headers=editor).json()["played"])
            play(game, FIRST_NIGHT)
            assert_the_night_resolves_once(game)
            assert game.http.get(url, headers=editor).json()["status"] == "running"
            assert len(waiting) == settings.AI_THREADS
        finally:
            game.http.post(f"{url}cancel/", headers=editor)
    game.finish()
    eventually(lambda: not venue.query("SELECT id FROM games_job"))


@postgres_only
def test_a_second_worker_joins_a_balance_run_and_can_be_stopped_before_its_end(venue):
    http, editor, runs = venue.site.http, bearer(venue.token), "/api/v1/balance-runs/"
    run = http.post(runs, json={"board": "piper-12", "games": 10_000}, headers=editor)
    url, second = f"{runs}{run.json()['id']}/", venue.site.spawn("worker")
    try:
        leased = "SELECT id FROM rules_balancebatch WHERE leased_until IS NOT NULL"
        eventually(lambda: len(venue.query(leased)) == 2)
        second.terminate()
        eventually(lambda: second.poll() is not None)
        assert http.get(url, headers=editor).json()["status"] == "running"
    finally:
        second.kill()
        http.post(f"{url}cancel/", headers=editor)
