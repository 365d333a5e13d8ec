import pytest

from rules.engines.core.actors import DM
from tests.rules.engines.werewolf.playing import NightTable

# For tests/leaks/test_every_role.py.
OWED = {"tracked", "tracked_nowhere", "learned_nothing"}


@pytest.mark.parametrize(
    ("target", "answer"),
    [("p2", "nobody"), ("p3", "p6"), ("p4", "p6, p7"), ("p5", "nobody"), ("p8", "nobody")],
)
def test_he_learns_where_a_seat_went_later_in_the_night(target, answer):
    table = NightTable("tracker werewolf werewolf witch doctor", 9)
    table.moves(p1=target, p3="p6", p2="p6", p4=["", "p7"], p5="p5")
    assert table.learned("p1")[-1] == f"Night 1: {target} visited {answer}"


def test_a_blocked_seat_goes_nowhere():
    table = NightTable("tracker werewolf jailer").moves(p3="p2", p1="p2", p2="p4")
    assert table.learned("p1")[-1] == "Night 1: p2 visited nobody"


def test_with_no_phones_he_is_called_again_before_daybreak_alive_or_dead():
    table = NightTable("tracker werewolf").moves(p1="p2", p2="p1")
    cue = table.view(DM)["cue"]
    assert cue[1].startswith("Tracker, open your eyes") and cue[3].startswith("Day breaks")
    assert table.signals() == [(["p1"], "p2 visited p1")]
    assert (table.night().view(DM)["cue"][:4], table.signals()) == (cue[:4], [])
