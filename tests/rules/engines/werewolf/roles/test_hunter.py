import pytest

from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.werewolf.playing import Table

# For tests/leaks/test_every_role.py.
CONSEQUENCES = {"hunter_shot"}

SHOOT = "HUNTER_SHOOT"


def test_the_hunter_shoots_before_the_win_check():
    table = Table("hunter werewolf werewolf jester", 6).night(kill="p1")
    assert (table.result, table.owing) == (None, ["p1"])
    assert table.do("p1", SHOOT, targetId="p2").result is None


def test_an_executed_hunter_shoots_and_is_thereby_known():
    table = Table("hunter werewolf").night().vote("p1")
    assert list(table.actions("p1")) == [SHOOT]
    table.do("p1", SHOOT, targetId="p3")
    assert (table.dead, table.roles_known(SCREEN)) == (["p1", "p3"], {"p1": "hunter"})


def test_nothing_protects_against_the_shot():
    table = Table("hunter werewolf doctor").night(kill="p1", heal="p4")
    assert table.do("p1", SHOOT, targetId="p4").dead == ["p1", "p4"]


@pytest.mark.parametrize("also", [{}, {"kill": "p1"}])
@pytest.mark.parametrize(("allowed", "owing"), [(False, [DM]), (True, ["p1"])])
def test_a_poisoned_hunter_shoots_only_by_option(allowed, owing, also):
    table = Table("hunter werewolf witch", hunterShootOnPoison=allowed)
    assert table.night(poison="p1", **also).owing == owing


def test_no_shot_from_love_alone():
    assert Table("hunter werewolf cupid").night(link="p1 p4", kill="p4").owing == [DM]


def test_hunters_shoot_in_seat_order_and_a_shot_hunter_in_turn():
    table = Table("hunter hunter hunter werewolf vigilante", 10).night(kill="p2", fire="p1")
    for hunter, target in (("p1", "p3"), ("p2", "p6"), ("p3", "p7")):
        assert table.owing == [hunter]
        table.do(hunter, SHOOT, targetId=target)
    assert table.owing == [DM]


def test_the_lover_of_the_shot_follows():
    table = Table("hunter werewolf cupid").night(link="p4 p5", kill="p1")
    assert table.do("p1", SHOOT, targetId="p4").dead == ["p1", "p4", "p5"]


@pytest.mark.parametrize("by_vote", [False, True])
def test_an_owed_shot_looks_like_any_other_death_even_a_captains(by_vote):
    def death_of_p1(roles):
        table = Table(roles, captainEnabled=True, lastWordsScope="day_and_night")
        table.night().stand("p1")
        return table.vote("p1") if by_vote else table.night(kill="p1")

    hunter, villager = (
        death_of_p1("hunter villager werewolf"),
        death_of_p1("villager hunter werewolf"),
    )
    assert (hunter.owing, villager.owing) == (["p1"], [DM])
    for viewer in hunter.viewers[2:]:
        assert hunter.all_seen_by(viewer) == villager.all_seen_by(viewer)
    hunter.do(DM, "FORCE_STEP")
    assert hunter.all_seen_by(SCREEN) == villager.all_seen_by(SCREEN)


def test_a_hunter_who_holds_fire_looks_like_a_villager_who_died():
    held = Table("werewolf hunter villager", dyingShotOptional=True).night(kill="p2")
    plain = Table("werewolf villager hunter", dyingShotOptional=True).night(kill="p2")
    assert held.timer.audience.seats == ("p2",)
    assert held.all_seen_by("p5") == plain.all_seen_by("p5")
    assert held.do("p2", "HUNTER_HOLD_FIRE").all_seen_by("p5") == plain.all_seen_by("p5")
    assert (held.dead, held.owing) == (["p2"], plain.owing)


def test_by_default_a_hunter_cannot_hold_fire():
    assert Table("werewolf hunter").night(kill="p2").offered("HUNTER_HOLD_FIRE") == []
