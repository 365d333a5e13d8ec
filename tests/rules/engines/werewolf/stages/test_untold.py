from rules.engines.core.actors import DM
from tests.rules.engines.werewolf.club import club, electing


def test_the_nights_victim_stands_wins_and_then_hands_over():
    table = electing("p4", "p7", night={"kill": "p4"}).until("CAPTAIN_VOTE")
    assert (table.dead, table.marked("doomed")) == ([], ["p4"])
    table.do(DM, "DM_REST_VOTE", targetId="p4")
    assert (table.dead, table.marked("doomed")) == (["p4"], [])
    assert table.move_on().offered("CAPTAIN_TRANSFER") == ["p4"]


def test_until_the_news_is_told_nobody_can_tell_who_died():
    nights = [{}, {"kill": "p6"}, {"kill": "p7", "poison": "p4"}]
    tables = [club(captainEnabled=True).night(**night) for night in nights]
    outsiders = [viewer for viewer in tables[0].viewers if viewer not in ("p1", "p2", "p3", "p5")]
    steps = [
        lambda table: table,
        lambda table: table.stand("p4", "p7"),
        lambda table: table.until("captain_last_call"),
        lambda table: table.move_on().do("p6", "CAPTAIN_VOTE", targetId="p7"),
    ]
    for step in steps:
        first, *others = ([step(t), [t.all_seen_by(v) for v in outsiders]][1] for t in tables)
        assert others == [first, first]


def test_the_judge_opens_the_day_once_and_reads_no_death_before_the_election():
    table = club(captainEnabled=True).night(kill="p7")
    at_daybreak = " ".join(table.view(DM)["cue"])
    after = " ".join(table.stand("p4").view(DM)["cue"])
    assert ("Day breaks" in at_daybreak, "p7" in at_daybreak) == (True, False)
    assert ("Day breaks" in after, "p7" in after) == (False, True)


def test_a_night_that_decides_the_game_is_told_with_no_election():
    table = club("werewolf seer", captainEnabled=True).night(kill="p2")
    assert table.result == ("werewolf", "all_power_roles_eliminated")


def test_the_dm_can_spare_an_untold_victim_and_no_seat_sees_it():
    table = electing("p4", "p8", night={"kill": "p7"})
    before = table.all_seen_by("p7")
    assert table.do(DM, "DM_REVIVE", targetId="p7").all_seen_by("p7") == before
    assert table.until("day_discussion").dead == []


def test_an_untold_victim_whom_the_dm_puts_out_dies_once_and_has_no_shot():
    table = electing("p4", "p8", night={"kill": "p6"}).put_out("p6").until("day_announce")
    assert (table.owing, table.state.players[5].times_dead) == ([DM], 1)


def test_the_piper_who_dies_in_the_night_charms_nobody():
    roles = "werewolf werewolf seer piper"
    for victim, charmed in (("p9", ["p5", "p6"]), ("p4", [])):
        table = electing("p3", roles=roles, night={"kill": victim, "charm": "p5 p6"})
        assert table.charmed() == charmed
