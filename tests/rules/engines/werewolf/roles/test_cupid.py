import pytest

from rules.engines.core.actors import DM
from tests.rules.engines.werewolf.playing import OUT_OF_TURN, Table

LINK = "NIGHT_CUPID_LINK"


def test_only_cupid_and_the_pair_learn_of_the_link():
    table = Table("cupid werewolf").do("p1", LINK, lovers=["p4", "p3"])
    assert [v for v in table.viewers if table.marked("lover", v)] == ["p1", "p3", "p4"]
    assert table.log("p3") == ["Night 1", "p3, p4 are lovers."]
    assert table.table(DM)["signals"][0]["to"] == ["p3", "p4"]


def test_cupid_is_called_on_night_1_only():
    table = Table("cupid werewolf").night().until("night")
    assert [step["roles"] for step in table.table(DM)["steps"]] == [["werewolf"]]


def test_self_love_follows_its_option():
    assert Table("cupid werewolf").night(link="p1 p3").marked("lover") == ["p1", "p3"]
    strict = Table("cupid werewolf", cupidCanSelfLove=False)
    assert strict.refusal("p1", LINK, lovers=["p1", "p3"]) == "丘比特不能连自己"


def test_a_lover_follows_by_night_or_day_whatever_the_protection():
    table = Table("cupid werewolf doctor")
    assert table.night(link="p4 p5", kill="p4", heal="p5").dead == ["p4", "p5"]
    assert Table("cupid werewolf").night(link="p4 p5").vote("p5").dead == ["p4", "p5"]


def test_death_runs_along_a_chain_of_pairs():
    table = Table("cupid cupid werewolf").do("p1", LINK, lovers=["p4", "p5"])
    assert table.do("p2", LINK, lovers=["p5", "p6"]).night(kill="p4").dead == ["p4", "p5", "p6"]


def test_mixed_lovers_win_as_the_last_two():
    table = Table("cupid werewolf", 6).night(link="p2 p3").put_out("p1", "p4", "p5", "p6")
    assert (table.result, table.winners) == (("lovers", "only_lovers_remain"), ["p2", "p3"])


@pytest.mark.parametrize(("separate", "winner"), [(False, "village"), (True, "lovers")])
def test_lovers_of_one_team_stand_apart_by_option(separate, winner):
    table = Table("cupid werewolf", 6, sameSideLoversSeparate=separate).night(link="p3 p4")
    assert table.put_out("p1", "p5", "p6", "p2").result[0] == winner


def test_mixed_lovers_do_not_share_their_old_teams_win():
    table = Table("cupid werewolf jester", 6).night(link="p3 p4").vote("p2")
    assert table.winners == ["p1", "p5", "p6"]


def test_the_lovers_chat_is_private_off_the_record_and_changes_nothing():
    table = Table("cupid werewolf", loversNightChat=True).do("p1", LINK, lovers=["p3", "p4"])
    before = table.state
    assert table.do("p3", "LOVERS_CHAT", text="100% yours").state == before
    assert table.events[-1].off_record
    assert [v for v in table.viewers if "p3 whispers: 100% yours" in table.log(v)] == ["p3", "p4"]
    assert table.refusal("p1", "LOVERS_CHAT", text="hello") == OUT_OF_TURN
    assert table.night().extras("p3") == {}


def test_there_is_no_chat_by_default():
    assert Table("cupid werewolf").do("p1", LINK, lovers=["p3", "p4"]).extras("p3") == {}
