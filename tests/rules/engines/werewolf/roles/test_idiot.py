import pytest

from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.werewolf.club import club, electing
from tests.rules.engines.werewolf.playing import Table

# For tests/leaks/test_every_role.py.
CONSEQUENCES = {"idiot_revealed"}


def test_the_first_execution_shows_the_idiot_and_kills_nobody():
    table = Table("idiot werewolf").night().vote("p1")
    assert (table.dead, table.roles_known(SCREEN)) == ([], {"p1": "idiot"})
    assert table.marked("revealed_idiot", SCREEN) == ["p1"]


def test_a_shown_idiot_speaks_but_never_votes_and_a_second_execution_kills():
    table = Table("idiot werewolf").night().vote("p1").night()
    assert table.speakers()[0] == "p1"
    assert table.owing == ["p2"]
    assert table.vote("p1").dead == ["p1"]


def test_any_other_death_kills_the_idiot():
    assert Table("idiot werewolf").night(kill="p1").dead == ["p1"]


@pytest.mark.parametrize("sealed", [True, False])
def test_at_a_club_nobody_can_vote_for_a_shown_idiot(sealed):
    table = club("idiot werewolf", dayVoteSealed=sealed).night().vote("p1").night()
    assert table.until("DAY_VOTE").refusal("p2", "DAY_VOTE", targetId="p1") == "该玩家不能再被放逐"
    if sealed:
        assert table.refusal(DM, "DM_REST_VOTE", targetId="p1")
    assert table.result is None, "he is still a living power role"


def test_at_a_club_a_shown_idiot_gives_up_the_badge_at_once_and_never_gets_it_back():
    table = electing("p1", roles="idiot werewolf").vote("p1").do(DM, "NEXT_STEP")
    assert set(table.actions("p1")) == {"CAPTAIN_TRANSFER", "CAPTAIN_TEAR"}
    assert table.refusal("p1", "CAPTAIN_TRANSFER", targetId="p1") == "该玩家不能持有警徽"
    assert table.do("p1", "CAPTAIN_TRANSFER", targetId="p3").owing == [DM]
    table.night(kill="p3").until("CAPTAIN_TRANSFER")
    assert table.refusal("p3", "CAPTAIN_TRANSFER", targetId="p1") == "该玩家不能持有警徽"


def test_elsewhere_a_shown_idiot_keeps_the_badge():
    table = Table("idiot werewolf", captainEnabled=True).night().stand("p1").vote("p1").night()
    assert table.marked("captain") == ["p1"]
