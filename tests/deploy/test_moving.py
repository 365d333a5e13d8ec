"""A backup taken while a game runs on SQLite restores on PostgreSQL, and the game goes on.

tests/games/ops/test_backups.py compares every row, in both directions.
"""

import random
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests import needs
from tests.compat.saved import SavedGame
from tests.games.tables import FIRST_NIGHT, FIXED, kinds, living, play
from tests.rest import RestGame
from tests.running import RunningSite, eventually

pytestmark = pytest.mark.slow


def pause():
    time.sleep(0.05)


def sign_in(site):
    site.http.get("/login/")
    form = {"username": "admin", "password": site.admin_password}
    site.http.post("/login/", data=form | {"csrfmiddlewaretoken": site.http.cookies["csrftoken"]})


def test_a_backup_taken_in_mid_game_plays_on_elsewhere(tmp_path, postgres_url):
    services = {"DATABASE_URL": postgres_url, "REDIS_URL": needs.service_url("TEST_REDIS_URL")}
    for name in ("old", "new"):
        (tmp_path / name).mkdir()
    with (
        RunningSite(tmp_path / "old") as old,
        RunningSite(tmp_path / "new", **services) as new,
    ):
        # No message reaches a worker, so the night's job is still pending in the backup.
        old.env["CELERY_BROKER_WRITE_URL"] = "filesystem://"
        old.past_set_up().serve()
        sign_in(old)
        token = old.token
        night, busy = (RestGame(old.http, token, pause, **FIXED) for _table in range(2))
        play(night, FIRST_NIGHT)
        written = 1
        busy.act("p1", "SAVE_NOTES", {"text": "1"})
        with ThreadPoolExecutor(1) as pool:
            backup = pool.submit(old.run, "backup", tmp_path)
            while not backup.done():
                written += 1
                busy.act("p1", "SAVE_NOTES", {"text": str(written)})
                busy.act(*FIRST_NIGHT[0])
                busy.act("dm", "UNDO")
                pause()
        assert night.view("dm")["phase"] == "night"
        old.kill()

        new.run("restore", backup.result())
        new.spawn("worker")
        new.serve()
        assert not re.search("password: ", new.output.read_text())
        new.http.cookies = old.http.cookies
        assert new.http.get("/admin/").status_code == 200
        night, busy = (SavedGame(new.http, game.id, game.tokens, pause) for game in (night, busy))
        eventually(lambda: night.view("dm")["phase"] == "day_announce")
        assert living(night) == ["p1", "p2", "p3", "p4", "p6", "p7"]
        assert kinds(night.get("dm", "log/").json()["results"]).count("day_broke") == 1
        assert 1 < int(busy.view("p1")["notes"]) <= written
        assert night.play_out()
        assert busy.play_out()
        assert RestGame(new.http, token, pause, **FIXED).step(random.Random(0))
