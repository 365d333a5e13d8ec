"""The Piper's edge cases, by number (the ninth needs a role that blocks), and several Pipers."""

import json

from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.werewolf.playing import OUT_OF_TURN, NightTable, Table

# For tests/leaks/test_every_role.py.
OWED = {"piper_charm_applied"}
CONSEQUENCES = {"piper_charm_applied"}

CHARM = "NIGHT_PIPER_CHARM"
PIPER_WINS = ("piper", "all_alive_charmed")


def test_piper_edge_01_too_few_targets_means_all_of_them():
    table = Table("piper werewolf", 6, piperCharmTargetsPerNight=3).night(charm="p2 p3 p4")
    assert table.until(CHARM).refusal("p1", CHARM, targetIds=["p5"]).startswith("必须选择目标玩家")
    assert table.night(charm="p5 p6").result == PIPER_WINS


def test_piper_edge_02_a_target_who_dies_of_love_that_night_is_not_charmed():
    table = Table("piper werewolf cupid").night(link="p4 p5", kill="p4", charm="p5 p6")
    assert table.charmed() == ["p6"]


def test_piper_edge_03_dying_on_the_night_that_all_are_charmed_is_no_win():
    table = Table("piper werewolf witch", 6).night(charm="p2 p3").night(charm="p4 p5")
    table.night(kill="p6", poison="p1")
    assert (table.dead, table.result) == (["p1", "p6"], None)


def test_piper_edge_04_a_second_charm_in_one_night_is_refused():
    table = Table("piper werewolf").until(CHARM).do("p1", CHARM, targetIds=["p3", "p4"])
    assert table.refusal("p1", CHARM, targetIds=["p5", "p6"]) == OUT_OF_TURN
    assert table.move_on().charmed() == ["p3", "p4"]


def two_pipers(*nights, **options):
    table = Table("piper piper werewolf", 7, piperCharmTargetsPerNight=3, **options)
    for first, second in nights:
        table.until(CHARM).do("p1", CHARM, targetIds=first.split())
        table.do("p2", CHARM, targetIds=second.split()).move_on()
    return table


def test_piper_edge_05_each_piper_has_his_own_list():
    table = two_pipers(("p2 p3 p4", "p5 p6 p7"))
    assert (table.charmed("p1"), table.charmed("p2")) == (["p2", "p3", "p4"], ["p5", "p6", "p7"])
    assert table.marked("charmed", "p2") == ["p5", "p6", "p7"]
    assert [e.audience.seats for e in table.events_of("piper_charm_applied")] == [("p1",), ("p2",)]
    assert table.result is None


def test_a_piper_wins_on_his_own_list_which_must_hold_the_other_piper():
    table = two_pipers(("p2 p3 p4", "p3 p4 p5"), ("p5 p6 p7", "p5 p6 p7"), piperCanRecharm=True)
    assert (table.result, table.winners) == (PIPER_WINS, ["p1"])


def test_pipers_who_finish_on_one_night_share_the_win():
    table = two_pipers(("p2 p3 p4", "p1 p3 p4"), ("p5 p6 p7", "p5 p6 p7"))
    assert table.winners == ["p1", "p2"]


def test_a_public_list_joins_the_pipers_lists():
    table = two_pipers(("p3 p4 p5", "p4 p5 p6"), piperRevealCharmedList=True)
    assert table.charmed("p7") == table.marked("charmed", "p7") == ["p3", "p4", "p5", "p6"]
    assert table.charmed("p1") == ["p3", "p4", "p5"]
    assert len(table.events_of("charmed_shown")) == 1


def test_piper_edge_06_left_alone_he_wins_without_a_single_charm():
    table = Table("piper werewolf witch cupid", 6).night(link="p3 p4").put_out("p5", "p6")
    table.night(kill="p3", poison="p2")
    assert (table.charmed(), table.result) == ([], PIPER_WINS)


def test_piper_edge_07_the_dead_stay_on_the_list_but_do_not_count():
    table = Table("piper werewolf", 6).night(charm="p3 p4").vote("p3").night(charm="p5 p6")
    assert (table.charmed(), table.result) == (["p3", "p4", "p5", "p6"], None)


def test_piper_edge_08_others_see_the_list_only_by_option():
    hidden = Table("piper werewolf").night(charm="p3 p4")
    shown = Table("piper werewolf", piperRevealCharmedList=True).night(charm="p3 p4")
    for viewer in ("p2", "p3", SCREEN):
        assert "roleStates" not in hidden.table(viewer)
        assert hidden.marked("charmed", viewer) == []
        assert shown.charmed(viewer) == shown.marked("charmed", viewer) == ["p3", "p4"]
        assert "p1" not in json.dumps(shown.log(viewer))
    assert hidden.charmed(DM) == ["p3", "p4"]


def test_piper_edge_10_killed_that_night_his_charm_is_void():
    table = Table("piper werewolf").night(kill="p1", charm="p3 p4")
    assert (table.charmed(), table.events_of("piper_charm_applied")) == ([], [])


def test_a_piper_who_dies_of_love_charms_nobody():
    table = Table("piper werewolf cupid").night(link="p1 p4", kill="p4", charm="p5 p6")
    assert (table.dead, table.charmed()) == (["p1", "p4"], [])


def test_the_piper_beats_wolves_who_reach_parity_the_same_night():
    def second_night(**charm):
        table = Table("piper werewolf werewolf", 6).night(charm="p2 p3")
        return table.night(kill="p6", **charm)

    assert second_night().result == ("werewolf", "parity_or_majority")
    assert second_night(charm="p4 p5").result == PIPER_WINS


def with_a_circle(roles="piper werewolf", **options):
    return NightTable(roles, 9, piperCharmedKnowEachOther=True, **options)


def test_by_option_the_charmed_learn_of_each_other_but_not_of_the_piper():
    table = with_a_circle().night(charm="p3 p4").night(charm="p5 p6", kill="p4")
    assert table.marked("charmed", "p3") == table.marked("charmed", "p6") == ["p3", "p5", "p6"]
    assert table.learned("p5") == ["The charmed: p3, p5, p6"]
    assert table.marked("charmed", "p7") == []
    assert table.roles_known("p3") == {"p3": "villager"}
    assert not any("p1" in line and "charm" in line for line in table.log("p3"))


def test_with_no_phones_the_dm_taps_the_charmed_before_daybreak():
    table = with_a_circle(captainEnabled=True, captainBeforeDeaths=True)
    table.night(charm="p3 p4", kill="p4")
    assert table.signals() == [(["p3"], "Tap p3: they are charmed")]
    assert table.view(DM)["cue"][1].startswith("Those I tap are charmed")


def test_a_void_charm_gathers_nobody_and_the_call_is_made_all_the_same():
    table = with_a_circle("piper werewolf cupid").night(link="p1 p6", charm="p4 p5", kill="p6")
    assert (table.signals(), table.learned("p4")) == ([], [])
    assert "The charmed, close your eyes." in table.view(DM)["cue"]


def test_the_charmed_of_two_pipers_form_one_circle():
    table = with_a_circle("piper piper werewolf").moves(p1="p4 p5", p2="p5 p6")
    assert table.learned("p4") == table.learned("p5") == ["The charmed: p4, p5, p6"]
