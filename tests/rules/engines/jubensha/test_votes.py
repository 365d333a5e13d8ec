import pytest
from django.utils import translation

from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.wording import Refused
from tests.rules.engines.jubensha.table import SEATS, Table, case


def tied(**options):
    table = Table(**options).until("vote").do("p10", "ABSTAIN")
    return table.vote(p1="p2", p2="p1")


@pytest.mark.parametrize(
    ("target", "winner", "reason", "seats"),
    [
        ("p2", "innocents", "culprit_caught", ["p1", "p10"]),
        ("p1", "culprit", "culprit_escaped", ["p2"]),
    ],
)
def test_the_most_votes_decide_but_only_the_end_says_who_won(target, winner, reason, seats):
    table = Table().until("vote").vote(p1=target, p2="p10", p10=target)
    assert table.phase == "final"
    assert table.until("closing").view(DM)["result"] is None
    result = table.until("ended").view("p1")["result"]
    assert (result["winner"], result["reason"], result["winning_seats"]) == (winner, reason, seats)


def outvoted(table):
    views = {seat: table.engine.view(table.state, seat).table for seat in SEATS}
    return [s for s, view in views.items() if view.reveal.was_outvoted(view.book.name, view.vote)]


@pytest.mark.parametrize(
    ("votes", "told"),
    [
        ({"p1": "p2", "p2": "p1", "p10": "p1"}, ["p1"]),
        ({"p1": "p2", "p2": "p1", "p10": "p2"}, []),
        ({"p1": "p10", "p2": "p2", "p10": "p10"}, []),
    ],
)
def test_an_innocent_who_was_right_but_outvoted_is_told_with_the_truth(votes, told):
    table = Table().until("vote").vote(**votes)
    while not table.view(DM)["table"]["reveal"]:
        table.step()
    assert table.view(DM)["table"]["reveal"]["truth"] is None and not outvoted(table)
    assert outvoted(table.until("ended")) == told


def test_a_story_with_no_culprit_is_won_by_everyone():
    table = Table(case(truth={})).until("ended")
    result = table.view(SCREEN)["result"]
    assert (result["winner"], result["reason"]) == ("everyone", "story_told")
    assert not table.engine.option_matters("tie_rule")


def test_a_tie_is_voted_again_among_the_tied():
    table = tied()
    assert table.owing == list(SEATS)
    with pytest.raises(Refused):
        table.do("p1", "VOTE", targetId="p10")
    assert table.vote(p1="p2", p2="p1", p10="p2").state.accused == ("p2",)


def test_a_second_tie_accuses_nobody():
    table = tied().do("p10", "ABSTAIN").vote(p1="p2", p2="p1")
    assert (table.state.stage, table.state.accused) == ("verdict", ())


@pytest.mark.parametrize(("rule", "accused"), [("nobody", ()), ("all", ("p1", "p2"))])
def test_the_other_tie_rules_need_no_revote(rule, accused):
    state = tied(tieRule=rule).state
    assert (state.stage, state.accused) == ("verdict", accused)


def test_nobody_votes_twice():
    table = Table().until("vote").do("p1", "VOTE", targetId="p2")
    with pytest.raises(Refused):
        table.do("p1", "VOTE", targetId="p10")


def test_forcing_counts_the_votes_cast_so_far():
    table = Table().until("vote").do("p1", "VOTE", targetId="p2").do(DM, "FORCE_STEP")
    assert table.state.accused == ("p2",)


def test_a_vote_with_no_ballots_accuses_nobody():
    state = Table().until("vote").do(DM, "FORCE_STEP").state
    assert (state.stage, state.accused) == ("verdict", ())


@pytest.mark.parametrize("viewer", ["p2", "p10", SCREEN])
def test_a_ballot_is_sealed_until_the_count(viewer):
    tables = [
        Table().until("vote").do("p1", "VOTE", targetId="p2"),
        Table().until("vote").do("p1", "VOTE", targetId="p10"),
        Table().until("vote").do("p1", "ABSTAIN"),
    ]
    for table in tables:
        table.do("p2", "VOTE", targetId="p10").do("p10", "VOTE", targetId="p2")
    assert len({table.sees(viewer) for table in tables}) == 1
    assert len({table.step().sees(viewer) for table in tables}) == 3


def conspiracy(**options):
    return Table(case(truth={"culprits": ["Cleo", "p2"]}), **options)


@pytest.mark.parametrize(
    ("votes", "winner", "seats", "headline"),
    [
        ({"p1": "p2"}, "innocents", ["p1", "p10"], "The table caught Bram, but Cleo got away"),
        ({"p1": "p2", "p2": "p10"}, "innocents", ["p1"], "The culprits, Bram, Cleo, were caught"),
        ({"p2": "p1"}, "culprit", ["p2", "p10"], "The culprits, Bram, Cleo, got away"),
    ],
)
@translation.override("en")
def test_each_of_several_culprits_wins_or_loses_alone(votes, winner, seats, headline):
    table = conspiracy(tieRule="all").until("vote")
    for seat, target in votes.items():
        table.do(seat, "VOTE", targetId=target)
    result = table.until("ended").view(SCREEN)["result"]
    assert (result["winner"], result["winning_seats"]) == (winner, seats)
    assert result["headline"] == headline


@pytest.mark.parametrize("viewer", ["p1", "p2", SCREEN])
def test_nothing_before_the_reveal_tells_how_many_culprits_there_are(viewer):
    one, two = Table(), conspiracy()
    while one.phase != "reveal":
        assert one.sees(viewer) == two.sees(viewer)
        one.step(), two.step()
    assert two.until("ended").view(viewer)["table"]["reveal"]["truth"]["culprits"] == ["p2", "p10"]
