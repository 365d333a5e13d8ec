from rules.engines.core.actors import SCREEN
from tests.rules.engines.werewolf.club import club, electing, to_nightfall

ROLES = "white_wolf_king werewolf seer witch hunter bodyguard"
TAKE = "WHITE_WOLF_KING_REVEAL"


def test_he_hunts_with_the_pack_and_keeps_it_alive_alone():
    table = club(ROLES).night(kill="p9").vote("p2")
    assert (table.result, table.roles_known("p2")["p1"]) == (None, "white_wolf_king")
    assert table.night(kill="p8").dead == ["p2", "p8", "p9"]


def test_he_takes_a_seat_along_even_where_other_wolves_may_not_self_reveal():
    table = club(ROLES, wolfSelfReveal=False).night(guard="p3").until("day_discussion")
    assert table.extras("p2") == {}
    table.do("p1", TAKE, targetId="p3")
    assert (table.dead, table.roles_known(SCREEN)) == (["p1", "p3"], {"p1": "white_wolf_king"})
    assert to_nightfall(table) == [("p1", "SPEECH_DONE"), ("p3", "SPEECH_DONE")]


def test_executed_he_takes_nobody():
    assert to_nightfall(club(ROLES).night().vote("p1")) == [("p1", "SPEECH_DONE")]


def test_a_hunter_whom_he_takes_shoots():
    table = club(ROLES).night().until("day_discussion").do("p1", TAKE, targetId="p5")
    assert table.offered("HUNTER_SHOOT") == ["p5"]


def test_a_hunter_poisoned_but_not_yet_told_has_no_shot_when_taken():
    table = electing("p2", "p3", roles=ROLES, night={"poison": "p5"})
    table.do("p1", TAKE, targetId="p5")
    assert (table.dead, table.offered("HUNTER_SHOOT")) == (["p1", "p5"], [])
    assert table.events_of("election_adjourned")
