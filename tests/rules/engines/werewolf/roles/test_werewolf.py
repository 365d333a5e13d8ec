from tests.rules.engines.werewolf.playing import OUT_OF_TURN, Table


def pack():
    return Table("werewolf werewolf werewolf", 9)


def dead_after(*targets):
    table = pack()
    for wolf, target in zip(("p1", "p2", "p3"), targets, strict=True):
        table.do(wolf, "NIGHT_WOLF_KILL" if target else "NIGHT_SKIP", targetId=target)
    return table.move_on().dead


def test_the_seat_with_most_wolf_votes_dies():
    assert dead_after("p4", "p5", "p5") == ["p5"]


def test_passes_are_ignored():
    assert dead_after(None, None, "p4") == ["p4"]


def test_a_tie_or_no_votes_means_no_attack():
    assert dead_after("p4", "p5", None) == dead_after(None, None, None) == []


def test_wolves_may_name_a_wolf():
    assert dead_after("p1", "p1", "p1") == ["p1"]


def test_wolves_alone_know_the_pack_and_see_its_votes():
    table = pack().do("p1", "NIGHT_WOLF_KILL", targetId="p4")
    assert table.roles_known("p2") == dict.fromkeys(("p1", "p2", "p3"), "werewolf")
    assert table.table("p2")["me"]["learned"] == ["Your pack: p1, p3"]
    assert (table.marked("wolf_vote", "p2"), table.marked("wolf_vote", "p4")) == (["p4"], [])
    assert table.roles_known("p4") == {"p4": "villager"}


def test_a_tentative_target_is_shown_and_changeable_but_never_counted():
    table = pack()
    for target in ("p4", "p5"):
        table.do("p1", "NIGHT_WOLF_TENTATIVE", targetId=target)
    assert table.marked("wolf_tentative", "p2") == ["p5"]
    assert table.owing == ["p1", "p2", "p3"]
    assert table.refusal("p4", "NIGHT_WOLF_TENTATIVE", targetId="p5") == OUT_OF_TURN
    assert table.night().dead == []


def test_a_dead_wolf_sees_nothing_of_the_hunt():
    table = pack().night().vote("p1").until("night")
    before = table.all_seen_by("p1")
    assert table.do("p2", "NIGHT_WOLF_KILL", targetId="p4").all_seen_by("p1") == before
