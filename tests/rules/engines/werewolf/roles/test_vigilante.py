import pytest

from tests.rules.engines.werewolf.playing import Table

FIRE = "NIGHT_VIGILANTE_KILL"


def armed(**options):
    return Table("vigilante werewolf doctor jester", 9, **{"vigilanteMaxShots": 3, **options})


def may_fire(table):
    return table.until("NIGHT_WOLF_KILL").do("p2", "NIGHT_SKIP").offered(FIRE) == ["p1"]


def test_he_cannot_shoot_himself():
    assert armed().until(FIRE).refusal("p1", FIRE, targetId="p1") == "不能向自己开枪"


@pytest.mark.parametrize("shots", [1, 2])
def test_a_stopped_shot_is_spent_but_is_no_misfire(shots):
    table = armed(vigilanteMaxShots=shots).night(fire="p5", heal="p5")
    assert may_fire(table) is (shots == 2)
    assert table.night().dead == []


@pytest.mark.parametrize("allowed", [True, False])
def test_night_1_follows_its_option(allowed):
    assert may_fire(armed(vigilanteCanShootFirstNight=allowed)) is allowed


@pytest.mark.parametrize(
    ("penalty", "fires", "dead"),
    [
        ("none", True, ["p5"]),
        ("lose_ability", False, ["p5"]),
        ("suicide_next_night", False, ["p1", "p5"]),
    ],
)
def test_a_misfire_brings_the_penalty(penalty, fires, dead):
    table = armed(vigilanteMisfirePenalty=penalty).night(fire="p5")
    assert may_fire(table) is fires
    assert table.night().dead == dead


def test_nothing_stops_the_recoil():
    assert armed().night(fire="p5").night(heal="p1").marked("vigilante_recoil") == ["p1"]


@pytest.mark.parametrize("night", [{"fire": "p4"}, {"fire": "p5", "kill": "p5"}])
def test_a_neutral_or_a_shared_victim_is_no_misfire(night):
    assert may_fire(armed().night(**night))
