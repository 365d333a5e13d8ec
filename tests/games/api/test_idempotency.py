import json
import uuid
import zlib
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.http import HttpResponse
from django.utils import timezone

from games.models import ApiToken, KeptAnswer, Session
from games.services import idempotency, site
from rules.engines.core.wording import Refused
from rules.werewolf.models import Board
from tests.games.tables import FIRST_NIGHT, FIXED, play
from tests.openapi import client, refusal

KEY = {"Idempotency-Key": "once"}


def test_a_repeat_gets_the_first_tokens_and_opens_no_second_table(api):
    first = api.post("sessions/", json=FIXED, headers=KEY)
    reordered = json.dumps(FIXED, sort_keys=True, indent=2)
    again = api.post(
        "sessions/", content=reordered, headers=KEY | {"Content-Type": "application/json"}
    )
    assert (again.status_code, again.content) == (201, first.content)
    assert [reply.headers.get("Idempotent-Replayed") for reply in (first, again)] == [None, "true"]
    other_body = api.post("sessions/", json=FIXED | {"pace": 1}, headers=KEY)
    assert refusal(other_body) == (422, "idempotency-key-reused")
    assert Session.objects.count() == 1


def test_a_moves_repeat_gets_the_view_as_it_was(start_game):
    game = start_game(**FIXED)
    first = game.act("dm", *FIRST_NIGHT[0][1:], seat="p2", key="k")
    play(game, FIRST_NIGHT[1:2])
    assert game.act("dm", *FIRST_NIGHT[0][1:], seat="p2", key="k") == first != game.view("dm")


def test_a_refused_move_is_not_played_by_a_late_repeat(start_game):
    game = start_game(**FIXED)
    early = game.attempt(*FIRST_NIGHT[1], key="k")
    play(game, FIRST_NIGHT[:1])
    late = game.attempt(*FIRST_NIGHT[1], key="k")
    assert (late.status_code, late.content) == (409, early.content)
    game.act(*FIRST_NIGHT[1], key="new")


def test_content_is_made_once_and_its_etag_is_sent_again(api):
    board = api.get("boards/starter-6/").json() | {"id": "mine"}
    first, again = (api.post("boards/", json=board, headers=KEY) for _try in range(2))
    assert (again.status_code, again.content) == (201, first.content)
    assert again.headers["ETag"] == first.headers["ETag"]
    assert Board.objects.filter(id="mine").exists()


def test_a_key_belongs_to_one_token_and_one_route(api):
    other = client(site.issue_token("other"))
    tables = [http.post("sessions/", json=FIXED, headers=KEY).json()["id"] for http in (api, other)]
    assert tables[0] != tables[1]
    assert api.post(f"sessions/{tables[0]}/take-over/", headers=KEY).status_code == 200


def test_a_kept_answer_cannot_be_read_with_what_the_database_holds(api, host_token):
    started = api.post("sessions/", json=FIXED, headers=KEY).json()
    sealed = bytes(KeptAnswer.objects.get().sealed)
    assert started["dm_token"].encode() not in sealed
    with pytest.raises(zlib.error):
        zlib.decompress(sealed[idempotency.NONCE_BYTES :])

    def is_found_with(secret):
        nothing = HttpResponse()
        try:
            return idempotency.once(secret, "/api/v1/sessions/\nonce", "", lambda: nothing)[1]
        except Refused:
            return True

    assert (is_found_with(ApiToken.objects.get().digest), is_found_with(host_token)) == (
        False,
        True,
    )


def test_a_caller_who_has_lost_the_token_or_the_right_gets_no_stored_response(api, start_game):
    game = start_game(**FIXED)
    game.act(*FIRST_NIGHT[0], key="k")
    api.post(f"sessions/{game.id}/seats/p2/reissue/")
    assert game.attempt(*FIRST_NIGHT[0], key="k").status_code == 401
    assert api.post(f"sessions/{game.id}/dm-token/", headers=KEY).status_code == 200
    ApiToken.objects.get().account.groups.clear()
    assert api.post(f"sessions/{game.id}/dm-token/", headers=KEY).status_code == 404


def test_work_whose_answer_cannot_be_kept_is_undone_and_can_be_retried(api, monkeypatch):
    def disk_full(*_arguments):
        raise OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(idempotency, "_seal", disk_full)
        failed = api.post("sessions/", json=FIXED, headers=KEY)
    assert (*refusal(failed), failed.headers["Retry-After"]) == (503, "unavailable", "2")
    assert not Session.objects.exists()
    assert api.post("sessions/", json=FIXED, headers=KEY).status_code == 201


def test_answers_expire_and_yet_a_move_is_not_played_twice(api, start_game, monkeypatch):
    game = start_game(**FIXED)
    version = game.act("dm", *FIRST_NIGHT[0][1:], seat="p2", key="k")["dm"]["version"]
    first = api.post("sessions/", json=FIXED, headers=KEY).json()
    api.post("sessions/", json=FIXED, headers={"Idempotency-Key": "never repeated"})
    tomorrow = timezone.now() + timedelta(hours=24)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    monkeypatch.setattr(idempotency, "_next_sweep", float("inf"))
    assert api.post("sessions/", json=FIXED, headers=KEY).json()["id"] != first["id"]
    monkeypatch.setattr(idempotency, "_next_sweep", 0)
    assert game.act("dm", *FIRST_NIGHT[0][1:], seat="p2", key="k")["dm"]["version"] == version
    assert KeptAnswer.objects.count() == 2


def test_with_no_token_only_a_key_too_long_to_guess_will_do(lobby):
    take, key = f"{lobby['url']}/seats/p1/take/", {"Idempotency-Key": str(uuid.uuid4())}
    assert refusal(client().post(take, headers=KEY)) == (400, "invalid")
    first, again = (client().post(take, headers=key) for _try in range(2))
    assert (again.status_code, again.content) == (201, first.content)
