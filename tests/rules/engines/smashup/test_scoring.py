"""Breakpoints, places, ties and the two windows."""

import pytest

from rules.engines.core.prompts import Move
from rules.engines.smashup.bases import BASES
from tests.rules.engines.smashup.playing import HOWL, JUNGLE, MATE, REX, holds, position

CAVE, FACTORY, SAIL = "base_cave_of_shinies", "base_the_factory", "pirate_full_sail"
OF_POWER = {7: REX, 5: "trickster_leprechaun", 4: "trickster_brownie", 3: "trickster_gnome"}


def base(base_id, *sides):
    """Each side is the powers of one seat's minions."""
    minions = [f"p{n} {OF_POWER[power]}" for n, side in enumerate(sides, 1) for power in side]
    return {"id": base_id, "minions": minions}


def points(*each):
    return {f"p{number}": {"vp": vp} for number, vp in enumerate(each, 1)}


@pytest.mark.parametrize(
    ("sides", "paid"),
    [
        (([7, 3], [7], [4], [3]), (4, 2, 1, 0)),
        (([7, 3], [5, 5], [5], []), (4, 4, 1, 0)),
        (([7, 3], [5], [5], [4]), (4, 2, 2, 0)),
        (([7], [7], [7], [3]), (4, 4, 4, 0)),
        (([7, 3], [7], [3], [3]), (4, 2, 1, 1)),
        (([7, 7, 5, 4], [], [], []), (4, 0, 0, 0)),
    ],
)
def test_tied_players_take_the_higher_award_and_use_up_the_places_below(sides, paid):
    holds({"seats": 4, "bases": [base(CAVE, *sides)]}, ["end_turn"], players=points(*paid))


def test_a_base_scores_at_its_breakpoint_and_only_in_the_scoring_phase():
    holds({"bases": [base(JUNGLE, [7, 4])]}, ["end_turn"], players=points(0, 0))
    holds({"bases": [base(JUNGLE, [7, 5])]}, [], players=points(0, 0))
    holds({"bases": [base(JUNGLE, [7, 5])]}, ["end_turn"], players=points(2, 0))


def test_tied_winners_each_get_the_winners_ability():
    holds({"bases": [base(FACTORY, [7, 7], [7, 7])]}, ["end_turn"], players=points(4, 4))


def test_the_current_player_picks_which_ready_base_scores_first():
    given = {"bases": [base(JUNGLE, [7, 5]), base(CAVE, [], [7, 7, 5, 4])]}
    outcome = holds(given, ["end_turn", {"choose": CAVE, "by": "p1"}], players=points(2, 4))
    assert [e.data["base"] for e in outcome.events if e.kind == "BASE_SCORED"] == [CAVE, JUNGLE]


def test_a_scored_bases_cards_go_to_their_owners_and_nothing_is_destroyed():
    minions = [f"p1 {REX} + p2 dino_upgrade", f"p2 {REX}"]
    holds(
        {"bases": [{"id": JUNGLE, "minions": minions, "actions": ["p1 trickster_hideout"]}]},
        ["end_turn"],
        players={
            "p1": {"discard": [REX, "trickster_hideout"]},
            "p2": {"discard": [REX, "dino_upgrade"]},
        },
        event_counts={"MINION_DESTROYED": 0, "ONGOING_DETACHED": 2},
    )


def test_bases_are_checked_again_after_each_scoring():
    ready = base(JUNGLE, [7, 3])
    ready["minions"].append(f"p2 {MATE}")
    holds(
        {"bases": [ready, base(CAVE, [7, 7, 7])]},
        ["end_turn", {"choose": CAVE, "by": "p2"}, "decline"],
        players=points(6, 2),
    )


def test_an_empty_base_deck_is_made_again_from_the_scored_bases():
    engine, state = position(bases=[base(JUNGLE, [7, 5])])
    state.base_deck, state.base_discard = [], state.base_deck
    after = engine.apply(state, "p1", Move("END_TURN")).state
    assert after.base_discard == [JUNGLE]
    assert sorted([*after.bases, *after.base_deck, JUNGLE]) == sorted(BASES)


def test_a_base_that_comes_round_again_waits_for_the_next_turn():
    engine, state = position(bases=[base(JUNGLE, [7, 5])])
    state.scored = [JUNGLE]
    state = engine.apply(state, "p1", Move("END_TURN")).state
    assert state.seats[0].vp == 0
    assert engine.apply(state, "p2", Move("END_TURN")).state.seats[0].vp == 2


def test_the_window_goes_round_until_all_pass_in_a_row():
    hands = {"p1": {"hand": [SAIL]}, "p2": {"hand": [SAIL]}}
    given = {"players": hands, "bases": [base(JUNGLE, [7, 5])]}
    holds(given, ["end_turn"], asked="p1 before_scoring")
    holds(given, ["end_turn", "pass", "pass"], turn="p2")
    holds(given, ["end_turn", "pass", {"play": SAIL, "by": "p2"}], asked="p1 before_scoring")


def test_only_a_special_can_be_played_in_a_window():
    given = {"players": {"p1": {"hand": [SAIL, HOWL]}}, "bases": [base(JUNGLE, [7, 5])]}
    holds(given, ["end_turn", {"play": HOWL, "refused": True}, "pass"], turn="p2")


def test_a_player_is_asked_for_a_special_unless_all_can_see_that_they_have_none():
    def table(**p2):
        return {"players": {"p2": {"hand": [MATE], **p2}}, "bases": [base(JUNGLE, [7, 5])]}

    holds(table(deck=[SAIL]), ["end_turn"], asked="p2 before_scoring")
    holds(table(discard=[SAIL]), ["end_turn"], asked="p2 turn")
