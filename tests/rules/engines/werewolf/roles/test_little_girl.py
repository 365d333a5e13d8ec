from tests.rules.engines.werewolf.playing import NightTable

# For tests/leaks/test_every_role.py.
OWED = {"peeked", "peeked_at_nothing", "learned_nothing"}


def test_she_sees_one_wolf_and_the_victim():
    table = NightTable("little_girl werewolf werewolf", littleGirlNoticedPercent=0)
    assert table.moves(p3="p4", p2="p4", p1="").dead == ["p4"]
    assert table.learned("p1") == ["Night 1: The wolf p3 went for p4"]


def test_once_noticed_nothing_saves_her():
    table = NightTable("little_girl werewolf doctor", littleGirlNoticedPercent=100)
    assert table.moves(p3="p4").dead == []
    assert table.moves(p1="", p3="p1").marked("caught_peeking") == ["p1"]


def test_she_is_noticed_by_chance_without_touching_the_games_draws():
    tables = [NightTable("little_girl werewolf", seed=str(n)).moves(p1="") for n in range(12)]
    assert {tuple(table.dead) for table in tables} == {(), ("p1",)}
    assert {table.state.draws.count for table in tables} == {0}
