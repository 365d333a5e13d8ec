import pytest

from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.werewolf.club import club, electing, to_nightfall
from tests.rules.engines.werewolf.playing import OUT_OF_TURN, Table

REVEAL = "WOLF_SELF_REVEAL"


def test_a_self_reveal_kills_the_wolf_and_night_follows_with_no_vote():
    table = club().night().until("day_discussion").do("p3", REVEAL)
    assert table.dead == ["p3"]
    assert table.marked("self_reveal", SCREEN) == ["p3"]
    assert to_nightfall(table) == [("p3", "SPEECH_DONE")]
    assert table.table(SCREEN)["round"] == 2


def test_only_living_wolves_are_offered_it_and_only_during_speeches():
    table = club().night(poison="p2")

    def offered():
        return [viewer for viewer in table.viewers if REVEAL in table.extras(viewer)]

    assert offered() == []
    table.until("SPEECH_DONE")
    assert (table.owing, offered()) == (["p2"], [])
    table.until("day_discussion")
    assert offered() == ["p1", "p3"]
    assert table.refusal("p7", REVEAL) == OUT_OF_TURN
    table.until("day_vote")
    assert offered() == []


def test_by_default_no_wolf_may_self_reveal():
    table = Table("werewolf werewolf").night().until("day_discussion")
    assert table.refusal("p1", REVEAL) == OUT_OF_TURN


def test_a_self_reveal_cuts_the_pk_speeches_short():
    table = club().night().vote(p3="p1", p4="p2")
    table.do("p1", REVEAL)
    assert to_nightfall(table) == [("p1", "SPEECH_DONE")]


def test_the_last_wolfs_self_reveal_loses_the_game():
    table = club("werewolf seer").night().until("day_discussion").do("p1", REVEAL)
    assert table.result == ("village", "all_wolves_eliminated")


def test_a_wolf_king_who_self_reveals_shoots_nobody_and_shows_no_card():
    table = club("wolf_king werewolf seer").night().until("day_discussion").do("p1", REVEAL)
    assert table.roles_known(SCREEN) == {}
    assert to_nightfall(table) == [("p1", "SPEECH_DONE")]


def test_a_captain_who_self_reveals_hands_over_and_takes_a_lover_along():
    table = electing("p1", roles="werewolf werewolf cupid", night={"link": "p1 p9"})
    table.until("day_discussion").do("p1", REVEAL)
    assert table.dead == ["p1", "p9"]
    assert to_nightfall(table)[0] == ("p1", "CAPTAIN_TRANSFER")


def test_one_self_reveal_loses_the_badge_and_the_night_is_then_told():
    table = electing("p1", "p4", night={"kill": "p6"}, captainLostOnSelfReveal="first")
    table.do("p2", REVEAL)
    assert table.dead == ["p2", "p6"]
    assert table.events_of("badge_lost")
    table.do("p6", "HUNTER_SHOOT", targetId="p7")
    assert [seat for seat, _speech in to_nightfall(table)] == ["p2", "p6", "p7"]
    table.night().move_on()
    assert (table.phase, table.marked("captain")) == ("day_discussion", [])


def test_under_two_reveals_the_election_resumes_next_day_before_its_deaths():
    table = electing("p1", "p4", "p7", "p8").do("p1", "SPEECH_DONE").do("p8", "CAPTAIN_WITHDRAW")
    table.do("p2", REVEAL).night(kill="p9")
    assert table.dead == ["p2"]
    assert table.speakers() == ["p4", "p7"]
    table.until("CAPTAIN_VOTE")
    assert table.owing == ["p3", "p5", "p6", "p9"]
    table.do(DM, "DM_REST_VOTE", targetId="p4")
    assert (table.marked("captain"), table.dead) == (["p4"], ["p2", "p9"])
    table.move_on()
    assert table.phase == "captain_direction", "night 2 gives no last words"


@pytest.mark.parametrize("before_deaths", [True, False])
def test_a_second_self_reveal_loses_the_badge(before_deaths):
    table = electing("p4", "p7", captainBeforeDeaths=before_deaths).until("captain_last_call")
    table.do("p1", REVEAL).night().until("captain_last_call")
    assert not table.events_of("badge_lost")
    table.do("p2", REVEAL).night().move_on()
    assert (table.phase, table.marked("captain")) == ("day_discussion", [])


def test_a_poisoned_wolf_who_self_reveals_before_being_told_dies_once():
    table = electing("p4", "p7", night={"poison": "p1"}).do("p1", REVEAL)
    assert [event.data["seat"] for event in table.events_of("death_cause")] == ["p1"]
    assert table.events_of("night_deaths")[0].data["seats"] == ["p1"]
    assert to_nightfall(table) == [("p1", "SPEECH_DONE")]
