"""Limits, drawing, the hand limit and winning."""

from dataclasses import replace

import pytest

from rules.engines.core.actors import DM
from rules.engines.core.prompts import FORCE_STEP, Move
from rules.engines.core.wording import Refused
from rules.engines.smashup.cards import Ability
from rules.engines.smashup.effects import AddPower, Draw, ExtraPlay
from rules.engines.smashup.factions import CARDS
from rules.engines.smashup.selectors import Kind, Minions
from rules.engines.smashup.triggers import Played, Timing, YourTurnEnds
from tests.rules.engines.smashup.playing import HOWL, JUNGLE, LIBRARY, MATE, REX, holds, position

PLAY_REX, PLAY_HOWL = {"play": REX, "at": JUNGLE}, {"play": HOWL}


def given_ability(card, trigger, effect):
    return [replace(CARDS[card], abilities=(Ability(trigger, effect),))]


@pytest.mark.parametrize("plays", [[PLAY_REX, PLAY_HOWL], [PLAY_HOWL, PLAY_REX]])
def test_a_turn_allows_one_minion_and_one_action_in_either_order(plays):
    moves = [*plays, *({**play, "refused": True} for play in plays)]
    hand = [REX, REX, HOWL, HOWL]
    holds({"players": {"p1": {"hand": hand}}}, moves, players={"p1": {"hand": [REX, HOWL]}})


def test_only_the_current_player_may_play():
    engine, state = position(players={"p2": {"hand": [HOWL]}})
    with pytest.raises(Refused):
        engine.apply(state, "p2", Move(f"PLAY:{HOWL}"))


def test_turns_go_clockwise_and_unused_extras_are_lost():
    given = {"seats": 3, "turn": "p3", "players": {"p3": {"hand": ["wizard_time_loop"]}}}
    moves = [{"play": "wizard_time_loop"}, "end_turn", "end_turn", "end_turn"]
    holds(given, moves[:2], turn="p1")
    holds(given, moves, turn="p3", limits={"minions": 1, "actions": 1})


def test_an_extra_play_outside_your_play_phase_is_used_at_once_or_lost():
    changed = given_ability(REX, YourTurnEnds(), ExtraPlay(Kind.MINION))
    given = {
        "players": {"p1": {"hand": [MATE]}},
        "bases": [{"id": LIBRARY, "minions": [f"p1 {REX}"]}],
    }
    used = ["end_turn", {"play": MATE, "at": JUNGLE, "by": "p1"}]
    holds(given, used, changed, turn="p2", bases={JUNGLE: {"minions": [f"p1 {MATE}"]}})
    holds(given, ["end_turn", "pass", "end_turn"], changed, turn="p1", limits={"minions": 1})


def test_power_never_falls_below_zero():
    changed = given_ability(HOWL, Played(), AddPower(Minions(), -3))
    given = {
        "players": {"p1": {"hand": [HOWL]}},
        "bases": [{"id": LIBRARY, "minions": [f"p1 {REX}", f"p1 {MATE}"]}],
    }
    holds(given, [PLAY_HOWL], changed, bases={LIBRARY: {"power": {"p1": 4}}})


def test_a_trigger_may_come_before_the_played_minions_ability():
    trap = CARDS["trickster_flame_trap"]
    early = replace(trap.abilities[0].on, timing=Timing.BEFORE_ITS_ABILITY)
    holds(
        {
            "players": {"p1": {"hand": [REX]}},
            "bases": [{"id": JUNGLE, "actions": [f"p2 {trap.id}"]}],
        },
        [PLAY_REX],
        given_ability(trap.id, early, trap.abilities[0].do) + given_ability(REX, Played(), Draw(1)),
        events=["MINION_DESTROYED", "CARDS_DRAWN"],
    )


def test_a_trigger_is_lost_if_the_played_minion_destroys_its_card_first():
    minions = ["p2 trickster_leprechaun", *[f"p1 {MATE}"] * 5]
    holds(
        {
            "players": {"p1": {"hand": ["trickster_gnome"]}},
            "bases": [{"id": LIBRARY, "minions": minions}],
        },
        [{"play": "trickster_gnome", "at": LIBRARY}, {"choose": "trickster_leprechaun"}],
        players={"p1": {"discard": []}, "p2": {"discard": ["trickster_leprechaun"]}},
    )


def test_a_draw_empties_the_deck_before_the_discard_pile_is_shuffled():
    holds(
        {"players": {"p1": {"deck": [REX], "discard": [HOWL, HOWL]}}},
        ["end_turn"],
        players={"p1": {"hand": [REX, HOWL], "deck": [HOWL], "discard": []}},
    )


def test_with_no_deck_and_no_discards_nothing_is_drawn():
    holds({"players": {"p1": {"deck": []}}}, ["end_turn"], turn="p2", players={"p1": {"hand": []}})


def test_the_hand_limit_applies_only_after_your_own_draw():
    given = {"players": {"p1": {"hand": [HOWL] * 10}, "p2": {"hand": [HOWL] * 12}}}
    holds(
        given,
        ["end_turn", {"choose": [HOWL], "refused": True}, {"choose": [HOWL, HOWL], "by": "p1"}],
        players={"p1": {"hand": [HOWL] * 8 + [REX] * 2}, "p2": {"hand_size": 12}},
    )


def test_forcing_makes_a_choice_that_cannot_be_passed():
    engine, state = position(players={"p1": {"hand": [HOWL] * 10}})
    for _step in ("the turn", "the hand limit"):
        state = engine.apply(state, DM, Move(FORCE_STEP)).state
    assert (state.current, len(state.seats[0].hand), len(state.seats[0].discard)) == ("p2", 10, 2)


@pytest.mark.parametrize(
    ("points", "winner"), [((14, 0), ""), ((15, 14), "p1"), ((15, 16), "p2"), ((16, 16), "")]
)
def test_a_sole_leader_on_fifteen_wins_as_the_turn_ends(points, winner):
    given = {"players": {"p1": {"vp": points[0]}, "p2": {"vp": points[1]}}}
    holds(given, [], winner="")
    holds(given, ["end_turn"], winner=winner)
