from tests.rules.engines.werewolf.playing import NightTable


def test_alive_he_shares_the_wolves_win():
    table = NightTable("roleblocker werewolf werewolf", 6).night(kill="p4")
    assert (table.result[0], table.winners) == ("werewolf", ["p1", "p2", "p3"])


def test_alive_he_shares_even_the_jesters_win():
    assert NightTable("roleblocker jester werewolf").night().vote("p2").winners == ["p1", "p2"]


def test_dead_he_wins_nothing():
    assert "p1" not in NightTable("roleblocker werewolf").night(kill="p1").vote("p2").winners


def test_as_one_of_team_lovers_he_wins_only_with_them():
    table = NightTable("roleblocker werewolf cupid").night(link="p1 p4").vote("p2")
    assert table.result[0] == "village" and "p1" not in table.winners
