from games.services import site
from tests.games.tables import FIRST_NIGHT, FIXED, kinds, play
from tests.in_process import Browser
from tests.openapi import client, refusal
from tests.rest import bearer


def test_a_host_picks_a_listing_sets_the_lobby_up_and_deals(api, lobby):
    games = {game["id"]: game for game in api.get("games/").json()["results"]}
    found = api.get("games/werewolf/listings/?seats=12&search=PIPER").json()["results"]
    assert "piper-12" in [listing["id"] for listing in found]
    assert {listing["seats"] for listing in found} == {12}
    listing = api.get("games/werewolf/listings/piper-12/").json()
    assert len(listing["places"]) == 12
    assert "piperCanRecharm" in [option["name"] for option in listing["options"]]

    dm, url = client(lobby["dm_token"]), lobby["url"]
    assert lobby["seats"] == []
    assert "piperCanRecharm" not in [option["name"] for option in dm.get(f"{url}/options/").json()]
    content = {"game": "werewolf", games["werewolf"]["listing_key"]: "piper-12"}
    assert len(dm.put(f"{url}/content/", json=content).json()["seats"]) == 12
    changed = dm.patch(f"{url}/options/", json={"piperCanRecharm": True})
    assert changed.json()["options"]["piperCanRecharm"] is True
    assert refusal(dm.patch(f"{url}/options/", json={"piperCanFly": True})) == (422, "refused")
    assert refusal(dm.patch(f"{url}/options/", json=[])) == (400, "invalid")
    assert dm.post(f"{url}/actions/", json={"actionType": "DEAL"}).json()["status"] == "playing"
    assert refusal(dm.put(f"{url}/content/", json=content)) == (422, "already-begun")


def test_a_lobby_refuses_an_order_of_cards_that_it_would_lose(api):
    assert refusal(api.post("sessions/", json=FIXED | {"lobby": True})) == (422, "refused")


def test_a_host_lists_and_closes_only_their_own_tables(api, lobby):
    playing = api.post("sessions/", json=FIXED).json()["id"]
    other = client(site.issue_token("other"))

    def listed(query="", by=api):
        return [table["id"] for table in by.get(f"sessions/?{query}").json()["results"]]

    assert listed() == [playing, lobby["id"]]
    assert (
        listed("status=lobby") == listed("listing=starter-6") == listed("offset=1") == [lobby["id"]]
    )
    assert listed("game=jubensha") == listed("since=2999-01-01T00:00:00Z") == listed(by=other) == []
    assert api.get(f"{lobby['url']}/").json()["room_code"] == lobby["room_code"]
    assert other.delete(f"{lobby['url']}/").status_code == 404
    assert api.delete(f"{lobby['url']}/").status_code == 204
    assert listed() == [playing]
    assert client().get(f"{lobby['url']}/screen/stream/").status_code == 404


def test_a_player_finds_the_room_takes_a_seat_and_leaves(lobby):
    phone, url = client(), lobby["url"]
    assert phone.get("rooms/00000/").status_code == 404
    room = phone.get(f"rooms/{lobby['room_code'].lower()}/").json()
    assert (room["id"], room["viewer"]) == (lobby["id"], "screen")
    seat = client(phone.post(f"{url}/seats/p2/take/", json={"name": "小林"}).json()["token"])
    assert seat.get(f"{url}/view/").json()["seats"][1]["name"] == "小林"
    assert refusal(phone.post(f"{url}/seats/p2/take/")) == (422, "seat-taken")
    assert seat.post(f"{url}/leave/").status_code == 204
    assert seat.get(f"{url}/view/").status_code == 401


def test_nobody_takes_a_seat_once_it_has_a_card(api, lobby):
    api.post(f"{lobby['url']}/actions/", json={"actionType": "DEAL"})
    assert refusal(client().post(f"{lobby['url']}/seats/p1/take/")) == (422, "already-begun")


def test_the_dm_names_swaps_reissues_and_frees_seats(api, lobby):
    url = lobby["url"]

    def seat_of(token):
        return client(token).get(f"{url}/view/").json().get("seat")

    first = api.post(f"{url}/seats/p1/reissue/").json()["token"]
    api.patch(f"{url}/seats/p1/", json={"name": "阿青"})
    assert api.post(f"{url}/seats/p1/swap/", json={"to": "p3"}).json()["seats"][2]["name"] == "阿青"
    assert seat_of(first) == "p3"
    second = api.post(f"{url}/seats/p3/reissue/").json()["token"]
    assert (seat_of(first), seat_of(second)) == (None, "p3")
    assert api.post(f"{url}/seats/p3/free/").json()["seats"][2]["name"] == ""
    assert seat_of(second) is None
    for ai in (True, True, False):
        assert api.patch(f"{url}/seats/p4/", json={"ai": ai}).json()["seats"][3]["ai"] is ai
    assert api.patch(f"{url}/seats/p9/", json={}).status_code == 404


def test_an_invitation_lets_in_one_phone(api, lobby):
    link = api.post(f"{lobby['url']}/seats/p1/invite/").json()["join_url"]
    phones = [Browser(), Browser()]
    assert [phone.get(link).status_code for phone in phones] == [200, 200]
    assert [phone.submit(link).status_code for phone in phones] == [200, 404]


def test_with_no_dm_the_owner_must_take_over_to_reach_a_seat(api):
    url = f"sessions/{api.post('sessions/', json=FIXED | {'auto_host': True}).json()['id']}"
    assert api.post(f"{url}/seats/p1/reissue/").status_code == 422
    assert api.post(f"{url}/seats/p1/invite/").status_code == 200
    assert api.put(f"{url}/narration/", json={"on": True}).json()["narration"]
    assert api.post(f"{url}/narration/heard/", json={"number": 1}).json()["viewer"] == "screen"
    assert api.put(f"{url}/narration/", json={"on": False}).json()["narration"] is None
    view = api.post(f"{url}/take-over/").json()
    assert (view["viewer"], view["log"][-1]["kind"]) == ("dm", "dm_took_over")
    assert api.post(f"{url}/seats/p1/reissue/").status_code == 200


def test_the_big_screen_needs_no_token_and_gets_no_secret_even_with_one(start_game):
    game = start_game(**FIXED)
    play(game, FIRST_NIGHT[:1])
    view = client().get(f"sessions/{game.id}/screen/view/").json()
    assert view == client(game.tokens["dm"]).get(f"sessions/{game.id}/screen/view/").json()
    assert not any(seat["role"] for seat in view["table"]["seats"])
    assert not any(line["private"] for line in game.get("dm", "screen/log/").json()["results"])
    assert refusal(game.get("dm", "screen/recap/")) == (409, "not-ended")


def test_after_the_end_come_a_paged_recap_and_one_next_game(start_game):
    game = start_game(game="werewolf", board="starter-6")
    game.finish()
    assert game.get("p1", "recap/?limit=2").json()["results"] == game.view("p1")["recap"][:2]
    assert set(kinds(game.get("p1", "recap/?kind=dealt").json()["results"])) == {"dealt"}
    dm, again = client(game.tokens["dm"]), f"sessions/{game.id}/again/"
    bodies = [{}, {}, {"options": {"piperCanFly": True}}]
    assert [dm.post(again, json=body).status_code for body in bodies] == [201, 200, 422]


def test_a_revoked_dm_token_is_shut_out_of_its_open_stream_too(api, start_game):
    game = start_game(**FIXED)
    stream = game.http.open_stream(f"{game.url}/stream/", headers=bearer(game.tokens["dm"]))
    assert stream.news()
    assert client(game.tokens["dm"]).post(f"sessions/{game.id}/dm-token/").status_code == 403
    fresh = api.post(f"sessions/{game.id}/dm-token/").json()["dm_token"]
    play(game, FIRST_NIGHT[:1])
    assert stream.news() is None
    assert game.get("dm", "view/").status_code == 401
    assert client(fresh).get(f"sessions/{game.id}/view/").json()["viewer"] == "dm"


def test_a_seat_may_do_nothing_of_the_dms(start_game):
    game = start_game(**FIXED)
    seat, before = client(game.tokens["p1"]), game.view("dm")
    for_dm = "DELETE ,PUT content/,PATCH options/,POST take-over/,PUT narration/,PATCH seats/p2/"
    for_dm += "".join(f",POST seats/p2/{verb}/" for verb in ("free", "swap", "reissue", "invite"))
    for method, route in (each.split(" ") for each in for_dm.split(",")):
        assert seat.request(method, f"sessions/{game.id}/{route}").status_code == 403, route
    assert game.view("dm") == before


def test_listings_say_their_style_and_when_the_account_last_hosted_them(api):
    api.post("sessions/", json={"game": "werewolf", "board": "piper-13"})
    first, second = api.get("games/werewolf/listings/?recent_first=true").json()["results"][:2]
    assert (first["id"], first["style"], second["last_hosted"]) == ("piper-13", "casual", None)
    assert (
        api.get("games/werewolf/listings/piper-13/").json()["last_hosted"] == first["last_hosted"]
    )
    club = api.get("games/werewolf/listings/?style=club").json()["results"]
    assert {listing["style"] for listing in club} == {"club"}
    assert refusal(api.get("games/werewolf/listings/?style=loud")) == (400, "invalid")
