import json
import time
from contextlib import contextmanager

import pytest
from django.conf import settings

from tests.faults.rig.thinking import answers_held_back
from tests.games.tables import FIRST_NIGHT, FIXED, kinds, living, play
from tests.mock_model import KEY
from tests.rest import RestGame, bearer
from tests.running import RunningSite, eventually

pytestmark = pytest.mark.slow


def new_game(site, **request):
    return RestGame(site.http, site.token, lambda: time.sleep(0.05), **(request or FIXED))


@contextmanager
def views_pushed_to(game, seat):
    headers = bearer(game.tokens[seat]) | {"Accept": "text/event-stream"}
    with game.http.stream("GET", f"{game.url}/stream/", headers=headers) as response:
        lines = response.iter_lines()
        yield (json.loads(line[6:]) for line in lines if line.startswith("data: "))


def assert_the_night_resolves_once(game):
    eventually(lambda: game.view("dm")["phase"] == "day_announce")
    assert living(game) == ["p1", "p2", "p3", "p4", "p6", "p7"]
    assert game.view("p4")["table"]["roleStates"]["piperCharmedIds"] == ["p6", "p7"]
    assert kinds(game.get("dm", "log/").json()["results"]).count("day_broke") == 1


def test_a_night_whose_job_message_was_lost_resolves_once_after_a_restart(tmp_path):
    # Celery reads this variable itself. No message then reaches a worker.
    with RunningSite(tmp_path, CELERY_BROKER_WRITE_URL="filesystem://") as site:
        site.past_set_up().serve()
        game = new_game(site)
        play(game, FIRST_NIGHT)
        assert game.view("dm")["phase"] == "night"
        site.kill()
        del site.env["CELERY_BROKER_WRITE_URL"]
        site.serve()
        assert_the_night_resolves_once(game)


def test_a_stream_pushes_only_what_its_viewer_can_see(venue):
    game = new_game(venue.site)
    with views_pushed_to(game, "p6") as bystander, views_pushed_to(game, "p1") as wolf:
        assert next(bystander) == game.view("p6")
        assert next(wolf)["prompts"] == []
        game.act(*FIRST_NIGHT[0])
        assert next(wolf)["prompts"]
        play(game, FIRST_NIGHT[1:])
        assert next(bystander)["phase"] == "day_announce"


def test_ctrl_c_stops_server_and_worker_with_streams_open_and_calls_hanging(venue):
    with answers_held_back(venue.model) as waiting:
        for _table in range(settings.AI_THREADS + 2):
            new_game(venue.site, **FIXED, ai_seats=["p2"])
        eventually(lambda: len(waiting) == settings.AI_THREADS)
        with views_pushed_to(new_game(venue.site), "p1") as views:
            next(views)
            with venue.interrupted():
                assert list(views) == []
                assert venue.web.returncode == 0
    assert KEY not in venue.site.output.read_text()
