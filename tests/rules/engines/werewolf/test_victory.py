from dataclasses import replace

from rules.bundled import bundled_roles
from rules.engines.werewolf.content import build_content
from rules.engines.werewolf.engine import Werewolf
from tests.rules.engines.werewolf.playing import Table


def test_the_village_wins_dead_or_alive_when_no_wolf_lives():
    table = Table("werewolf jester", 6).night(kill="p3").vote("p1")
    assert table.result == ("village", "all_wolves_eliminated")
    assert table.winners == ["p3", "p4", "p5", "p6"]


def test_neutrals_count_for_neither_side():
    table = Table("werewolf werewolf jester", 6).night(kill="p4")
    assert (table.result, table.winners) == (("werewolf", "parity_or_majority"), ["p1", "p2"])


def test_teams_are_counted_by_team_not_by_role_id():
    assert Table("werewolf seer witch hunter idiot doctor", 6).night().result is None

    deal = ["werewolf", "idiot", *["villager"] * 4]
    roles = {**bundled_roles(), "idiot": replace(bundled_roles()["idiot"], team="werewolf")}
    table = Table(" ".join(deal), 6)
    table.engine = Werewolf(build_content(deal, roles, {"captainEnabled": False}))
    assert table.night().vote("p1").result is None
    assert table.put_out("p3", "p4", "p5").winners == ["p1", "p2"]


def test_with_nobody_alive_the_village_wins_and_not_a_dead_piper():
    table = Table("piper werewolf witch cupid", 6, piperNeedsAliveToWin=False)
    table.night(link="p3 p4").put_out("p1", "p5", "p6").night(kill="p3", poison="p2")
    assert (len(table.dead), table.result) == (6, ("village", "all_wolves_eliminated"))


def test_the_piper_comes_before_the_lovers():
    table = Table("piper werewolf cupid hunter", 6).night(link="p1 p5", charm="p5 p6")
    table.put_out("p3").night(kill="p4").put_out("p6").do("p4", "HUNTER_SHOOT", targetId="p2")
    assert (table.dead, table.result[0]) == (["p2", "p3", "p4", "p6"], "piper")


SIDES = "werewolf werewolf seer hunter"


def test_either_group_needs_every_power_role_dead_and_a_hunter_is_one():
    table = Table(SIDES, wolvesWinBy="either_group").night(kill="p3")
    assert table.result is None
    assert table.put_out("p4").result == ("werewolf", "all_power_roles_eliminated")


def test_either_group_is_won_on_the_last_villager_and_not_on_parity():
    table = Table(SIDES, wolvesWinBy="either_group").night().put_out("p3", "p5", "p6", "p7")
    assert table.result is None
    assert table.put_out("p8").result == ("werewolf", "all_villagers_eliminated")


def test_a_group_that_the_board_lacks_wins_the_wolves_nothing():
    assert Table("werewolf piper", wolvesWinBy="either_group").night(kill="p2").result is None


def test_a_neutral_keeps_neither_group_alive():
    table = Table("werewolf seer piper", wolvesWinBy="either_group").night(kill="p2")
    assert (table.result[1], table.winners) == ("all_power_roles_eliminated", ["p1"])


def test_both_groups_needs_the_whole_village_dead():
    table = Table(SIDES, wolvesWinBy="both_groups").night().put_out("p3", "p4", "p5", "p6", "p7")
    assert table.result is None
    assert table.put_out("p8").result == ("werewolf", "whole_village_eliminated")
