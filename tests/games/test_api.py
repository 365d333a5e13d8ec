import json

import jsonschema
import pytest
from django.contrib.auth.models import User
from django.core import serializers

from games.api.serializers import ViewSerializer
from games.models import ApiToken, Entry, Seat, Session
from rules.werewolf.bundled import bundled_boards
from tests.games.tables import FIRST_NIGHT, FIXED, ROLES, kinds, play, publish
from tests.in_process import Browser
from tests.rest import bearer
from tests.samples import each_sample_script
from tests.scripts_app.scripts import LIGHTHOUSE


def assert_problem(response, status):
    assert response.status_code == status, response.text
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.json()["status"] == status
    assert response.json()["detail"]


@pytest.mark.parametrize("board", ["starter-6", pytest.param("piper-12", marks=pytest.mark.slow)])
@pytest.mark.slow
def test_a_client_that_only_answers_prompts_finishes_werewolf(start_game, board):
    game = start_game(game="werewolf", board=board)
    assert len(game.seats) == len(bundled_boards()[board].cards)
    assert game.play_out()["winner"] in {"village", "werewolf", "piper"}
    view = game.view("p1")
    assert all(seat["role"] for seat in view["table"]["seats"])
    assert "dealt" in kinds(view["recap"])


@pytest.mark.slow
def test_a_client_that_only_answers_prompts_finishes_a_script(start_game, tmp_path):
    (tmp_path / "script.yml").write_text(LIGHTHOUSE, "utf-8")
    game = start_game(game="jubensha", script=publish(tmp_path / "script.yml"), ai_seats=[])
    assert game.play_out()["winner"] in {"innocents", "culprit"}


@each_sample_script
@pytest.mark.slow
def test_every_sample_script_imports_and_plays_to_its_reveal(start_game, sample):
    game = start_game(game="jubensha", script=publish(sample), ai_seats=[])
    assert game.view("p0")["table"]["reveal"] is None
    assert game.finish()["winner"] in {"innocents", "culprit", "everyone"}
    assert game.view("p0")["table"]["reveal"]["truth"]["narrative"]


def test_a_prompts_schema_lists_the_legal_choices(start_game):
    game = start_game(**FIXED)
    play(game, FIRST_NIGHT[:3])
    schema = game.view("p4")["prompts"][0]["actions"][0]["schema"]
    legal = jsonschema.Draft202012Validator(schema).is_valid
    assert legal({"targetIds": ["p1", "p2"]})
    assert not any(legal({"targetIds": ids}) for ids in (["p1"], ["p1", "p1"], ["p1", "p4"]))


@pytest.mark.parametrize(
    ("who", "action", "data", "status", "detail"),
    [
        ("p4", "NIGHT_PIPER_CHARM", {}, 422, "必须选择目标玩家"),
        ("p4", "NIGHT_PIPER_CHARM", {"targetIds": ["p1", "p99"]}, 422, "目标玩家不存在"),
        ("p4", "NIGHT_PIPER_CHARM", {"targetIds": ["p1", ["p2"]]}, 422, "目标玩家不存在"),
        ("p4", "NIGHT_PIPER_CHARM", {"targetIds": ["p1", "p1"]}, 422, "不能重复选择同一名玩家"),
        ("p4", "NIGHT_PIPER_CHARM", {"targetIds": ["p1", "p4"]}, 422, "魔笛手不能魅惑自己"),
        ("p5", "NIGHT_PIPER_CHARM", {"targetIds": ["p1", "p2"]}, 409, "现在不能这样做"),
        ("p3", "NIGHT_SKIP", {}, 409, "现在不能这样做"),
        ("p4", "UNDO", {}, 409, "现在不能这样做"),
        ("dm", "RESOLVE_NIGHT", {}, 409, "现在不能这样做"),
    ],
)
def test_a_wrong_repeated_or_out_of_turn_move_changes_nothing(
    start_game, who, action, data, status, detail
):
    game = start_game(**FIXED)
    play(game, FIRST_NIGHT[:3])
    before = game.view("dm"), Entry.objects.count()
    response = game.attempt(who, action, data)
    assert_problem(response, status)
    assert response.json()["detail"] == detail
    assert (game.view("dm"), Entry.objects.count()) == before


def test_only_the_dm_answers_for_a_seat(start_game):
    game = start_game(**FIXED)
    assert_problem(game.attempt("p1", "NIGHT_SKIP", seat="p2"), 403)
    assert_problem(game.attempt("dm", "NIGHT_SKIP", seat="@system"), 422)
    game.act("dm", "NIGHT_SEER_CHECK", {"targetId": "p1"}, seat="p2")
    assert game.view("p2")["table"]["me"]["learned"]


def test_a_move_for_a_prompt_that_has_passed_is_refused(start_game):
    game = start_game(**FIXED)
    old = game.view("p2")["prompts"][0]["id"]
    game.act("p2", "NIGHT_SKIP", promptId=old)
    game.act("dm", "UNDO")
    assert game.attempt("p2", "NIGHT_SKIP", promptId=old).json()["type"].endswith("stale-prompt")


def test_a_retry_with_the_same_key_is_acknowledged_and_not_played_again(start_game):
    game = start_game(**FIXED)
    for _try in range(2):
        game.act(*FIRST_NIGHT[0], key="once")
    assert game.view("dm")["dm"]["version"] == 2
    other_body = game.attempt("p2", "NIGHT_SKIP", key="once")
    assert other_body.json()["type"].endswith("idempotency-key-reused")
    game.act(*FIRST_NIGHT[1], key="once")  # Another seat's keys are its own.


def test_a_token_opens_only_its_own_table(start_game, host_token):
    game, other = start_game(**FIXED), start_game(**FIXED)
    view = f"{game.url}/view/"
    assert_problem(game.http.get(view), 401)
    assert_problem(game.http.get(view, headers=bearer("nonsense")), 401)
    assert_problem(game.http.get(view, headers=bearer(other.tokens["dm"])), 404)
    assert_problem(game.http.post("/api/v1/sessions/", headers=bearer(game.tokens["dm"])), 403)
    assert game.http.get(view, headers=bearer(host_token)).json()["viewer"] == "dm"
    User.objects.update(is_active=False)
    assert_problem(game.http.get(view, headers=bearer(host_token)), 401)


def test_no_token_is_stored_readably(start_game, host_token):
    game = start_game(**FIXED)
    rows = [*Session.objects.all(), *Seat.objects.all(), *ApiToken.objects.all()]
    stored = serializers.serialize("json", rows)
    assert not any(token in stored for token in [host_token, *game.tokens.values()])


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ('{"game": "chess"}', 400),
        ('{"game": "werewolf"}', 422),
        ('{"game": "werewolf", "board": "none"}', 422),
        ('{"game": "werewolf", "board": "piper-12", "options": {"piperCanFly": true}}', 422),
        ('{"game": "werewolf", "board": "piper-12", "options": {"voteTime": "soon"}}', 422),
        ('{"game": "werewolf", "board": "piper-12", "ai_seats": ["p13"]}', 422),
        (json.dumps({"game": "werewolf", "roles": [*ROLES, "dragon"]}), 422),
        ('{"game": "jubensha", "script": "404"}', 422),
        ('{"game": "jubensha", "script": "\\u0000"}', 400),
        ("[]", 400),
        ("{", 400),
        pytest.param("[" * 100_000, 400, id="deep"),
        pytest.param(" " * 3_000_000, 413, id="large"),
    ],
)
def test_a_bad_request_for_a_session_opens_none(host_token, body, status):
    headers = bearer(host_token) | {"Content-Type": "application/json"}
    assert_problem(Browser().post("/api/v1/sessions/", content=body, headers=headers), status)
    assert not Session.objects.exists()


def test_a_viewers_log_is_paged_by_its_own_lines(start_game):
    game = start_game(**FIXED)
    play(game, FIRST_NIGHT[:3])
    assert game.get("p5", "log/").json()["count"] == 1
    page = game.get("p2", "log/?after=1&limit=1").json()
    assert page == {"count": 2, "results": game.view("p2")["log"][1:]}


def test_views_have_the_documented_shape(start_game):
    game = start_game(**FIXED)
    assert "/api/v1/sessions/{id}/stream/" in game.http.get("/api/v1/schema/").json()["paths"]
    for who in ("dm", "p2"):
        view = game.view(who)
        shape = ViewSerializer(data=view)
        assert shape.is_valid(), shape.errors
        assert set(view) == set(shape.validated_data)


def test_messages_follow_the_language_asked_for(start_game):
    game = start_game(**FIXED)
    game.http.headers["Accept-Language"] = "en"
    assert game.attempt("p5", "NIGHT_SKIP").json()["detail"] == "You cannot do that now"
