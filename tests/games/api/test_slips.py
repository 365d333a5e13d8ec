"""A newcomer's slip is refused with its cure, and changes nothing."""

import pytest

from games.models import Session
from tests.openapi import client, refusal

BOARD = {"game": "werewolf", "board": "starter-6"}


def detail(response):
    return response.json()["detail"]


@pytest.mark.parametrize(("key", "meant"), [("aiSeats", "ai_seats"), ("loby", "lobby")])
def test_a_misspelt_key_opens_no_table(api, key, meant):
    reply = api.post("sessions/", json=BOARD | {key: []})
    assert detail(reply) == f"There is no key “{key}”. Did you mean “{meant}”?"
    assert (refusal(reply), Session.objects.count()) == ((400, "invalid"), 0)


def test_a_key_of_the_senders_own_is_still_passed_over(api):
    body = BOARD | {"seats": 6, "name": "Friday", "boards": []}
    assert api.post("sessions/", json=body).status_code == 201


def test_a_misspelt_key_in_a_move_loses_no_words(api):
    game = api.post("sessions/", json=BOARD).json()
    seat, url = client(game["seats"][0]["token"]), f"sessions/{game['id']}"

    def save(**body):
        return seat.post(f"{url}/actions/", json={"actionType": "SAVE_NOTES", **body})

    assert save(actionData={"text": "3 lies"}).status_code == 200
    assert refusal(save(actionData={"txt": "4 too"})) == (422, "refused")
    assert refusal(save(action_data={"text": "4 too"})) == (400, "invalid")
    assert seat.get(f"{url}/view/").json()["notes"] == "3 lies"


def test_a_refusal_names_what_would_do(api, lobby):
    def told(method, url, token=None, **request):
        caller = client(token) if token else api
        return detail(caller.request(method, url, **request))

    assert "“name”" in told("PATCH", f"{lobby['url']}/seats/p1/", json={"nmae": "B"})
    assert "p1, p2" in told("POST", "sessions/", json=BOARD | {"ai_seats": ["1"]})
    assert "p1, p2" in told("POST", f"{lobby['url']}/seats/1/take/", json={})
    assert "werewolf, jubensha" in told("POST", "sessions/", json={"game": "Werewolf"})
    assert "account's token" in told("POST", "sessions/", lobby["dm_token"], json=BOARD)
    assert "rooms/" in told("GET", f"sessions/{lobby['room_code']}/view/")


def test_broken_json_is_refused_in_chinese_with_its_place(api):
    headers = {"Content-Type": "application/json", "Accept-Language": "zh"}
    reply = api.post("sessions/", content="{game:1}", headers=headers)
    assert detail(reply).startswith("请求体不是合法的 JSON")
    assert "line 1 column 2" in detail(reply)
