"""Long polls at one real process, and moves at another, with Redis between them."""

import random
import re
import select
import signal
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from django.conf import settings

from tests import needs
from tests.games.tables import FIRST_NIGHT, FIXED, play
from tests.rest import RestGame, bearer
from tests.running import PATIENCE, RunningSite, eventually, served

pytestmark = pytest.mark.slow

APP = "https://app.example.com"


class Polls:
    """The second process, and its clients' sockets."""

    def __init__(self, site, process):
        self.site, self.process, self.links = site, process, ExitStack()

    def metrics(self):
        return self.site.http.get("/metrics", headers=bearer("metrics")).text

    def count(self):
        found = re.findall(r"^tableside_open_streams\S* (\S+)", self.metrics(), re.MULTILINE)
        return sum(map(float, found))

    def send(self, game, who, wait=50):
        """Its ETag comes from the other process."""
        route = "screen/view/" if who == "screen" else "view/"
        headers = {"Origin": APP} | ({} if who == "screen" else bearer(game.tokens[who]))
        etag = game.http.get(f"{game.url}/{route}", headers=headers).headers["ETag"]
        link = HTTPConnection("127.0.0.1", self.site.port, timeout=PATIENCE)
        self.links.enter_context(closing(link))
        link.request(
            "GET", f"{game.url}/{route}?wait={wait}", None, headers | {"If-None-Match": etag}
        )
        return link

    def hold(self, game, *viewers):
        expected = self.count() + len(viewers)
        links = [self.send(game, who) for who in viewers]
        eventually(lambda: self.count() == expected)
        return links


def answered(links):
    return select.select([link.sock for link in links], [], [], 0)[0]


def reply_to(link):
    reply = link.getresponse()
    assert reply.headers["Access-Control-Allow-Origin"] == APP
    return reply.status, reply.headers, reply.read()


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    shared = {
        "REDIS_URL": needs.service_url("TEST_REDIS_URL"),
        "TABLESIDE_CORS_ORIGINS": APP,
        "TABLESIDE_METRICS_TOKEN": "metrics",
    }
    folder = tmp_path_factory.mktemp("polls")
    with served(folder, **shared) as first, RunningSite(folder, **shared) as second:
        yield first, Polls(second, second.serve())
        assert not re.search("Traceback|ASGI", first.output.read_text())


@pytest.fixture
def polls(sites):
    polls = sites[1]
    with polls.links:
        yield polls
    # A client that hangs up gives its place back.
    eventually(lambda: polls.process.poll() is not None or polls.count() == 0)


@pytest.fixture
def new_game(sites):
    return lambda **request: RestGame(sites[0].http, sites[0].token, **(request or FIXED))


def test_a_move_answers_only_those_who_see_it(polls, new_game):
    game = new_game()
    wolf, *bystanders = polls.hold(game, "p1", "p6", "screen")
    game.act(*FIRST_NIGHT[0])
    status, headers, body = reply_to(wolf)
    plain = game.get("p1", "view/")
    assert (status, headers["ETag"], body) == (200, plain.headers["ETag"], plain.content)
    assert (headers["Content-Type"], headers["Cache-Control"]) == ("application/json", "no-store")

    sent_at, brief = time.monotonic(), polls.send(game, "p7", wait=1)
    play(game, FIRST_NIGHT[1:3])
    assert reply_to(brief)[0] == 304
    assert time.monotonic() - sent_at > 0.99
    assert not answered(bystanders)
    game.act("dm", "ABANDON")
    assert [reply_to(link)[0] for link in bystanders] == [200, 200]


def test_lost_access_is_answered_as_a_plain_view_would_be(polls, new_game, sites):
    game, host = new_game(), bearer(sites[0].token)
    seat, dm, screen = polls.hold(game, "p6", "dm", "screen")

    def assert_as_plain(link, plain, status):
        got, _headers, body = reply_to(link)
        assert (got, body) == (plain.status_code, plain.content) and got == status

    game.http.post(f"{game.url}/dm-token/", headers=host)
    assert_as_plain(dm, game.get("dm", "view/"), 401)
    game.http.post(f"{game.url}/seats/p6/reissue/", headers=host)
    assert_as_plain(seat, game.get("p6", "view/"), 401)
    game.http.delete(f"{game.url}/", headers=host)
    assert_as_plain(screen, game.http.get(f"{game.url}/screen/view/"), 404)


def test_polls_count_as_streams_and_the_one_replaced_is_told_to_back_off(polls, new_game):
    game = new_game()
    [oldest] = polls.hold(game, "p6")
    others = polls.hold(game, *["p6"] * (settings.STREAMS_A_VIEWER - 1))
    others.append(polls.send(game, "p6"))
    status, headers, _body = reply_to(oldest)
    assert (status, headers["Retry-After"]) == (429, "10")
    assert not answered(others)


def test_many_polls_hold_no_threads(polls, new_game):
    tasks = Path(f"/proc/{polls.process.pid}/task")
    if not tasks.exists():
        pytest.skip("counts threads as Linux lists them")
    game, before = new_game(), len([*tasks.iterdir()])
    links = polls.hold(game, *game.seats * settings.STREAMS_A_VIEWER, *["screen"] * 60)
    assert len(links) > 10 * settings.WEB_THREADS
    # The fixed pools may still have been filling.
    assert len([*tasks.iterdir()]) <= before + settings.WEB_THREADS + 2
    game.http = polls.site.http
    game.act("dm", "ABANDON")
    assert {reply_to(link)[0] for link in links} == {200}


@pytest.mark.parametrize(
    "content",
    [
        {"game": "werewolf", "board": "piper-12"},
        {"game": "jubensha", "script": "1", "ai_seats": []},
        {"game": "smashup", "decks": [["tricksters", "dinosaurs"], ["pirates", "wizards"]]},
    ],
    ids=lambda content: content["game"],
)
def test_processes_agree_on_etags(polls, new_game, content):
    """One has the state that it made, and the other reads it. Their sets differ in order too."""
    game, rng = new_game(**content), random.Random(0)
    for _move in range(6):
        game.step(rng)
        for who in ("dm", rng.choice(game.seats)):
            there = polls.site.http.get(f"{game.url}/view/", headers=bearer(game.tokens[who]))
            assert there.headers["ETag"] == game.get(who, "view/").headers["ETag"]


def test_stopping_the_server_answers_its_polls(polls, new_game):
    """Last, since it leaves no second process."""
    [link] = polls.hold(new_game(), "p6")
    polls.process.send_signal(signal.SIGINT)
    assert reply_to(link)[0] == 304
    assert polls.process.wait(PATIENCE) == 0
