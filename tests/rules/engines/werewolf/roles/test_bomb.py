from tests.rules.engines.werewolf.playing import NightTable


def test_it_kills_the_wolf_who_came_despite_a_bodyguard():
    table = NightTable("bomb werewolf werewolf bodyguard").moves(p4="p3", p3="p1", p2="p1")
    assert (table.dead, table.marked("bomb_blast")) == (["p1", "p3"], ["p3"])


def test_it_kills_every_killer_the_poisoner_too():
    table = NightTable("bomb werewolf witch vigilante", 9).moves(p3="p1", p4="p1")
    assert table.dead == ["p1", "p3", "p4"]


def test_it_goes_off_where_guard_and_antidote_clash():
    table = NightTable("bomb werewolf witch bodyguard werewolf", guardWitchInteraction="conflict")
    assert table.moves(p2="p1", p3="", p4="p1").dead == ["p1", "p2"]


def test_a_stopped_attack_love_or_a_vote_does_not_set_it_off():
    assert NightTable("bomb werewolf doctor").night(kill="p1", heal="p1").dead == []
    assert NightTable("bomb werewolf cupid").night(link="p1 p4", kill="p4").dead == ["p1", "p4"]
    assert NightTable("bomb werewolf").night().vote("p1").dead == ["p1"]


def test_it_wins_only_by_surviving():
    assert "p1" in NightTable("bomb werewolf").night().vote("p2").winners
    table = NightTable("bomb werewolf").night(kill="p1")
    assert table.result[0] == "village" and "p1" not in table.winners
