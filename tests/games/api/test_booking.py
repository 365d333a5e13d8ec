"""A booking system attaches its reference and names, and reads the result back."""

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import MetadataItem, Session
from games.services import sessions, site
from tests.compat.saved import RELEASES
from tests.databases import site_on
from tests.games.evenings import SHORT, again, owners_tablet, wolf_wins
from tests.leaks.observer import SCREEN, Observer
from tests.openapi import client, refusal
from tests.rest import bearer
from tests.scripts_app.studio.scripts import marked, published

BOARD = {"game": "werewolf", "board": "starter-6"}
DECKS = {"game": "smashup", "decks": [["tricksters", "dinosaurs"], ["pirates", "wizards"]]}
# Each would mean something to the ORM, to a JSON path or to LIKE.
ODD = {"a__contains": "%", "0": "1", 'a."b"[0]': "null", "订单 =": " A12 ", "empty": ""}


def row_of(api, game_id):
    return api.get(f"sessions/{game_id}/").json()


def open_with(api, **body):
    reply = api.post("sessions/", json=BOARD | body)
    assert reply.status_code == 201, reply.text
    return reply.json()["id"]


def assert_filters_by_text(api):
    odd, plain = open_with(api, metadata=ODD), open_with(api, metadata={"a": "A12", "0": "1"})

    def found(query):
        return [row["id"] for row in api.get("sessions/", params=query).json()["results"]]

    assert list(row_of(api, odd)["metadata"].items()) == list(ODD.items())
    assert found({f"metadata.{key}": value for key, value in ODD.items()}) == [odd]
    assert found({"metadata.0": "1"}) == [plain, odd]
    assert found({"metadata.0": "1", "metadata": "a=A12"}) == [plain]
    assert found({"metadata.a": "a12"}) == found({"metadata.a__contains": "A"}) == []
    for slip in ({"metadata[a]": "A12"}, {"metadata": "A12"}, {"metadata.a": "\0"}):
        assert refusal(api.get("sessions/", params=slip)) == (400, "invalid")
    # The most that an index must hold.
    open_with(api, metadata={"🐺" * 40: "".join(chr(0x20000 + n * 79) for n in range(500))})


@pytest.mark.slow
def test_the_list_is_filtered_by_exact_text(api):
    assert_filters_by_text(api)
    rival = client(site.issue_token("rival"))
    assert rival.get("sessions/?metadata.a=A12").json()["count"] == 0


@pytest.mark.slow
def test_what_does_not_fit_is_refused_with_its_cause_and_opens_no_table(api):
    for body, status, cause in [
        ({"metadata": "A12"}, 400, "at most 20 strings"),
        ({"metadata": dict.fromkeys(map(str, range(21)), "")}, 400, "at most 20 strings"),
        ({"metadata": {"k" * 41: ""}}, 400, "1 to 40"),
        ({"metadata": {"booking": 12}}, 400, "booking: This must be a string"),
        ({"metadata": {"booking": "x" * 501}}, 400, "at most 500"),
        ({"player_names": "阿青"}, 400, "a list of names"),
        ({"player_names": {"p2": "名" * 21}}, 400, "p2: This must be a string of at most 20"),
        ({"player_names": {"p9": "阿青"}}, 422, "p1, p2"),
        ({"player_names": list("abcdef"), "ai_seats": ["p1"]}, 422, "seats for 5"),
        ({"player_names": list("abcdef"), "ai_seats": ["p1"]}, 422, "shorter ai_seats"),
        ({"players": ["阿青"]}, 400, "as player_names"),
    ]:
        reply = api.post("sessions/", json=BOARD | {"metadata": {"a": "b"}} | body)
        assert (reply.status_code, cause in reply.json()["detail"]) == (status, True), reply.text
    assert not (Session.objects.exists() or MetadataItem.objects.exists())


def test_a_key_that_had_no_effect_is_named(api):
    body = BOARD | {"reference": "A12", "script": "1", "metadata": {}}
    assert api.post("sessions/", json=body).json()["ignored_keys"] == ["reference", "script"]


@pytest.mark.slow
def test_every_game_takes_names_with_or_without_a_lobby(api):
    story = {"game": "jubensha", "script": published(marked()).pk, "ai_seats": []}
    for body in (BOARD, DECKS, story):
        for lobby in (True, False):
            opened = api.post(
                "sessions/", json=body | {"lobby": lobby, "player_names": ["", " 青 "]}
            )
            seats = api.get(f"sessions/{opened.json()['id']}/view/").json()["seats"]
            assert [seat["name"] for seat in seats[:2]] == ["", "青"]
            assert opened.json()["ignored_keys"] == []


def test_a_list_of_names_passes_over_the_ai_and_a_lobby_keeps_their_seats(api):
    table = open_with(api, lobby=True, ai_seats=["p1"], player_names=["阿青"])
    assert row_of(api, table)["players"][:2] == [
        {"id": "p1", "label": "Seat 1", "name": "", "ai": True},
        {"id": "p2", "label": "Seat 2", "name": "阿青", "ai": False},
    ]
    taken = client().post(f"sessions/{table}/seats/p2/take/", json={"name": "小林"})
    assert refusal(taken) == (422, "seat-taken")


def test_naming_a_scripts_ai_role_gives_it_to_a_person_unless_ai_seats_lists_it(api):
    story = marked()
    for role in story["roles"][1:]:
        role["player"] = "ai"
    body = {"game": "jubensha", "script": published(story).pk}
    for more, seats in [
        ({}, [("", False), ("阿青", False), ("", True)]),
        ({"lobby": True}, [("", False), ("阿青", False), ("", True)]),
        ({"ai_seats": ["p1"]}, [("", False), ("阿青", True), ("", False)]),
    ]:
        table = open_with(api, **body, **more, player_names={"p1": "阿青", "p2": ""})
        assert [(each["name"], each["ai"]) for each in row_of(api, table)["players"]] == seats


def test_a_rows_time_can_be_pasted_into_since(api):
    open_with(api, lobby=True)
    latest = row_of(api, open_with(api, lobby=True))
    assert "+" in latest["created_at"]
    assert api.get(f"sessions/?since={latest['created_at']}").json()["results"] == [latest]


def test_a_row_has_the_big_screens_result_until_it_is_undone(api, start_game):
    game = start_game(**SHORT)
    assert (row_of(api, game.id)["result"], row_of(api, game.id)["ended_at"]) == (None, None)
    wolf_wins(game)
    [row] = api.get("sessions/").json()["results"]
    assert row["result"] == api.get(f"sessions/{game.id}/screen/view/").json()["result"]
    assert row["result"]["winner"] and row["ended_at"] > row["created_at"]
    game.act("dm", "UNDO")
    assert (row_of(api, game.id)["result"], row_of(api, game.id)["ended_at"]) == (None, None)


@pytest.mark.slow
def test_metadata_reaches_its_account_alone_and_follows_the_evening(api, start_game):
    metadata = {"MARK-key": "MARK-value"}
    game = start_game(**SHORT, metadata=metadata, player_names=["阿青"])
    watchers = [Observer(game, "p1"), Observer(game, SCREEN)]
    following = again(wolf_wins(game))
    for watcher in watchers:
        watcher.look()
        assert watcher.channels_showing("阿青") and not watcher.channels_showing("MARK")
    stream = game.http.open_stream(f"{game.url}/stream/", headers=bearer(game.tokens["dm"]))
    shown = [game.get("dm", route).text for route in ("", "view/", "log/", "recap/")]
    shown += [stream.news(), owners_tablet().get(f"/t/{game.id}/dm/").text]
    assert all("阿青" in text and "MARK" not in text for text in shown)
    assert row_of(api, following.id)["metadata"] == metadata


@pytest.mark.slow
def test_a_longer_list_takes_no_more_queries(api, start_game):
    def queries():
        with CaptureQueriesContext(connection) as made:
            api.get("sessions/")
        return len(made)

    def add_tables(*times):
        for seconds in times:
            options = SHORT["options"] | {"voteTime": seconds}
            wolf_wins(start_game(**SHORT | {"options": options}, metadata={"a": "b"}))

    add_tables(41)
    few = queries()
    add_tables(42, 43)
    sessions.open_lobby(User.objects.get(), "smashup", DECKS)
    assert queries() == few


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_an_earlier_releases_games_have_their_results(
    release, upgraded_copy, tmp_path, django_db_blocker
):
    with django_db_blocker.unblock(), site_on(upgraded_copy(release, tmp_path / "site")):
        ended = Session.objects.filter(status="ended")
        assert ended
        for session in ended:
            api = client(site.issue_token(session.host.username))
            row = row_of(api, session.id)
            assert row["result"] == api.get(f"sessions/{session.id}/view/").json()["result"]
            assert row["ended_at"] and session.ended_at == session.head.created_at
