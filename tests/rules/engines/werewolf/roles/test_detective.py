import pytest

from tests.rules.engines.werewolf.playing import NightTable

# For tests/leaks/test_every_role.py.
OWED = {"compared_alike", "compared_unlike", "learned_nothing"}


@pytest.mark.parametrize(
    ("pair", "answer"),
    [("p2 p3", "the same team"), ("p2 p6", "different teams"), ("p4 p5", "the same team")],
)
def test_he_alone_learns_at_once_whether_two_seats_share_a_team(pair, answer):
    table = NightTable("detective werewolf wolf_king jester bomb")
    before = table.all_seen_by("p6")
    table.do("p1", "NIGHT_DETECTIVE_COMPARE", targetIds=pair.split())
    assert table.learned("p1")[0].endswith(answer) and table.signals()[0][1].endswith(answer)
    assert table.all_seen_by("p6") == before


def test_he_cannot_measure_others_against_himself():
    table = NightTable("detective werewolf")
    assert "自己" in table.refusal("p1", "NIGHT_DETECTIVE_COMPARE", targetIds=["p1", "p2"])
