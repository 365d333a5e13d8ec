"""Two web processes and two workers, on PostgreSQL and Redis, through the HTTPS proxy."""

import json
import re
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

import psycopg
import pytest

from tests.games.tables import FIXED
from tests.rest import RestGame, bearer
from tests.running import ROOT, eventually

pytestmark = pytest.mark.slow

AI_SEATS = ["p5", "p6", "p7", "p8"]


class GameWithAi(RestGame):
    def act(self, who, action_type, data=None, **more):
        """An AI seat may move first, and may be the one who owes the move."""
        if who in AI_SEATS:
            self.while_waiting()
        else:
            assert self.attempt(who, action_type, data, **more).status_code in (200, 409)


@pytest.fixture(scope="module")
def new_game(stack):
    token = stack.commands.run("issue_token", "integrator")
    return lambda **request: GameWithAi(stack.http, token, lambda: time.sleep(0.05), **request)


def sql(stack, statement):
    with psycopg.connect(stack.settings["DATABASE_URL"], autocommit=True) as database:
        cursor = database.execute(statement)
        return cursor.fetchall() if cursor.description else None


def watch(streams, game, who):
    headers = bearer(game.tokens[who]) | {"Accept": "text/event-stream"}
    reply = streams.enter_context(game.http.stream("GET", f"{game.url}/stream/", headers=headers))
    return (json.loads(line[6:]) for line in reply.iter_lines() if line.startswith("data: "))


def test_processes_that_start_together_set_the_site_up_once(stack):
    assert "Traceback" not in stack.log
    assert stack.log.count("admin-password") == 1
    assert sql(stack, "SELECT count(*) FROM auth_user WHERE is_superuser") == [(1,)]
    for table, key in (("django_migrations", "(app, name)"), ("scripts_app_script", "meta_title")):
        [(rows, distinct)] = sql(stack, f"SELECT count(*), count(DISTINCT {key}) FROM {table}")
        assert rows == distinct > 0


def test_the_deployment_checks_are_clean(stack):
    report = stack.commands.run("check", "--deploy", "--fail-level=WARNING")
    assert "no issues (0 silenced)" in report


def test_a_sign_in_holds_at_both_web_processes(stack):
    password = (stack.folder / "data/admin-password").read_text().strip()
    with stack.client() as browser:
        assert "max-age=" in browser.get("/login/").headers["Strict-Transport-Security"]
        form = {"username": "admin", "password": password}
        form["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
        origin = {"Origin": stack.settings["TABLESIDE_PUBLIC_URL"]}
        assert "Secure" in browser.post("/login/", data=form, headers=origin).headers["Set-Cookie"]

        def both_have_answered():
            assert browser.get("/admin/").status_code == 200
            return len(set(re.findall(r"(web\d) .* GET /admin/ 200", stack.log))) == 2

        eventually(both_have_answered)
    assert password not in stack.log


def test_the_site_sees_the_clients_own_address(stack):
    with stack.client("127.0.0.7") as phone:
        reply = phone.get("/readyz", headers={"X-Forwarded-For": "203.0.113.9"})
    assert reply.json() == {"database": True, "redis": True}
    eventually(lambda: "127.0.0.7 GET /readyz 200" in stack.log)


def test_a_game_finishes_across_two_web_processes_and_two_workers(stack, new_game):
    def open_streams():
        return [sample.value for sample in stack.metric("tableside_open_streams")]

    game = new_game(game="werewolf", board="witch-8", ai_seats=AI_SEATS)
    with ExitStack() as streams:
        viewers = {who: watch(streams, game, who) for who in game.tokens}
        eventually(lambda: sum(open_streams()) == len(viewers))
        assert len(open_streams()) == 2
        assert all(open_streams())
        result = game.play_out()
        for views in viewers.values():
            assert next(view for view in views if view["result"])["result"] == result
    eventually(lambda: open_streams() == [0, 0])
    assert set(re.findall(r"(worker\d) .* succeeded", stack.log)) == {"worker1", "worker2"}

    timed = stack.metric("tableside_request_seconds_count")
    moves = [sample for sample in timed if sample.labels["route"].endswith("/actions/")]
    assert sum(sample.value for sample in moves) >= len(re.findall("/actions/ 200", stack.log)) > 0
    assert game.id not in str(timed)


def test_no_log_holds_a_secret_when_requests_fail(stack, new_game):
    game = new_game(**FIXED)
    room_code = game.view("dm")["room_code"]
    paths = [game.join_urls["p1"], f"/r/{room_code}/", f"/t/{game.id}/screen/", f"{game.url}/view/"]
    sql(stack, "ALTER TABLE games_session RENAME TO away")
    try:
        for path in paths:
            assert stack.http.get(path, headers=bearer(game.tokens["dm"])).status_code == 500
    finally:
        sql(stack, "ALTER TABLE away RENAME TO games_session")
    eventually(lambda: stack.log.count("Internal Server Error") == len(paths))
    assert "Traceback" in stack.log
    assert re.search(r"postgres +\|.*ERROR", stack.log)
    kept = [(stack.folder / name).read_text() for name in ("services-password", "data/secret_key")]
    for secret in (game.id, game.id.replace("-", ""), room_code, *game.tokens.values(), *kept):
        assert secret not in stack.log


def test_a_second_stack_in_the_same_folder_is_refused(stack):
    second = subprocess.run(stack.command, cwd=ROOT, capture_output=True, text=True)
    assert "already running" in second.stderr
    assert stack.http.get("/readyz").is_success


def test_one_ctrl_c_stops_everything(stack, new_game):
    """Last, since the others share the stack."""
    pid = stack.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    assert len(children) == 7
    with ExitStack() as streams:
        next(watch(streams, new_game(**FIXED), "p1"))
        assert stack.stop() == 0
    assert not [child for child in children if Path("/proc", child).exists()]
