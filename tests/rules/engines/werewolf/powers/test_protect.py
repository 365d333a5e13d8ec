import pytest

from tests.rules.engines.werewolf.playing import Table

each_protector = pytest.mark.parametrize(
    ("role", "move", "action"),
    [("doctor", "heal", "NIGHT_DOCTOR_PROTECT"), ("bodyguard", "guard", "NIGHT_BODYGUARD_PROTECT")],
)


@each_protector
def test_protection_stops_the_wolves_and_the_protector_is_not_told(role, move, action):
    needed = Table(f"{role} werewolf").night(kill="p3", **{move: "p3"})
    assert needed.dead == []
    assert needed.all_seen_by("p1") == Table(f"{role} werewolf").night(**{move: "p3"}).all_seen_by(
        "p1"
    )


@each_protector
def test_self_protection_follows_its_option(role, move, action):
    assert Table(f"{role} werewolf").night(kill="p1", **{move: "p1"}).dead == []
    strict = Table(f"{role} werewolf", allowDoctorSelfProtect=False)
    assert strict.refusal("p1", action, targetId="p1") == "不能保护自己"


@each_protector
def test_last_nights_seat_is_barred_until_a_pass(role, move, action):
    table = Table(f"{role} werewolf").night(**{move: "p3"}).until(action)
    assert table.refusal("p1", action, targetId="p3") == "不能连续两晚保护同一名玩家"
    assert table.night().night(kill="p3", **{move: "p3"}).dead == []


@each_protector
def test_repeats_are_allowed_by_option(role, move, action):
    table = Table(f"{role} werewolf", allowRepeatedProtect=True).night(**{move: "p3"})
    assert table.night(kill="p3", **{move: "p3"}).dead == []


def crowd(**options):
    return Table("werewolf doctor bodyguard vigilante witch", **options)


def test_each_protection_stops_one_attack_the_wolves_first():
    assert crowd().night(kill="p6", fire="p6", heal="p6").marked("vigilante_kill") == ["p6"]
    assert crowd().night(kill="p6", fire="p6", heal="p6", guard="p6").dead == []


def test_protection_is_used_on_the_wolves_even_where_the_antidote_would_do():
    assert crowd().night(kill="p6", fire="p6", heal="p6", save=True).dead == ["p6"]


@pytest.mark.parametrize(("stops", "dead"), [(True, []), (False, ["p6"])])
def test_protection_stops_the_vigilante_and_poison_by_option(stops, dead):
    assert crowd(protectAgainstVigilante=stops).night(fire="p6", heal="p6").dead == dead
    assert crowd(protectAgainstPoison=stops).night(poison="p6", guard="p6").dead == dead


@pytest.mark.parametrize(
    ("interaction", "protection", "dead"),
    [
        ("coexist", {"guard": "p6"}, []),
        ("conflict", {"guard": "p6"}, ["p6"]),
        ("conflict", {"guard": "p6", "heal": "p6"}, ["p6"]),
        ("conflict", {"heal": "p6"}, []),
        ("conflict", {"guard": "p7"}, []),
    ],
)
def test_the_bodyguard_and_the_antidote_clash_by_option(interaction, protection, dead):
    table = crowd(guardWitchInteraction=interaction)
    assert table.night(kill="p6", save=True, **protection).dead == dead
