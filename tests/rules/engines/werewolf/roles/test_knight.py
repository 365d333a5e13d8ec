import pytest

from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.werewolf.club import club, electing, to_nightfall

ROLES = "wolf_king werewolf knight seer jester knight"


def discussing():
    return club(ROLES).night().until("day_discussion")


def test_a_duelled_wolf_dies_without_a_shot_and_night_falls():
    table = discussing().do("p3", "KNIGHT_DUEL", targetId="p1")
    assert (table.dead, table.roles_known(SCREEN)) == (["p1"], {"p3": "knight"})
    assert to_nightfall(table) == [("p1", "SPEECH_DONE")]


@pytest.mark.parametrize("target", ["p4", "p5"])
def test_against_anyone_else_the_knight_dies_and_the_speeches_go_on(target):
    table = discussing().do("p1", "SPEECH_DONE").do("p3", "KNIGHT_DUEL", targetId=target)
    assert table.dead == ["p3"]
    assert table.speakers() == ["p3"]
    assert table.speakers() == ["p2", "p4", "p5", "p6", "p7", "p8", "p9"]
    assert table.phase == "day_vote"


def test_a_knight_duels_once_and_never_himself():
    table = discussing()
    assert table.refusal("p3", "KNIGHT_DUEL", targetId="p3") == "骑士不能与自己决斗"
    table.do("p3", "KNIGHT_DUEL", targetId="p2").night().until("day_discussion")
    assert [seat for seat in table.seats if "KNIGHT_DUEL" in table.extras(seat)] == ["p6"]


def test_there_is_no_duel_in_the_election():
    assert electing("p1", "p4", roles=ROLES).extras("p3") == {}


def test_two_duels_in_a_day_are_two_steps_for_the_dm():
    table, keys = discussing(), set()
    for knight in ("p3", "p6"):
        table.until("day_discussion").do(knight, "KNIGHT_DUEL", targetId="p4")
        [prompt] = table.engine.prompts(table.state)
        keys.add((prompt.actor, prompt.key))
    assert [actor for actor, _key in keys] == [DM, DM]


def test_the_last_power_role_who_loses_a_duel_loses_the_game():
    table = club("werewolf knight").night().until("day_discussion")
    table.do("p2", "KNIGHT_DUEL", targetId="p3")
    assert table.result == ("werewolf", "all_power_roles_eliminated")
