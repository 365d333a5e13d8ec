"""The checks that every fault test ends with can fail."""

import pytest

from tests.faults.rig.venue import sqlite_only
from tests.games.tables import FIRST_NIGHT, play
from tests.rest import RestGame

pytestmark = pytest.mark.slow

SEER, WOLF = FIRST_NIGHT[:2]


@sqlite_only
def test_the_ledger_notices_a_lost_a_repeated_and_an_unasked_move(venue):
    game = venue.game()
    play(game, [SEER, WOLF])
    deal, seer, wolf = entries = game.entries()
    assert game.ledger.faults(entries) == []
    assert game.ledger.faults([deal, seer]) == [
        "NIGHT_WOLF_KILL, answered [200], is stored 0 times"
    ]
    assert game.ledger.faults([*entries, wolf._replace(number=4)]) == [
        "NIGHT_WOLF_KILL, answered [200], is stored 2 times",
        "NIGHT_WOLF_KILL does not follow from the entry before it",
    ]

    game.pages[0].close()
    assert RestGame.attempt(game, *FIRST_NIGHT[2]).status_code == 200
    assert game.ledger.faults(game.entries()) == ["nobody sent NIGHT_SKIP"]
    assert not game.pages[0].is_current()
