"""What holds for every club role: targets, teams, the pack and those apart from it, and shots."""

import pytest

from tests.rules.engines.werewolf.club_sheet.named import (
    GOOD,
    KILL,
    POISON,
    REVEAL,
    SKIP,
    WOLF,
    Named,
    club,
)

PACK = ["wolf_beauty", "nightmare", "spirit_knight", "blood_moon", "wolf_witch", "eclipse_queen"]
APART = ["gargoyle", "masquerade", "mechanical_wolf", "hidden_wolf"]
POWERS = [
    *("dreamcatcher", "gravekeeper", "magician", "psychic", "demon_hunter"),
    *("crow", "pure_white", "order_prince", "dancer"),
]
PLAIN = ["mirror_seer", "hybrid", "wild_child"]
NEVER_REVEAL = {"wolf_beauty", "spirit_knight", "eclipse_queen"}


@pytest.mark.parametrize(
    "role",
    [
        *("wolf_beauty", "nightmare", "dreamcatcher", "gargoyle", "psychic", "mechanical_wolf"),
        *("demon_hunter", "pure_white", "wolf_witch", "mirror_seer"),
    ],
)
def test_a_move_names_another_living_seat_and_may_be_passed(role):
    table = club(role).night(kill="a")
    assert {role, "a"} <= table.barred(role) and table.accepts(role, "b")
    assert SKIP in table.actions(table.ids[role])


@pytest.mark.parametrize("role", ["crow", "eclipse_queen"])
def test_a_move_that_may_name_its_own_seat_still_needs_a_living_one(role):
    table = club(role).night(kill="a")
    assert table.barred(role) == {"a"} and SKIP in table.actions(table.ids[role])


@pytest.mark.parametrize("role", ["demon_hunter", "dancer", "masquerade"])
def test_poison_is_spent_on_a_seat_that_it_cannot_harm(role):
    table = club(f"witch {role}").night(poison=role)
    assert role not in table.out
    assert POISON not in table.offers("witch")


@pytest.mark.parametrize("role", PACK)
def test_a_pack_wolf_knows_the_pack_and_votes_on_the_kill(role):
    table = club(role).night(stop_at="kill")
    assert table.names(table.offered(KILL)) == {role, "wolf", "wolf2"}
    assert (table.knows(role), table.knows("wolf")) == ({"wolf", "wolf2"}, {role, "wolf2"})
    assert (role in table.until("day_discussion").may(REVEAL)) == (role not in NEVER_REVEAL)


@pytest.mark.parametrize("role", PACK)
def test_the_pack_may_name_its_own_but_for_three(role):
    assert club(role).barred("kill") == {role} & NEVER_REVEAL


@pytest.mark.parametrize("role", APART)
def test_a_wolf_apart_is_a_stranger_to_the_pack_and_cannot_self_reveal(role):
    table = club(role)
    assert role in table.may_name("kill")
    assert table.names(table.offered(KILL)) == {"wolf", "wolf2"}
    table.night(kill="a").until("day_discussion")
    assert (table.may(REVEAL), table.knows("wolf")) == ({"wolf", "wolf2"}, {"wolf2"})
    assert role == "hidden_wolf" or not table.knows(role)


@pytest.mark.parametrize("role", APART)
def test_a_wolf_apart_has_the_kill_once_a_night_begins_with_no_pack(role):
    table = club(f"{role} witch").night().exile("wolf").night(stop_at="kill")
    assert table.names(table.offered(KILL)) == {"wolf2"}
    table.night(poison="wolf2")
    own = {"masquerade": {"mask": "b"}, "hidden_wolf": {}}.get(role, {role: "b"})
    assert table.night(kill="a", **own).out == {"wolf", "wolf2", "a"}


@pytest.mark.parametrize("role", PACK + APART)
def test_the_village_must_put_out_every_wolf(role):
    table = Named(f"{role} wolf seer knight a b c").night().exile("wolf")
    assert table.winner is None
    assert table.night().duel(role).winner == "village"


@pytest.mark.parametrize("role", ["hidden_wolf", "mechanical_wolf"])
@pytest.mark.parametrize("killer", ["demon_hunter", "pure_white", "dancer", "knight"])
def test_duel_hunt_dance_and_the_pure_white_go_by_the_true_team(role, killer):
    table = club(role if killer == "knight" else f"{role} {killer}")
    table.night(**{role: "a"} if role == "mechanical_wolf" else {})
    if killer == "knight":
        table.duel(role)
    else:
        table.night(**{killer: f"{role} a b" if killer == "dancer" else role})
    assert table.out == {role}


# The other roles, night 1, night 2. GUN stands for the seat with the shot.
NO_SHOT = {
    "poison": ("witch", {}, {"poison": "GUN"}),
    "poison and the pack": ("witch", {}, {"kill": "GUN", "poison": "GUN"}),
    "love": ("cupid", {"cupid": "GUN a"}, {"kill": "a"}),
    "charm": ("wolf_beauty witch", {"wolf_beauty": "GUN"}, {"poison": "wolf_beauty"}),
    "second sleep": ("dreamcatcher", {"dreamcatcher": "GUN"}, {"dreamcatcher": "GUN"}),
    "dead dreamcatcher": ("dreamcatcher", {}, {"dreamcatcher": "GUN", "kill": "dreamcatcher"}),
}
NO_SHOT_BY_GUN = {
    "hunter": {
        "dance": ("dancer", {}, {"dancer": "GUN wolf wolf2"}),
        "fear": ("nightmare", {}, {"nightmare": "GUN", "kill": "GUN"}),
    },
    "wolf_king": {
        "dance": ("dancer", {}, {"dancer": "GUN a b"}),
        "check": ("pure_white", {}, {"pure_white": "GUN"}),
        "hunt": ("demon_hunter", {}, {"demon_hunter": "GUN"}),
    },
}


@pytest.mark.parametrize(
    ("gun", "cause"), [(gun, c) for gun, own in NO_SHOT_BY_GUN.items() for c in NO_SHOT | own]
)
def test_these_deaths_bring_a_thumb_down_and_no_shot(gun, cause):
    roles, *nights = (NO_SHOT | NO_SHOT_BY_GUN[gun])[cause]
    table = club(f"{gun} {roles}")
    for moves in nights:
        table.night(**{key: targets.replace("GUN", gun) for key, targets in moves.items()})
    assert gun in table.out
    assert (table.thumbs(gun), table.shooters()) == (["up", "down"], set())


def test_a_hunter_killed_on_a_sealed_night_has_no_shot():
    table = club("hunter blood_moon").night().reveal("blood_moon").night(kill="hunter")
    assert (table.thumbs("hunter"), table.shooters()) == (["up", "down"], set())


def test_a_seal_leaves_the_wolf_king_his_shot():
    table = club("wolf_king blood_moon").night().reveal("blood_moon").night(kill="wolf_king")
    assert table.shooters() == {"wolf_king"}


def test_a_hunter_feared_last_night_shoots_when_exiled():
    table = club("hunter nightmare").night(nightmare="hunter")
    assert table.exile("hunter").shooters() == {"hunter"}


@pytest.mark.parametrize("death", ["shoot", "exile", "duel"])
@pytest.mark.parametrize("protector", ["bodyguard", "dreamcatcher"])
def test_nothing_of_the_night_stops_a_shot_duel_or_exile(protector, death):
    table = club(f"hunter spirit_knight {protector}")
    table.night(kill="hunter", **{protector: "spirit_knight"})
    assert getattr(table, death)("spirit_knight").out == {"hunter", "spirit_knight"}


@pytest.mark.parametrize("role", [*PACK, *APART, *POWERS, *PLAIN, "cursed_fox"])
def test_what_the_seer_hears(role):
    is_wolf = role in PACK + APART and role != "hidden_wolf"
    table = club(f"seer {role}").night(stop_at="kill", seer=role)
    assert table.heard("seer") == [WOLF if is_wolf else GOOD]


@pytest.mark.parametrize("role", [*POWERS, *PLAIN, "cursed_fox"])
@pytest.mark.parametrize(("last", "group"), [("seer", POWERS), ("a", PLAIN)])
def test_which_group_a_role_keeps_alive(role, last, group):
    table = Named(f"{role} wolf wolf2 wolf3 seer a").night(kill=last)
    assert (table.winner is None) == (role in group)
