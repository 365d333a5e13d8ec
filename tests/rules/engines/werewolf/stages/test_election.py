import pytest

from rules.engines.core.actors import SCREEN
from tests.rules.engines.werewolf.playing import Table


def election(*candidates, **options):
    return Table("werewolf", 6, captainEnabled=True, **options).night().stand(*candidates)


def ballot(table, *targets):
    table.until("CAPTAIN_VOTE")
    for seat, target in zip(table.seats, targets, strict=True):
        table.do(seat, "CAPTAIN_VOTE" if target else "CAPTAIN_SKIP_VOTE", targetId=target)
    return table


def captain(table):
    return table.marked("captain", SCREEN)


def test_no_candidate_means_no_captain_and_one_is_elected():
    assert (captain(election()), captain(election("p3"))) == ([], ["p3"])
    assert election().phase == election("p3").phase == "day_discussion"


def test_there_is_one_election_and_only_by_option():
    assert election().night().move_on().phase == "day_discussion"
    assert Table("werewolf").night().move_on().phase == "day_discussion"


def test_candidates_speak_then_most_votes_wins():
    table = election("p2", "p3")
    assert table.speakers() == table.marked("candidate", SCREEN) == ["p2", "p3"]
    assert table.refusal("p1", "CAPTAIN_VOTE", targetId="p4") == "这名玩家不是候选人"
    assert captain(ballot(table, "p3", "p2", "p3", None, None, None)) == ["p3"]


def test_ballots_are_sealed_until_all_are_in():
    table = election("p2", "p3").until("CAPTAIN_VOTE")
    before = table.all_seen_by("p4")
    assert table.do("p1", "CAPTAIN_VOTE", targetId="p2").all_seen_by("p4") == before
    assert "Votes for p2: 1 (p1)" in table.move_on().log("p4")


def test_a_withdrawal_can_leave_one_candidate_elected():
    assert captain(election("p2", "p3").do("p3", "CAPTAIN_WITHDRAW")) == ["p2"]


def test_no_votes_means_no_captain():
    table = ballot(election("p2", "p3"), *[None] * 6)
    assert (captain(table), table.phase) == ([], "day_discussion")


TIE = ("p2", "p2", "p3", "p3", None, None)


def test_a_tie_is_voted_again_among_the_tied():
    table = ballot(election("p2", "p3", "p4"), *TIE)
    assert (table.phase, table.speakers()) == ("captain_runoff_speech", ["p2", "p3"])
    assert table.phase == "captain_runoff_vote"
    assert captain(ballot(table, *["p2"] * 6)) == ["p2"]


@pytest.mark.parametrize(("breaker", "outcomes"), [("none", {()}), ("random", {("p2",), ("p3",)})])
def test_a_second_tie_follows_the_tie_breaker(breaker, outcomes):
    tables = (election("p2", "p3", captainTieBreaker=breaker, seed=str(n)) for n in range(8))
    assert {tuple(captain(ballot(ballot(table, *TIE), *TIE))) for table in tables} == outcomes


@pytest.mark.parametrize(("weight", "dead"), [(1.5, ["p4"]), (2, [])])
def test_the_captains_vote_has_its_weight(weight, dead):
    table = election("p2", captainVoteWeight=weight, dayVoteMajority=False)
    assert table.vote(p2="p3", p1="p4", p5="p4").dead == dead


def test_the_captains_abstention_counts_one():
    table = election("p2", captainVoteWeight=2)
    assert table.vote(p1="p4", p3="p4", p4="p5", p5="p4").dead == ["p4"]
