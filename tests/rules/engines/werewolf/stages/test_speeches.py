from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.werewolf.club import club
from tests.rules.engines.werewolf.playing import Table


def test_the_view_says_who_has_spoken_who_speaks_and_who_is_next():
    table = Table("werewolf", 6).night(kill="p3")
    assert table.table(SCREEN)["speaking"] is None
    table.until("day_discussion").do("p4", "SPEECH_DONE").put_out("p6")
    order = {"spoken": ["p4"], "current": "p5", "waiting": ["p1", "p2"]}
    assert [table.table(viewer)["speaking"] for viewer in (DM, SCREEN, "p3")] == [order] * 3


def test_a_speakers_timer_starts_afresh_for_each_and_a_rounds_does_not():
    for seconds, expected in ((45, (45, 2)), (0, (300, 1))):
        table = Table("werewolf", speakerTime=seconds).night().until("day_discussion")
        keys = {table.timer.key, table.move_on().timer.key}
        assert (table.timer.seconds, len(keys)) == expected


def test_club_last_words_go_to_night_one_and_to_all_who_die_by_day():
    table = club(seats=12).night(kill="p7", poison="p8")
    assert table.speakers() == ["p7", "p8"]
    assert table.vote("p1").speakers() == ["p1"]
    table.night(kill="p6").do("p6", "HUNTER_SHOOT", targetId="p2")
    assert table.speakers() == ["p2"]
