"""Three club wolves, composed from the editor's abilities, play as the built-in ones do."""

from dataclasses import replace

import pytest

from rules.engines.werewolf.cards import Ability
from rules.werewolf.bundled import bundled_roles
from tests.rules.engines.werewolf.club_sheet.named import REVEAL, club

RECIPES = {
    "gargoyle": ("apart check_card never_twice", None),
    "hidden_wolf": ("apart sees_wolves", "village"),
    "wolf_beauty": ("hunt charm not_twice_running no_self_reveal safe_from_pack", None),
}


def composed(role):
    kinds, seen_as = RECIPES[role]
    abilities = tuple(map(Ability, kinds.split()))
    return replace(bundled_roles()[role], abilities=abilities, seen_as=seen_as)


def standing(table, me):
    barred = me in table.barred("kill", seer=me)
    table.night(kill="a").until("day_discussion")
    strangers = me not in table.knows("wolf")
    return barred, table.heard("seer"), table.knows(me), strangers, me in table.may(REVEAL)


def last_wolf(table, me):
    table.night().remove("wolf").exile("wolf2").night(kill="a")
    return table.out - {me}, table.winner, table.exile(me).winner


def checks(table, me):
    table.night(**{me: "witch"}).night(**{me: "wolf"})
    return table.heard(me), table.barred(me) - {me}, table.accepts(me, me)


def charm_and_exile(table, me):
    barred = table.night(**{me: "a"}).barred(me) - {me}
    table.night(**{me: "hunter"}).night().exile(me)
    return barred, table.out - {me}, table.shooters()


def charm_and_poison(table, me):
    return table.night(poison=me, **{me: "a"}).out - {me}


def charm_and_shot(table, me):
    return table.night(kill="hunter", **{me: "a"}).shoot(me).out - {me}


def charm_and_duel(table, me):
    return table.night(**{me: "a"}).duel(me).out - {me}


GAMES = [
    *((role, game) for role in RECIPES for game in (standing, last_wolf)),
    ("gargoyle", checks),
    *(
        ("wolf_beauty", g)
        for g in (charm_and_exile, charm_and_poison, charm_and_shot, charm_and_duel)
    ),
]


@pytest.mark.parametrize(("role", "game"), GAMES)
def test_the_same_moves_have_the_same_outcome(role, game):
    built_in = club(f"{role} seer witch hunter")
    homemade = club("homemade seer witch hunter", cards={"homemade": composed(role)})
    assert game(homemade, "homemade") == game(built_in, role)
