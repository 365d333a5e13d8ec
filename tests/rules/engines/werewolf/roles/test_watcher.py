from tests.rules.engines.werewolf.playing import NightTable

# For tests/leaks/test_every_role.py.
OWED = {"watched", "watched_nobody", "learned_nothing"}


def test_he_sees_every_visitor_but_himself_and_one_wolf_for_the_pack():
    table = NightTable("watcher werewolf werewolf seer piper", 9)
    table.moves(p1="p6", p3="p6", p2="p6", p4="p6", p5="p6 p7")
    assert table.learned("p1")[-1] == "Night 1: p6 was visited by p3, p4, p5"
    assert not any("visited" in line for line in table.log("p4"))


def test_the_next_wolf_goes_out_in_place_of_a_blocked_one():
    table = NightTable("watcher werewolf werewolf roleblocker", 9)
    table.moves(p4="p2", p1="p6", p2="p6", p3="p6")
    assert table.learned("p1")[-1] == "Night 1: p6 was visited by p3"


def test_a_quiet_seat_has_no_visitors():
    table = NightTable("watcher werewolf").moves(p1="p3", p2="p4")
    assert table.learned("p1")[-1] == "Night 1: Nobody visited p3"
