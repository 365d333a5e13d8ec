"""The Piper's 34 scenarios, by number. The Piper is p1 and the wolf p2."""

import json

import pytest

from rules.engines.core.actors import DM
from tests.rules.engines.werewolf.playing import OUT_OF_TURN, Table

CHARM = "NIGHT_PIPER_CHARM"
PIPER_WINS = ("piper", "all_alive_charmed")


def piper(others="", seats=8, **options):
    return Table(f"piper werewolf {others}", seats, **options)


def pipers_turn(**options):
    return piper(**options).until(CHARM)


def test_piper_01_may_charm_at_night():
    table = pipers_turn()
    assert table.phase == "night"
    table.do("p1", CHARM, targetIds=["p3", "p4"])
    assert table.marked("night_piper_charm", "p1") == ["p3", "p4"]


def test_piper_02_charms_two_uncharmed_seats():
    assert piper().night(charm="p3 p4").charmed("p1") == ["p3", "p4"]


def test_piper_03_the_list_has_no_repeats_and_is_stored():
    table = piper(piperCanRecharm=True).night(charm="p3 p4").night(charm="p4 p5")
    table.state = table.engine.upgrade(json.loads(json.dumps(table.engine.dump(table.state))))
    assert table.charmed("p1") == ["p3", "p4", "p5"]


def test_piper_04_last_charmed_holds_only_the_nights_new_seats():
    table = piper(piperCanRecharm=True).night(charm="p3 p4").night(charm="p4 p5")
    assert table.table("p1")["roleStates"]["piperLastCharmedIds"] == ["p5"]


@pytest.mark.parametrize("seat", ["p2", "p3"])
def test_piper_05_no_other_role_may_charm(seat):
    assert pipers_turn().refusal(seat, CHARM, targetIds=["p4", "p5"]) == OUT_OF_TURN


def test_piper_06_no_charm_by_day():
    table = piper().until("day_discussion")
    assert table.refusal("p1", CHARM, targetIds=["p3", "p4"]) == OUT_OF_TURN


def test_piper_07_no_charm_in_another_roles_step():
    table = piper().until("NIGHT_WOLF_KILL")
    assert table.refusal("p1", CHARM, targetIds=["p3", "p4"]) == OUT_OF_TURN


def test_piper_08_skipping_charms_nobody():
    table = piper().night(charm="p3 p4").until(CHARM).do("p1", "NIGHT_SKIP").until("day_announce")
    states = table.table("p1")["roleStates"]
    assert states == {"piperCharmedIds": ["p3", "p4"], "piperLastCharmedIds": []}


@pytest.mark.parametrize("data", [{}, {"targetIds": []}, {"targetIds": "p3"}, {"targetIds": None}])
def test_piper_09_targets_must_be_given_as_a_list(data):
    assert pipers_turn().refusal("p1", CHARM, **data) == "必须选择目标玩家"


@pytest.mark.parametrize("wanted", [1, 2, 3])
def test_piper_10_the_number_of_targets_must_match_the_option(wanted):
    table, seats = pipers_turn(piperCharmTargetsPerNight=wanted), ["p3", "p4", "p5", "p6"]
    for count in (wanted - 1, wanted + 1):
        assert table.refusal("p1", CHARM, targetIds=seats[:count]).startswith("必须选择目标玩家")
    table.do("p1", CHARM, targetIds=seats[:wanted]).until("day_announce")
    assert table.charmed() == seats[:wanted]


def test_piper_11_an_unknown_target_is_refused():
    assert pipers_turn().refusal("p1", CHARM, targetIds=["p3", "p99"]) == "目标玩家不存在"


def test_piper_12_a_dead_target_is_refused_as_dead_even_if_charmed():
    table = piper().night(kill="p5", charm="p3 p4").vote("p3").until(CHARM)
    assert table.refusal("p1", CHARM, targetIds=["p5", "p6"]) == "目标玩家已死亡"
    assert table.refusal("p1", CHARM, targetIds=["p3", "p6"]) == "目标玩家已死亡"


def test_piper_13_the_same_target_twice_is_refused():
    assert pipers_turn().refusal("p1", CHARM, targetIds=["p3", "p3"]) == "不能重复选择同一名玩家"


def test_piper_14_charming_himself_is_refused():
    assert pipers_turn().refusal("p1", CHARM, targetIds=["p1", "p3"]) == "魔笛手不能魅惑自己"


def test_piper_15_he_may_charm_himself_by_option():
    assert piper(piperCanCharmSelf=True).night(charm="p1 p3").charmed() == ["p1", "p3"]


def test_piper_16_the_charmed_cannot_be_named_again():
    table = piper().night(charm="p3 p4").until(CHARM)
    assert table.refusal("p1", CHARM, targetIds=["p4", "p5"]) == "目标已被魅惑"


def test_piper_17_wins_alone_once_all_others_are_charmed():
    table = piper(seats=7).night(charm="p2 p3").night(charm="p4 p5").night(charm="p6 p7")
    assert (table.result, table.winners, table.phase) == (PIPER_WINS, ["p1"], "ended")


def test_piper_18_one_uncharmed_seat_is_enough_to_stop_him():
    assert piper(seats=6).night(charm="p2 p3").night(charm="p4 p5").result is None


@pytest.mark.parametrize(("needs_alive", "result"), [(True, None), (False, PIPER_WINS)])
def test_piper_19_a_dead_piper_wins_only_by_option(needs_alive, result):
    table = piper(seats=6, piperNeedsAliveToWin=needs_alive)
    table.night(charm="p2 p3").night(charm="p4 p5").vote("p1").night(kill="p6")
    assert table.result == result


def test_piper_20_the_win_comes_when_the_night_is_resolved():
    table = piper(seats=7, piperCharmTargetsPerNight=3).night(charm="p2 p3 p4").until(CHARM)
    table.do("p1", CHARM, targetIds=["p5", "p6", "p7"])
    assert table.result is None
    assert table.move_on().result == PIPER_WINS


def test_piper_21_the_dead_do_not_stand_in_his_way():
    table = piper(seats=6).night(charm="p2 p3").night(charm="p4 p5").vote("p3")
    assert table.result is None
    assert table.vote("p6").result == PIPER_WINS


def test_piper_22_wins_when_left_alone():
    table = piper("hunter cupid", seats=6).night(link="p2 p5").put_out("p4")
    table.night(kill="p3").put_out("p6").do("p3", "HUNTER_SHOOT", targetId="p2")
    assert (table.dead, table.result) == (["p2", "p3", "p4", "p5", "p6"], PIPER_WINS)


def test_piper_23_his_win_comes_before_the_villages():
    table = piper(seats=6).night(charm="p3 p4").night(charm="p5 p6").vote("p2")
    assert table.result == PIPER_WINS


def test_piper_24_the_jesters_win_comes_before_his():
    table = piper("jester", seats=6).night(charm="p2 p4").night(charm="p5 p6").vote("p3")
    assert table.result == ("jester", "jester_executed")


def test_piper_25_killed_by_wolves_he_charms_no_more():
    table = piper().night(kill="p1").until("night")
    while table.phase == "night":
        assert table.refusal("p1", CHARM, targetIds=["p3", "p4"]) == OUT_OF_TURN
        table.move_on()


def test_piper_26_protection_does_not_stop_a_charm():
    table = piper("doctor bodyguard").night(heal="p5", guard="p6", charm="p5 p6")
    assert table.charmed() == ["p5", "p6"]


def test_piper_27_the_antidote_does_not_lift_a_charm():
    table = piper("witch").night(kill="p5", save=True, charm="p5 p6")
    assert (table.dead, table.charmed()) == ([], ["p5", "p6"])


def test_piper_28_a_charm_does_not_pass_between_lovers():
    assert piper("cupid").night(link="p4 p5", charm="p4 p6").charmed() == ["p4", "p6"]


def test_piper_29_shot_by_the_vigilante_he_adds_no_charm():
    table = piper("vigilante").night(charm="p4 p5").night(fire="p1", charm="p6 p7").night()
    assert (table.dead, table.charmed()) == (["p1"], ["p4", "p5"])


def test_piper_30_a_charmed_idiot_and_jester_keep_their_ways():
    table = piper("idiot jester").night(charm="p3 p4").vote("p3")
    assert table.dead == []
    assert table.vote("p4").result == ("jester", "jester_executed")


def test_piper_31_names_fewer_when_fewer_are_left():
    table = piper(seats=6).night(charm="p2 p3").night(charm="p4 p5").until(CHARM)
    assert table.actions("p1")[CHARM].schema()["properties"]["targetIds"]["minItems"] == 1
    assert table.night(charm="p6").result == PIPER_WINS


def test_piper_32_a_target_killed_that_night_is_dead_and_not_charmed():
    table = piper().night(kill="p3", charm="p3 p4")
    assert (table.dead, table.charmed()) == (["p3"], ["p4"])


def test_piper_33_the_charm_is_logged_for_the_piper_alone():
    table = piper().night(charm="p3 p4")
    [event] = table.events_of("piper_charm_applied")
    assert event.data["targetIds"] == ["p3", "p4"]
    assert [viewer for viewer in table.viewers if event.audience.includes(viewer)] == ["p1"]
    assert "p1's charm takes hold of p3, p4." in table.log("p1")


def test_piper_34_a_game_with_no_piper_has_no_trace_of_him():
    table = Table("werewolf seer", piperRevealCharmedList=True).night(kill="p3").vote("p1")
    assert table.result == ("village", "all_wolves_eliminated")
    assert "piper" not in json.dumps([table.view(DM), table.view("p2"), table.log(DM)]).lower()
