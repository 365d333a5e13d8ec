from rules.engines.core.actors import SCREEN
from tests.rules.engines.werewolf.playing import Table

# For tests/leaks/test_every_role.py.
CONSEQUENCES = {"idiot_revealed"}


def test_the_first_execution_shows_the_idiot_and_kills_nobody():
    table = Table("idiot werewolf").night().vote("p1")
    assert (table.dead, table.roles_known(SCREEN)) == ([], {"p1": "idiot"})
    assert table.marked("revealed_idiot", SCREEN) == ["p1"]


def test_a_shown_idiot_speaks_but_never_votes_and_a_second_execution_kills():
    table = Table("idiot werewolf").night().vote("p1").night()
    assert table.speakers()[0] == "p1"
    assert table.owing == ["p2"]
    assert table.vote("p1").dead == ["p1"]


def test_any_other_death_kills_the_idiot():
    assert Table("idiot werewolf").night(kill="p1").dead == ["p1"]
