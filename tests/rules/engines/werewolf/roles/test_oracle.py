from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.werewolf.playing import NightTable

# For tests/leaks/test_every_role.py.
CONSEQUENCES = {"oracle_revealed"}


def test_she_acts_after_the_piper():
    table = NightTable("oracle werewolf piper").until("NIGHT_PIPER_CHARM")
    assert table.aim("p3", "p4 p5").offered("NIGHT_ORACLE_MARK") == ["p1"]


def test_her_death_shows_the_last_seat_marked_even_that_night():
    table = NightTable("oracle werewolf seer").moves(p1="p3")
    assert table.roles_known(SCREEN) == {}
    assert table.moves(p1="p2", p2="p1").roles_known(SCREEN) == {"p2": "werewolf"}
    assert table.view(DM)["cue"][-2:] == [
        "Died last night: p1.",
        "The oracle's last mark comes to light: p2 is the Werewolf.",
    ]


def test_a_blocked_mark_leaves_the_earlier_one_standing():
    table = NightTable("oracle werewolf seer roleblocker").moves(p1="p3").moves(p4="p1", p1="p2")
    assert table.vote("p1").roles_known(SCREEN) == {"p3": "seer"}


def test_a_correction_sets_off_nothing():
    assert NightTable("oracle werewolf").moves(p1="p2").put_out("p1").roles_known(SCREEN) == {}
