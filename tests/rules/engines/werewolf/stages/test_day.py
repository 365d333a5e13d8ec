import pytest

from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.werewolf.playing import OUT_OF_TURN, Table


def day(**options):
    return Table("werewolf", 6, **options).night()


def test_speeches_and_votes_start_after_the_first_victim():
    assert day().speakers() == ["p1", "p2", "p3", "p4", "p5", "p6"]
    table = Table("werewolf witch", 6).night(kill="p5", poison="p3")
    assert table.speakers() == ["p4", "p6", "p1", "p2"]
    assert table.owing == ["p4"]
    assert table.refusal("p6", "DAY_VOTE", targetId="p1") == OUT_OF_TURN


def test_a_speech_goes_to_the_log_and_not_the_state():
    table = day().until("SPEECH_DONE").do("p1", "SPEECH_DONE", text="I slept well")
    assert table.log(SCREEN)[-1] == "p1 says: I slept well"
    assert "slept" not in str(table.engine.dump(table.state))


def test_the_dm_may_skip_to_the_vote():
    table = day().until("SPEECH_DONE")
    assert table.extras(DM)["SKIP_SPEECHES"] == "force"
    assert table.refusal("p1", "SKIP_SPEECHES") == OUT_OF_TURN
    assert table.do(DM, "SKIP_SPEECHES").phase == "day_vote"


def test_votes_are_open():
    table = day().until("DAY_VOTE").do("p1", "DAY_VOTE", targetId="p1").do("p2", "DAY_SKIP_VOTE")
    votes = [seat["vote"] and seat["vote"]["label"] for seat in table.table(SCREEN)["seats"]]
    assert votes[:3] == ["Votes for p1", "Abstains", None]


def test_with_no_votes_nobody_dies_and_night_waits_for_the_dm():
    table = day().vote()
    assert (table.dead, table.owing) == ([], [DM])
    assert table.do(DM, "NEXT_STEP").phase == "night"


@pytest.mark.parametrize(("majority", "dead"), [(True, []), (False, ["p2"])])
def test_the_top_score_must_exceed_the_abstentions_by_option(majority, dead):
    assert day(dayVoteMajority=majority).vote(p1="p2", p3="p2", p4="p2").dead == dead


def test_a_tie_that_abstentions_match_has_no_runoff():
    assert day().vote(p1="p2", p2="p3", p3="p2", p4="p3").phase == "day_announce"


def tied():
    return day().vote("p2", p1="p3", p2="p3", p4="p3")


def test_the_tied_speak_again_and_only_they_can_be_named():
    table = tied()
    assert table.speakers() == table.marked("tied", SCREEN) == ["p2", "p3"]
    assert table.refusal("p1", "DAY_VOTE", targetId="p4") == "PK 投票只能投给平票的玩家"


def test_the_tied_neither_vote_nor_count_as_abstaining():
    assert tied().vote("p2", p6=None, p2="p3", p3="p3").dead == ["p2"]


def test_a_second_tie_executes_nobody():
    table = tied().vote("p2", p1="p3", p4="p3")
    assert (table.dead, table.phase) == ([], "day_announce")


@pytest.mark.parametrize(
    ("option", "action"),
    [
        ("captainRegisterTime", "CAPTAIN_REGISTER"),
        ("discussionTime", "SPEECH_DONE"),
        ("voteTime", "DAY_VOTE"),
    ],
)
def test_the_days_timers_are_public_and_follow_their_options(option, action):
    timer = day(captainEnabled=True, **{option: 77}).until(action).timer
    assert (timer.seconds, timer.audience.public) == (77, True)
