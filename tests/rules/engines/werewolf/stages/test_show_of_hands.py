from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.werewolf.club import club, electing, hands
from tests.rules.engines.werewolf.playing import OUT_OF_TURN, Table


def voting(**settings):
    return club(**settings).night().until("day_vote")


def test_the_dm_names_every_candidate_in_one_move():
    table = club(captainEnabled=True).night().until("CAPTAIN_REGISTER")
    table.do("p9", "CAPTAIN_REGISTER").do(DM, "DM_NAME_CANDIDATES", seatIds=["p4", "p1"])
    assert table.speakers() == ["p1", "p4", "p9"]


def test_a_sealed_ballot_shows_to_nobody_else_until_all_are_in():
    table = voting()
    assert table.owing == table.seats
    others = [viewer for viewer in table.viewers if viewer != "p5"]
    before = [table.all_seen_by(viewer) for viewer in others]
    table.do("p5", "DAY_VOTE", targetId="p1")
    assert [table.all_seen_by(viewer) for viewer in others] == before
    assert table.marked("sealed_vote", "p5") == ["p5"]
    table.do(DM, "DM_REST_ABSTAIN")
    assert table.dead == ["p1"]
    assert table.table(SCREEN)["seats"][4]["vote"]["target"] == "p1"


def test_a_show_of_hands_takes_one_move_a_target_and_a_slip_can_be_put_right():
    table = hands(voting(), "p4", "p1", "p2", "p3", "p9")
    hands(table, "p1", "p9").do("p8", "DAY_SKIP_VOTE").do(DM, "DM_REST_VOTE", targetId="p1")
    assert table.table(SCREEN)["polls"][0]["counts"] == [
        {"target": "p1", "voters": ["p4", "p5", "p6", "p7", "p9"], "score": 5},
        {"target": "p4", "voters": ["p1", "p2", "p3"], "score": 3},
        {"target": None, "voters": ["p8"], "score": 1},
    ]


def test_a_seat_cannot_enter_the_votes_of_others():
    assert voting().refusal("p1", "DM_REST_VOTE", targetId="p4") == OUT_OF_TURN


def test_a_tie_brings_pk_speeches_and_one_sealed_revote_without_the_tied():
    table = voting().vote(p3="p1", p5="p4")
    assert table.speakers() == ["p1", "p4"]
    assert table.owing == ["p2", "p3", "p5", "p6", "p7", "p8", "p9"]
    assert table.refusal(DM, "DM_ENTER_VOTES", targetId="p1", seatIds=["p4"])
    assert table.refusal(DM, "DM_REST_VOTE", targetId="p9")
    table.vote(p3="p1", p5="p4")
    assert (table.dead, len(table.events_of("tied_again"))) == ([], 1)


def test_a_revealed_idiot_has_no_sealed_vote():
    table = voting(roles="werewolf idiot").vote("p2").night().until("day_vote")
    assert table.owing == [seat for seat in table.seats if seat != "p2"]


def test_corrections_void_sealed_ballots_and_give_a_revived_seat_its_vote():
    table = club().night(kill="p9").until("day_vote")
    hands(table, "p7", "p1", "p2", "p3").put_out("p7").do(DM, "DM_REVIVE", targetId="p9")
    assert table.vote(p9="p1").dead == ["p1", "p7"]


def test_only_those_who_never_stood_elect_and_withdrawing_gives_no_vote_back():
    table = electing("p1", "p2", "p4", "p7").do("p2", "CAPTAIN_WITHDRAW")
    table.until("captain_last_call").do("p7", "CAPTAIN_WITHDRAW").move_on()
    voters = ["p3", "p5", "p6", "p8", "p9"]
    assert (table.owing, table.marked("withdrawn", SCREEN)) == (voters, ["p2", "p7"])
    for _tie in range(2):
        assert table.until("CAPTAIN_VOTE").owing == voters
        hands(hands(table, "p1", "p3"), "p4", "p5").do(DM, "DM_REST_ABSTAIN")
    assert (table.phase, table.marked("captain")) == ("day_announce", [])


def test_when_everyone_stands_there_is_no_captain():
    table = electing(*club().seats).until("day_discussion")
    assert (table.marked("captain"), table.table(SCREEN)["polls"]) == ([], [])


def test_the_rest_voting_for_a_seat_does_not_include_that_seat():
    table = voting().do(DM, "DM_REST_VOTE", targetId="p1")
    assert table.table(SCREEN)["polls"][0]["counts"][-1] == {
        "target": None,
        "voters": ["p1"],
        "score": 1,
    }


def test_one_entry_votes_for_every_wolf_that_has_yet_to():
    table = Table("werewolf wolf_king werewolf").until("NIGHT_WOLF_KILL")
    table.do("p1", "NIGHT_WOLF_KILL", targetId="p4").do(DM, "DM_PACK_KILL", targetId="p5")
    assert [event.data["target"] for event in table.events_of("wolf_voted")] == ["p4", "p5", "p5"]
    assert table.until("day_announce").dead == ["p5"]
