import pytest

from tests.rules.engines.werewolf.playing import NightTable

# For tests/leaks/test_every_role.py.
OWED = {"found_suspicious", "found_innocent", "learned_nothing"}


@pytest.mark.parametrize(
    ("target", "verdict"), [("p2", "suspicious"), ("p3", "suspicious"), ("p4", "innocent")]
)
def test_only_the_village_is_innocent(target, verdict):
    table = NightTable("sheriff werewolf jester").do("p1", "NIGHT_SHERIFF_CHECK", targetId=target)
    assert (table.marked(verdict, "p1"), table.marked(verdict, "p4")) == ([target], [])
    assert table.signals() == [(["p1"], f"The verdict on {target}: {verdict.title()}")]
