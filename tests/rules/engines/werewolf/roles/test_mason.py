from tests.rules.engines.werewolf.playing import NightTable


def test_masons_know_each_other_and_nobody_else_knows_them():
    table = NightTable("mason werewolf mason")
    assert table.roles_known("p1") == {"p1": "mason", "p3": "mason"}
    assert table.roles_known("p4") == {"p4": "villager"}


def test_with_no_phones_they_meet_at_the_end_of_the_first_night_only():
    table = NightTable("mason werewolf mason")
    assert "Mason, close your eyes." in table.calls()
    assert (["p1"], "Your fellow masons: p3") in table.signals()
    assert "Mason, close your eyes." not in table.until("night").calls()
