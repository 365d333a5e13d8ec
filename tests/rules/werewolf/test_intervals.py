import pytest

from rules.werewolf.balance.simulation import wilson


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)
