from datetime import timedelta

import pytest
from django.utils import timezone

from games.live.watch import SCOPE_KEY
from tests.games.tables import FIRST_NIGHT, FIXED, play
from tests.openapi import client, refusal


@pytest.fixture
def game(start_game):
    return start_game(**FIXED)


def ask(game, who, etag, query="", **headers):
    http = client(game.tokens.get(who))
    route = f"sessions/{game.id}/{'screen/' if who == 'screen' else ''}view/{query}"
    return http, http.get(route, headers={"If-None-Match": etag} | headers)


def etag_of(game, who, **headers):
    return ask(game, who, "", **headers)[1].headers["ETag"]


def test_a_view_is_not_sent_again_in_any_form_of_if_none_match(game):
    etag = etag_of(game, "p6")
    for form in (etag, f"W/{etag}", f'"other", W/{etag}', "*"):
        http, reply = ask(game, "p6", form)
        assert (reply.status_code, reply.content, reply.headers["ETag"]) == (304, b"", etag)
        assert SCOPE_KEY not in http.scope
    for form in ('"other"', "nonsense", etag_of(game, "p6", **{"Accept-Language": "zh-hans"})):
        assert ask(game, "p6", form)[1].status_code == 200
    assert ask(game, "nobody", etag)[1].status_code == 401


def test_a_hidden_move_changes_only_the_etags_of_those_who_see_it(game):
    before = {who: etag_of(game, who) for who in ("dm", "p1", "p2", "p6", "screen")}
    reply = game.attempt(*FIRST_NIGHT[0])
    assert {who for who in before if etag_of(game, who) != before[who]} == {"dm", "p1", "p2"}
    assert reply.headers["ETag"] == game.get("p2", "view/").headers["ETag"]


def test_a_running_timer_does_not_change_the_etag(game, monkeypatch):
    play(game, FIRST_NIGHT)
    while not game.overview()["timer"]:
        who, prompt = game.next_prompt()
        game.act(who, prompt["actions"][0]["actionType"])
    assert game.view("p6")["timer"]["deadline"]
    etag, later = etag_of(game, "p6"), timezone.now() + timedelta(seconds=20)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert etag_of(game, "p6") == etag


def test_only_a_viewer_who_has_the_view_is_kept_waiting(game):
    http, reply = ask(game, "p6", '"old"', "?wait=50")
    assert reply.status_code == 200 and SCOPE_KEY not in http.scope
    http, _held = ask(game, "p6", reply.headers["ETag"], "?wait=50")
    assert http.scope[SCOPE_KEY].poll.seconds == 50
    for wait in ("51", "-1", "soon"):
        assert refusal(ask(game, "p6", "*", f"?wait={wait}")[1]) == (400, "invalid")
