"""Smash Up on the host, over REST and as pages."""

import random
import re

import pytest

from games.models import Session
from rules.engines.smashup.engine import SmashUp
from tests.games.evenings import again, owners_tablet, phone_at
from tests.games.smashup import DECKS, start_at
from tests.in_process import Browser, run_jobs
from tests.rest import bearer, example

JUNGLE, REX, MATE = "base_the_jungle", "dino_king_rex", "pirate_first_mate"


@pytest.fixture
def mid_choice(start_game, monkeypatch):
    """p1 has played the Saucy Wench, and may destroy p2's First Mate."""
    game = start_at(
        start_game,
        monkeypatch,
        players={"p1": {"hand": ["pirate_saucy_wench"]}},
        bases=[{"id": JUNGLE, "minions": [f"p2 {MATE}"]}],
    )
    game.act("p1", "PLAY:pirate_saucy_wench", {"base": JUNGLE})
    return game


def test_each_seat_gets_the_deck_asked_for(start_game):
    players = start_game(game="smashup", decks=DECKS).view("p1")["table"]["players"]
    assert [[faction["value"] for faction in p["factions"]] for p in players] == DECKS


@pytest.mark.slow
def test_a_client_that_only_answers_prompts_finishes_a_game(start_game, monkeypatch):
    """From a dealt game in which both are near the end. The engine's tests play whole ones."""

    def near_the_end(engine, *how, setup=SmashUp.setup):
        step = setup(engine, *how)
        for seat in step.state.seats:
            seat.vp = 13
        return step

    monkeypatch.setattr(SmashUp, "setup", near_the_end)
    game = start_game(game="smashup", decks=DECKS)
    result = game.play_out()
    points = {p["seat"]: p["vp"] for p in game.view("p1")["table"]["players"]}
    assert result["reason"] == "victory_points"
    assert points[result["winner"]] == max(points.values()) >= 15


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({}, "Give either"),
        ({"decks": DECKS[:1]}, "2 to 4 players"),
        ({"decks": DECKS * 3}, "2 to 4 players"),
        ({"decks": [DECKS[0], ["pirates", "pirates"]]}, "Deck 2 needs two different factions"),
        ({"decks": [["ninjas", "pirates"], DECKS[1]]}, "Deck 1 names an unknown faction"),
        ({"decks": DECKS, "options": {"blockThePathBinds": "nobody"}}, "blockThePathBinds"),
    ],
)
def test_a_bad_request_is_told_why_and_opens_no_table(host_token, body, said):
    headers = bearer(host_token) | {"Accept-Language": "en"}
    answer = Browser().post("/api/v1/sessions/", json={"game": "smashup", **body}, headers=headers)
    assert (answer.status_code, Session.objects.count()) == (422, 0)
    assert said in answer.json()["detail"]


def test_undo_goes_back_into_a_choice_and_then_out_of_it(mid_choice):
    game, asked = mid_choice, mid_choice.view("p1")
    game.act("p1", "CHOOSE", {"choice": "c1"})
    assert game.view("p1")["table"]["players"][1]["discard_size"] == 1
    game.act("dm", "UNDO")
    assert game.view("p1")["table"] == asked["table"]
    stale = game.attempt("p1", "DECLINE", promptId=asked["prompts"][0]["id"])
    assert stale.status_code == 409
    game.act("dm", "UNDO")
    table = game.view("p1")["table"]
    assert [held["action"] for held in table["hand"]] == ["PLAY:pirate_saucy_wench"]
    assert (table["limits"]["minions"], table["bases"][0]["total"]) == (1, 2)


def test_the_dm_answers_a_choice_for_a_seat(mid_choice):
    table = mid_choice.act("dm", "CHOOSE", {"choice": "c1"}, seat="p1")["table"]
    assert [side["seat"] for side in table["bases"][0]["sides"]] == ["p1"]


@pytest.mark.slow
def test_a_choice_is_shown_with_the_card_that_asks_and_the_text_of_each_target(mid_choice):
    page = f"/t/{mid_choice.id}/"
    cards = SmashUp({"seats": 2}).book.cards
    chinese = {"Accept-Language": "zh-CN"}
    form = phone_at(mid_choice, "p1").get(f"{page}seat/", headers=chinese).text
    form = form[form.index("owed") :].partition("</form>")[0]
    assert cards["pirate_saucy_wench"].text.zh in form
    assert cards[MATE].text.zh in form
    screen = Browser().get(f"{page}screen/", headers=chinese).text
    assert "Alderac" in screen


def test_each_base_on_offer_shows_its_total_and_ability(start_game, monkeypatch):
    bases = [{"id": "base_tar_pits", "minions": [f"p2 {REX}"]}]
    game = start_at(start_game, monkeypatch, players={"p1": {"hand": [MATE]}}, bases=bases)
    page = phone_at(game, "p1").get(f"/t/{game.id}/seat/", headers={"Accept-Language": "zh-CN"})
    button = page.text.partition('value="base_tar_pits"')[2].partition("</button>")[0]
    assert "<b>7</b>/16" in button
    assert "放到其拥有者的牌库底" in button


@pytest.mark.parametrize(
    ("card", "offered"),
    [("trickster_disenchant", ["c3", "c2"]), ("dino_augmentation", ["c1", "c4"])],
)
def test_the_page_offers_just_the_legal_cards_in_play(start_game, monkeypatch, card, offered):
    bases = [
        {
            "id": JUNGLE,
            "minions": [f"p2 {REX} + p2 dino_upgrade"],
            "actions": ["p2 trickster_hideout"],
        },
        {"id": "base_tar_pits", "minions": [f"p1 {MATE}"]},
    ]
    game = start_at(start_game, monkeypatch, players={"p1": {"hand": [card]}}, bases=bases)
    game.act("p1", f"PLAY:{card}")
    page = phone_at(game, "p1").get(f"/t/{game.id}/seat/").text
    assert re.findall(r'name="data.choice" value="(\w+)"', page) == offered


def test_playing_again_keeps_the_decks_and_counts_the_win(start_game, monkeypatch):
    won = {"players": {"p1": {"vp": 14}}, "bases": [{"id": JUNGLE, "minions": [f"p1 {REX}"] * 2}]}
    with monkeypatch.context() as patch:
        game = start_at(start_game, patch, **won)
    assert game.act("p1", "END_TURN")["result"]["winner"] == "p1"
    following = again(game)
    following.act("dm", "DEAL")
    view = following.view("p2")
    assert (view["phase"], view["table"]["players"][0]["vp"]) == ("mulligan", 0)
    assert [faction["value"] for faction in view["table"]["players"][1]["factions"]] == DECKS[1]
    assert [row["wins"] for row in view["evening"]["scores"]] == [1, 0]


@pytest.mark.parametrize("players", ["2", "3", "4"])
def test_a_lobby_opens_for_each_listing(host_token, players):
    lobby = owners_tablet().submit("/new/", game="smashup", listing=players)
    assert lobby.url.path.endswith("/dm/")
    assert Session.objects.get().seats.count() == int(players)


@pytest.mark.slow
def test_with_no_dm_an_ai_seat_drafts_and_plays_against_a_client(start_game, caplog):
    game = start_game(game="smashup", players=2, ai_seats=["p2"], auto_host=True)
    rng = random.Random(0)
    while (view := game.view("p1"))["table"]["turn"] < 5:
        if view["prompts"]:
            [prompt] = view["prompts"]
            action = rng.choice(prompt["actions"])
            game.act("p1", action["actionType"], example(action["schema"], rng))
        else:
            assert run_jobs()
    assert any(
        (line["kind"], line["data"].get("seat")) == ("MINION_PLAYED", "p2") for line in view["log"]
    )
    assert "failed to choose" not in caplog.text
