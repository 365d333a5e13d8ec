"""Twin games: the same cards are played, but p2's hand and both decks' orders differ."""

from dataclasses import replace

import pytest

from rules.engines.core.actors import DM
from rules.engines.smashup import scoring
from rules.engines.smashup.engine import SmashUp
from tests.games.smashup import start_at
from tests.leaks.observer import ALL_CHANNELS, SCREEN, Observer

pytestmark = pytest.mark.slow

JUNGLE, REX, SAIL = "base_the_jungle", "dino_king_rex", "pirate_full_sail"
# The Portal turns these up, and p2 puts them back in secret.
TURNED_UP = ["pirate_cannon", "pirate_dinghy", "pirate_shanghai", "wizard_scry", "wizard_summon"]
HIDDEN = [SAIL, "wizard_archmage", "pirate_king", "wizard_time_loop"]
MY_NEXT = ["dino_howl", "dino_upgrade"]
MY_REST = ["trickster_gnome", "trickster_hideout", "dino_rampage"]


def watch(start_game, monkeypatch, viewer, order):
    """`order` is 1 or -1. In one twin p2 holds a Special, and passes all the same."""
    hidden, put_back = HIDDEN[::order], TURNED_UP[::order]
    game = start_at(
        start_game,
        monkeypatch,
        turn="p2",
        players={
            "p1": {"hand": [REX], "deck": MY_NEXT + MY_REST[::order]},
            "p2": {"hand": ["wizard_portal", *hidden[:2]], "deck": TURNED_UP + hidden[2:]},
        },
        bases=[{"id": JUNGLE, "minions": [f"p1 {REX}", "p2 wizard_chronomage"]}],
    )
    observer = Observer(game, viewer)
    observer.look()
    for move in [
        ("p2", "PLAY:wizard_portal"),
        *(("p2", "CHOOSE", {"choice": card}) for card in put_back[:-1]),
        ("p2", "END_TURN"),
        ("p1", f"PLAY:{REX}", {"base": JUNGLE}),
        ("p1", "END_TURN"),
    ]:
        game.act(*move)
        observer.look()
    if game.view("dm")["phase"] == "score":
        game.act("p2", "PASS")
        observer.look()
    assert game.view("dm")["table"]["players"][0]["vp"] == 2
    return observer


def twins(start_game, monkeypatch, viewer="p1"):
    return [watch(start_game, monkeypatch, viewer, order) for order in (1, -1)]


@pytest.mark.parametrize("viewer", ["p1", SCREEN])
def test_twin_games_give_a_viewer_the_same_bytes(start_game, monkeypatch, viewer):
    one, twin = twins(start_game, monkeypatch, viewer)
    assert one.game.view("p2")["table"]["hand"] != twin.game.view("p2")["table"]["hand"]
    assert len(one.seen["html stream"]) > 5
    assert one.channels_differing_from(twin) == set()
    assert one.channels_showing("wizard_portal") | one.channels_showing("传送门") == set(one.seen)
    assert not any(one.channels_showing(card) for card in HIDDEN + MY_REST)


def show_anothers_hand(monkeypatch, honest=SmashUp.view):
    def leaky(engine, state, viewer):
        own, hand = honest(engine, state, viewer), honest(engine, state, DM).table.hands["p2"]
        return replace(own, table=replace(own.table, hand=hand))

    monkeypatch.setattr(SmashUp, "view", leaky)


def show_the_order_of_my_deck(monkeypatch, honest=SmashUp.view):
    def leaky(engine, state, viewer):
        return replace(honest(engine, state, viewer), phase_label=repr(state.seats[0].deck))

    monkeypatch.setattr(SmashUp, "view", leaky)


def ask_only_who_holds_a_special(monkeypatch):
    monkeypatch.setattr(
        scoring, "_might_hold", lambda game, seat, cards: set(cards) & set(game.seat(seat).hand)
    )


@pytest.mark.parametrize(
    "fault", [show_anothers_hand, show_the_order_of_my_deck, ask_only_who_holds_a_special]
)
def test_twin_games_catch_a_planted_leak(start_game, monkeypatch, fault):
    fault(monkeypatch)
    one, twin = twins(start_game, monkeypatch)
    assert one.channels_differing_from(twin) == ALL_CHANNELS


def test_twin_games_catch_private_lines_in_the_log(start_game, monkeypatch, plant):
    plant("ignore_audiences")
    one, twin = twins(start_game, monkeypatch)
    assert one.channels_differing_from(twin) == ALL_CHANNELS


def test_twin_games_catch_a_hand_in_a_shared_region(start_game, monkeypatch, plant):
    plant("share_a_private_region")
    one, twin = twins(start_game, monkeypatch)
    assert "html stream" in one.channels_differing_from(twin)
