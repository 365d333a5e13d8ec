"""What a DM must read or sign stays until the DM moves on."""

import pytest

from games.models import Session
from games.services.automation import take_over_hosting
from tests.in_process import run_jobs

pytestmark = pytest.mark.slow

# p1 wolf, p2 seer, p3 doctor, p4 hunter
ROLES = ["werewolf", "seer", "doctor", "hunter", *["villager"] * 4]


@pytest.fixture
def deal(start_game):
    def deal(**options):
        options = {"captainEnabled": False, "dyingShotOptional": True, **options}
        return start_game(game="werewolf", roles=ROLES, shuffle=False, options=options)

    return deal


def first_night(game, victim):
    game.act("p2", "NIGHT_SKIP")
    game.act("p3", "NIGHT_SKIP")
    game.act("p1", "NIGHT_WOLF_KILL", {"targetId": victim})
    run_jobs()


def cue(game):
    return game.view("dm")["dm"]["cue"]


@pytest.mark.parametrize(("who", "move"), [("p4", "HUNTER_HOLD_FIRE"), ("dm", "FORCE_STEP")])
def test_the_dawn_cue_stays_when_the_hunter_holds_fire(deal, who, move):
    first_night(game := deal(), "p4")
    dawn = cue(game)
    game.act(who, move)
    assert cue(game) == dawn
    game.act("dm", "NEXT_STEP")
    assert not set(dawn) & set(cue(game))


def test_a_shot_is_added_to_the_dawn_cue_and_the_hunter_is_not_asked_again(deal):
    first_night(game := deal(), "p4")
    *news, _question = cue(game)
    game.act("p4", "HUNTER_SHOOT", {"targetId": "p5"})
    assert cue(game) == [*news, game.view("dm")["log"][-2]["text"]]


def test_the_elections_result_stays_when_the_captain_picks_a_direction(deal):
    first_night(game := deal(captainEnabled=True, captainPicksDirection=True), "p8")
    game.act("dm", "NEXT_STEP")
    game.act("dm", "DM_NAME_CANDIDATES", {"seatIds": ["p2"]})
    *news, _question = cue(game)
    game.act("p2", "CAPTAIN_CLOCKWISE")
    assert news
    assert cue(game)[: len(news)] == news


def test_the_candidates_names_stay_when_one_withdraws(deal):
    first_night(game := deal(captainEnabled=True), "p8")
    game.act("dm", "NEXT_STEP")
    game.act("dm", "DM_NAME_CANDIDATES", {"seatIds": ["p1", "p2", "p3"]})
    named = cue(game)
    game.act("p3", "CAPTAIN_WITHDRAW")
    assert cue(game)[0] == named[0]


@pytest.fixture
def without_a_doctor(deal):
    """At the seer's step of night 2, with the dead doctor's to follow."""
    first_night(game := deal(), "p3")
    while game.view("dm")["phase"] != "night":
        game.act("dm", "FORCE_STEP" if game.view("dm")["dm"]["waiting"] else "NEXT_STEP")
    return game


def test_a_dead_roles_step_waits_for_the_dm_who_is_signing(without_a_doctor):
    game = without_a_doctor
    game.act("p2", "NIGHT_SEER_CHECK", {"targetId": "p1"})
    run_jobs()
    assert [signal["to"] for signal in game.view("dm")["table"]["signals"]] == [["p2"]]
    assert not game.view("p1")["prompts"]
    game.act("dm", "NEXT_STEP")
    assert game.view("p1")["prompts"]


@pytest.mark.parametrize("dm_takes_over", [False, True])
def test_a_dead_roles_step_moves_on_only_while_there_is_no_dm(without_a_doctor, dm_takes_over):
    game = without_a_doctor
    Session.objects.update(auto_host=True)
    game.act("p2", "NIGHT_SKIP")
    if dm_takes_over:
        take_over_hosting(game.id)
    run_jobs()
    assert bool(game.view("p1")["prompts"]) != dm_takes_over
