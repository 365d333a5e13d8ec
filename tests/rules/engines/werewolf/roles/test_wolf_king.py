import pytest

from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.werewolf.playing import NightTable


def test_he_shoots_when_executed_and_his_card_stays_hidden():
    table = NightTable("wolf_king werewolf").night().vote("p1").aim("p1", "p3")
    assert (table.dead, table.roles_known(SCREEN)) == (["p1", "p3"], {})


def test_the_table_cannot_tell_his_shot_from_the_hunters():
    def seen(cards):
        table = NightTable(f"{cards} werewolf", 9).night().vote("p1").aim("p1", "p4")
        return table.all_seen_by(SCREEN), table.all_seen_by("p5")

    assert seen("wolf_king hunter") == seen("hunter wolf_king")


@pytest.mark.parametrize("cards", ["wolf_king hunter", "hunter wolf_king"])
def test_a_table_may_have_every_shooter_show_the_card(cards):
    table = NightTable(f"{cards} werewolf", 9, shotShowsCard=True).night().vote("p1")
    assert table.aim("p1", "p4").roles_known(SCREEN) == {"p1": cards.split()[0]}


def test_he_shoots_when_his_own_pack_kills_him():
    assert NightTable("wolf_king werewolf").night(kill="p1").offered("HUNTER_SHOOT") == ["p1"]


@pytest.mark.parametrize(
    "night", [{"poison": "p1"}, {"poison": "p1", "kill": "p1"}, {"link": "p1 p5", "kill": "p5"}]
)
def test_poison_and_love_leave_him_no_shot(night):
    table = NightTable("wolf_king werewolf witch cupid").night(**night)
    assert "p1" in table.dead and table.owing == [DM]


def test_he_and_the_hunter_answer_each_others_shots():
    table = NightTable("wolf_king hunter werewolf", 9).night(kill="p2")
    assert table.aim("p2", "p1").aim("p1", "p4").dead == ["p1", "p2", "p4"]


def test_a_duel_leaves_him_no_shot():
    table = NightTable("wolf_king werewolf knight").night().until("day_discussion")
    table.do("p3", "KNIGHT_DUEL", targetId="p1")
    assert (table.dead, table.owing) == (["p1"], [DM])
