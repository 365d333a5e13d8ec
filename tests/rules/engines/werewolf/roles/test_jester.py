from tests.rules.engines.werewolf.playing import Table


def test_an_executed_jester_wins_alone_and_at_once():
    table = Table("jester werewolf").night().vote("p1")
    assert (table.result, table.winners) == (("jester", "jester_executed"), ["p1"])


def test_any_other_death_is_ordinary():
    assert Table("jester werewolf").night(kill="p1").result is None
    assert Table("jester werewolf cupid").night(link="p1 p4").vote("p4").result is None
