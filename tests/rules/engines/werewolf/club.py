"""A table under the club boards' options."""

from rules.engines.core.actors import DM
from rules.werewolf.bundled import bundled_boards
from tests.rules.engines.werewolf.playing import Table

CLUB = bundled_boards()["club-guard-12"].options
# p1 to p3 are wolves, p4 is the seer, p5 the witch and p6 the hunter.
NINE = "werewolf werewolf werewolf seer witch hunter"


def club(roles=NINE, seats=9, **options):
    """No captain unless asked."""
    return Table(roles, seats, **{**CLUB, **options})


def electing(*candidates, roles=NINE, night=None, **options):
    """At the first speech of the election."""
    table = club(roles, captainEnabled=True, **options)
    return table.night(**night or {}).stand(*candidates)


def hands(table, target, *voters):
    return table.do(DM, "DM_ENTER_VOTES", targetId=target, seatIds=list(voters))


def to_nightfall(table):
    """The action types that are owed on the way to the night, with who owes each."""
    owed = []
    while table.phase != "night":
        owed += [(seat, kind) for seat in table.owing if seat != DM for kind in table.actions(seat)]
        table.move_on()
    return owed
