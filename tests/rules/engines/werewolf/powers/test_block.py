import pytest

from rules.engines.core.actors import DM
from tests.rules.engines.werewolf.playing import NightTable, composed

BLOCKERS = ["jailer", "roleblocker"]


@pytest.mark.parametrize("blocker", BLOCKERS)
@pytest.mark.parametrize(
    ("role", "move"),
    [
        ("doctor", "p5"),
        ("guardian_angel", "p5"),
        ("vigilante", "p5"),
        ("witch", "p5"),
        ("oracle", "p5"),
        ("piper", "p5 p6"),
        ("werewolf", "p5"),
    ],
)
def test_nobody_can_tell_during_the_night_that_a_seat_is_blocked(blocker, role, move):
    def night(blocked):
        table, seen = NightTable(f"{blocker} {role} werewolf").aim("p1", blocked), []
        while table.phase == "night":
            seen.append([table.all_seen_by(viewer) for viewer in table.viewers[1:]])
            table.aim("p2", move) if "p2" in table.owing else table.move_on()
        return seen

    assert night("p2") == night("p8")


@pytest.mark.parametrize("blocker", BLOCKERS)
@pytest.mark.parametrize(
    ("role", "move"),
    [
        ("seer", "p3"),
        ("sheriff", "p3"),
        ("detective", "p3 p4"),
        ("tracker", "p3"),
        ("watcher", "p4"),
        ("little_girl", ""),
    ],
)
def test_a_blocked_check_gets_no_answer(blocker, role, move):
    table = NightTable(f"{blocker} {role} werewolf", littleGirlNoticedPercent=100)
    table.moves(p1="p2", p2=move, p3="p4")
    assert table.learned("p2")[-1] == "Night 1: Something was in the way, and nothing was learned"
    assert (table.dead, table.marked("checked_werewolf")) == (["p4"], [])


@pytest.mark.parametrize("blocker", BLOCKERS)
def test_a_blocked_piper_charms_nobody(blocker):
    table = NightTable(f"{blocker} piper werewolf").moves(p1="p2", p2="p4 p5")
    assert table.charmed() == []
    assert table.moves(p2="p4 p5").charmed() == ["p4", "p5"]


def test_a_blocked_witch_spends_both_potions_for_nothing():
    table = NightTable("roleblocker witch werewolf").moves(p1="p2", p3="p4", p2=["", "p5"])
    assert (table.dead, table.marked("antidote"), table.marked("poison")) == (["p4"], [], [])


def test_a_blocked_doctor_protects_nobody():
    assert NightTable("roleblocker doctor werewolf").moves(p1="p2", p2="p4", p3="p4").dead == ["p4"]


@pytest.mark.parametrize(("mate", "dead"), [("p5", ["p5"]), (None, [])])
def test_the_attack_fails_only_if_every_wolf_who_voted_for_it_is_blocked(mate, dead):
    table = NightTable("roleblocker werewolf werewolf").moves(p1="p2", p2="p5", p3=[mate])
    assert table.dead == dead


def test_a_block_stops_neither_remorse_nor_a_dying_shot():
    table = NightTable("roleblocker vigilante werewolf hunter", 10).moves(p2="p5")
    assert table.moves(p1="p2").dead == ["p2", "p5"]
    assert table.moves(p1="p4", p3="p4").offered("HUNTER_SHOOT") == ["p4"]


def test_blockers_of_one_step_stop_neither_each_other_nor_a_check_in_it():
    cards = {"imp": composed("block", priority=5)}
    table = NightTable("imp imp seer werewolf", cards=cards)
    table.aim("p1", "p2").aim("p2", "p3").aim("p3", "p4")
    assert (table.marked("blocked", DM), table.marked("checked_werewolf")) == (["p2", "p3"], ["p4"])


def test_a_late_block_stops_what_is_not_yet_settled():
    cards = {"imp": composed("block", priority=20)}
    table = NightTable("imp oracle werewolf", cards=cards).moves(p1="p3", p3="p4")
    assert table.dead == []
    assert table.moves(p1="p2", p2="p3", p3="p2").events_of("oracle_revealed") == []
