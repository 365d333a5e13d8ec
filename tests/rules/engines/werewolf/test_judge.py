"""The judge's powers. On `club()`, p1 to p3 are wolves, and p7 to p9 are villagers."""

import json

import pytest

from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.values import changed
from tests.rules.engines.werewolf.club import club, electing, hands
from tests.rules.engines.werewolf.playing import OUT_OF_TURN, Table, in_chinese

WOLVES = ["p1", "p2", "p3"]
VILLAGE = ["p4", "p5", "p6", "p7", "p8", "p9"]


def talking(**options):
    return club(**options).night().until("SPEECH_DONE")


def penalise(table, seat, *penalties):
    for penalty in penalties:
        table.do(DM, "DM_PENALISE", targetId=seat, penalty=penalty)
    return table


def record(table, seat):
    return next(each for each in table.engine.records(table.state) if each.seat == seat)


def next_day(table):
    return table.night().until("SPEECH_DONE")


# Declared results


def test_only_the_dm_has_the_judges_powers():
    table = talking()
    assert table.refusal("p1", "DM_VOID") == OUT_OF_TURN
    assert table.refusal("p1", "DM_PENALISE", targetId="p4", penalty="out") == OUT_OF_TURN
    assert table.do(DM, "DM_DEFEAT", side="village").extras("p1") == {}


@pytest.mark.parametrize("moment", ["night", "SPEECH_DONE", "DAY_VOTE"])
def test_the_last_wolf_concedes_at_any_time_and_the_village_wins(moment):
    table = talking().put_out("p1", "p2").until(moment).do(DM, "DM_CONCEDE", targetId="p3")
    assert (table.result, table.winners) == (("village", "wolves_conceded"), VILLAGE)
    assert table.log(SCREEN)[-1] == "Game over. The village wins: the last wolf has conceded."


@pytest.mark.parametrize("moment", ["SPEECH_DONE", "DAY_VOTE"])
def test_a_wolf_that_concedes_and_is_not_the_last_has_self_revealed(moment):
    table = talking().until(moment).do(DM, "DM_CONCEDE", targetId="p2")
    assert (table.result, table.marked("self_reveal", SCREEN)) == (None, ["p2"])
    assert table.until("night").events_of("executed") == table.events_of("no_votes") == []


def test_such_a_concession_at_night_is_secret_until_the_speeches_open():
    table = club()
    before = [table.all_seen_by(viewer) for viewer in table.viewers]
    table.do(DM, "DM_CONCEDE", targetId="p2")
    assert [table.all_seen_by(viewer) for viewer in table.viewers] == before
    assert table.night().dead == []
    assert table.move_on().marked("self_reveal", SCREEN) == ["p2"]


def test_only_a_living_wolf_that_could_self_reveal_concedes():
    table = talking().put_out("p1")
    assert table.refusal(DM, "DM_CONCEDE", targetId="p4") == "只有存活且可以自爆的狼人才能交牌"
    assert table.refusal(DM, "DM_CONCEDE", targetId="p1") == "只有存活且可以自爆的狼人才能交牌"
    table = talking(wolfSelfReveal=False)
    assert "DM_CONCEDE" not in table.extras(DM)
    assert "DM_CONCEDE" in table.put_out("p1", "p2").extras(DM)


def test_wolves_that_match_the_good_seats_control_the_vote_when_there_is_no_captain():
    table = talking().put_out("p4", "p7")
    assert "DM_VOTE_LOCKED" not in table.extras(DM)
    table.put_out("p8").do(DM, "DM_VOTE_LOCKED")
    assert (table.result, table.winners) == (("werewolf", "vote_locked"), WOLVES)


@pytest.mark.parametrize(("captain", "at_a_tie"), [("p1", True), ("p9", False)])
def test_against_a_good_captain_the_wolves_must_outnumber(captain, at_a_tie):
    table = electing(captain).until("day_discussion").put_out("p4", "p7", "p8")
    assert ("DM_VOTE_LOCKED" in table.extras(DM)) == at_a_tie
    assert "DM_VOTE_LOCKED" in table.put_out("p5").extras(DM)


@pytest.mark.parametrize(
    ("action", "data", "result", "winners"),
    [
        ("DM_SHOWDOWN", {"winner": "werewolf"}, ("werewolf", "showdown_won"), WOLVES),
        ("DM_SHOWDOWN", {"winner": "village"}, ("village", "showdown_lost"), VILLAGE),
        ("DM_DEFEAT", {"side": "village"}, ("werewolf", "village_defeated"), WOLVES),
        ("DM_DEFEAT", {"side": "werewolf"}, ("village", "wolves_defeated"), VILLAGE),
        ("DM_VOID", {}, ("nobody", "void_declared"), []),
    ],
)
def test_a_declared_result_ends_the_game_and_is_logged(action, data, result, winners):
    table = club().do(DM, action, **data)
    ending = table.engine.result(table.state)
    assert (table.result, table.winners, ending.is_void) == (result, winners, not winners)
    assert in_chinese(ending.headline) in in_chinese(table.engine.describe(table.events[-1]))


def test_a_showdown_has_a_kill_for_each_wolf_or_one_fewer_before_the_exile():
    def kills(table):
        offers = table.engine.extras(table.state, DM)
        return next(p for p in offers if p.key == "DM_SHOWDOWN").hint.params["count"]

    assert [kills(club()), kills(talking()), kills(talking().vote("p9"))] == [3, 2, 3]
    assert "DM_SHOWDOWN" not in Table("werewolf").extras(DM)


@pytest.mark.parametrize("wolf", ["wolf_beauty", "gargoyle"])
def test_a_wolf_that_cannot_self_reveal_cannot_concede(wolf):
    assert "DM_CONCEDE" not in club(f"werewolf {wolf} seer").night().put_out("p1").extras(DM)


def test_a_wolf_apart_bars_the_showdown_and_has_not_met_the_pack():
    table = club("werewolf werewolf gargoyle seer witch hunter").night().put_out("p4", "p7", "p8")
    assert not {"DM_SHOWDOWN", "DM_VOTE_LOCKED"} & set(table.extras(DM))
    assert "DM_VOTE_LOCKED" in table.put_out("p3", "p5").extras(DM)


def test_a_living_fox_takes_a_declared_win_too():
    table = club("werewolf cursed_fox seer").do(DM, "DM_CONCEDE", targetId="p1")
    assert (table.result[0], table.winners) == ("cursed_fox", ["p2"])


def test_mixed_lovers_share_no_declared_win():
    table = club("werewolf werewolf cupid seer").night(link="p1 p4")
    assert table.do(DM, "DM_DEFEAT", side="village").winners == ["p2"]


@pytest.mark.parametrize(
    ("option", "day", "is_void"), [(True, 19, False), (True, 20, True), (False, 20, False)]
)
def test_by_an_option_a_game_that_reaches_day_20_is_void(option, day, is_void):
    table = talking(voidAtDay20=option)
    table.state = changed(table.state, round=day - 1)
    assert table.night().result == (("nobody", "void_at_day_20") if is_void else None)


def test_a_win_on_night_20_stands():
    table = talking(voidAtDay20=True).put_out("p7", "p8")
    table.state = changed(table.state, round=19)
    assert table.night(kill="p9").result == ("werewolf", "all_villagers_eliminated")


# Penalties


def test_a_warning_is_told_marked_and_kept_each_time():
    table = penalise(talking(), "p4", "warning", "warning")
    assert table.table(SCREEN)["seats"][3]["marks"][0]["label"] == "Warning ×2"
    assert table.log("p9")[-1].endswith(": Warning.")
    assert "p4" in table.speakers()
    assert record(table.do(DM, "DM_VOID"), "p4").penalties == ("warning", "warning")


@pytest.mark.parametrize(
    ("penalties", "days_missed"),
    [(["no_speech_once"], 1), (["no_speech_once"] * 2, 2), (["no_speech"], 3)],
)
def test_one_several_or_all_of_a_seats_speeches_can_be_barred(penalties, days_missed):
    table = penalise(talking(), "p4", *penalties)
    spoke = [table.speakers(), next_day(table).speakers(), next_day(table).speakers()]
    assert [len(day) for day in spoke] == [8] * days_missed + [9] * (3 - days_missed)
    assert "p4" not in spoke[0]
    assert table.marked("penalty_no_speech_once") == []


def test_a_speaker_who_is_barred_stops_at_once():
    assert penalise(talking(), "p1", "no_speech_once").owing == ["p2"]


def test_the_silenced_have_no_last_words():
    table = penalise(talking(), "p7", "no_speech").vote("p7").move_on()
    assert (table.owing, len(table.events_of("speech_barred"))) == ([DM], 2)


@pytest.mark.parametrize("sealed", [True, False])
@pytest.mark.parametrize(("penalty", "next_voters"), [("no_vote_once", 9), ("no_vote", 8)])
def test_a_barred_seat_neither_votes_nor_abstains(sealed, penalty, next_voters):
    table = penalise(talking(dayVoteSealed=sealed), "p4", penalty).vote()
    next_day(table).vote()
    first, second = (poll.counts[0].voters for poll in table.state.polls)
    assert (len(first), "p4" in first, len(second)) == (8, False, next_voters)


def test_a_missed_vote_takes_in_its_runoff():
    table = penalise(talking(), "p4", "no_vote_once").vote(p1="p8", p2="p9").until("DAY_VOTE")
    assert table.owing == ["p1", "p2", "p3", "p5", "p6", "p7"]


@pytest.mark.parametrize("sealed", [True, False])
def test_a_ballot_already_cast_is_struck_out(sealed):
    table = talking(dayVoteSealed=sealed).until("DAY_VOTE").do("p1", "DAY_VOTE", targetId="p9")
    assert penalise(table, "p1", "no_vote_once").vote().dead == []


def test_the_election_is_a_vote_missed_only_for_a_seat_that_had_one():
    table = electing("p1", "p4")
    penalise(penalise(table, "p4", "no_vote_once"), "p9", "no_vote_once").until("CAPTAIN_VOTE")
    assert table.owing == ["p2", "p3", "p5", "p6", "p7", "p8"]
    hands(table, "p1", *table.owing).until("DAY_VOTE")
    assert set(table.seats) - set(table.owing) == {"p4"}


@pytest.mark.parametrize("penalty", ["warning", "no_night_move", "out_and_loses"])
def test_a_penalty_given_at_night_shows_nowhere_until_dawn(penalty):
    table = club()
    before = [table.all_seen_by(viewer) for viewer in table.viewers]
    penalise(table, "p4", penalty)
    assert [table.all_seen_by(viewer) for viewer in table.viewers] == before
    assert table.night().marked(f"penalty_{penalty}", SCREEN) == ["p4"]
    assert any(line.startswith("Penalty for") for line in table.view(DM)["cue"])


@pytest.mark.parametrize(
    ("penalty", "is_over"), [("no_night_move_once", True), ("no_night_move", False)]
)
def test_a_seat_barred_from_night_moves_can_only_pass(penalty, is_over):
    def seers_next_moves():
        table.until("night")
        while "p4" not in table.owing:
            table.move_on()
        return list(table.actions("p4"))

    table = penalise(talking(), "p4", penalty)
    assert seers_next_moves() == ["NIGHT_SKIP"]
    table.night()
    assert ("NIGHT_SEER_CHECK" in seers_next_moves()) == is_over


def test_the_pack_hunts_without_a_wolf_that_is_barred():
    table = penalise(talking(), "p1", "no_night_move").until("NIGHT_WOLF_KILL")
    assert table.offered("NIGHT_WOLF_KILL") == ["p2", "p3"]
    assert table.night(kill="p9").dead == ["p9"]


def test_a_missed_night_ends_at_dawn_whatever_the_seats_role():
    table = talking()
    penalise(penalise(table, "p4", "no_night_move_once"), "p9", "no_night_move_once")
    assert table.until("night").marked("penalty_no_night_move_once", SCREEN) == ["p4", "p9"]
    assert table.night().marked("penalty_no_night_move_once") == []


def test_a_hunter_who_is_put_out_has_no_shot_and_the_day_goes_on():
    table = penalise(talking(), "p6", "out")
    assert (table.dead, table.owing, table.events_of("dm_killed")) == (["p6"], ["p1"], [])


@pytest.mark.parametrize("moment", ["SPEECH_DONE", "night"])
def test_a_win_that_results_from_putting_a_seat_out_stands(moment):
    table = penalise(talking().put_out("p1", "p2").until(moment), "p3", "out")
    assert table.result == ("village", "all_wolves_eliminated")
    assert len(table.events_of("penalty_given")) == 1


def test_a_personal_loss_holds_even_if_the_side_wins():
    table = penalise(penalise(talking(), "p4", "out"), "p7", "out_and_loses").put_out(*WOLVES)
    assert table.winners == ["p4", "p5", "p6", "p8", "p9"]
    assert [record(table, seat).forfeits for seat in ("p4", "p7")] == [False, True]
    assert record(table, "p7").penalties == ("out",)


def test_a_dead_seat_can_be_given_a_personal_loss_and_dies_only_once():
    table = penalise(talking().put_out("p7"), "p7", "out_and_loses").put_out(*WOLVES)
    assert ("p7" in table.winners, table.state.players[6].times_dead) == (False, 1)


# Awards


def won():
    return club().do(DM, "DM_DEFEAT", side="village")


def test_the_judge_names_one_or_two_best_winners_and_may_name_best_losers():
    table = won().do(DM, "DM_AWARD", winnerIds=["p2", "p1"], loserIds=["p4"])
    assert table.view("p9")["result"]["awards"] == [
        {"id": "best_winner", "label": "Best winner", "seats": ["p1", "p2"]},
        {"id": "best_loser", "label": "Best loser", "seats": ["p4"]},
    ]
    assert table.marked("best_winner", SCREEN) == ["p1", "p2"]
    assert record(table, "p4").awards == ("best_loser",)
    assert (
        table.engine.upgrade(json.loads(json.dumps(table.engine.dump(table.state)))) == table.state
    )
    table.do(DM, "DM_AWARD", winnerIds=["p3"])
    assert [each.seat for each in table.engine.records(table.state) if each.awards] == ["p3"]


@pytest.mark.parametrize(
    ("winners", "losers"),
    [([], ["p4"]), (WOLVES, []), (["p4"], []), (["p1"], ["p2"]), (["p1"], VILLAGE[:3])],
)
def test_other_awards_are_refused(winners, losers):
    assert won().refusal(DM, "DM_AWARD", winnerIds=winners, loserIds=losers) != OUT_OF_TURN


def test_there_are_no_awards_before_the_end_or_in_a_void_game():
    assert "DM_AWARD" not in club().extras(DM)
    assert club().do(DM, "DM_VOID").extras(DM) == {}


def test_a_seat_put_out_and_brought_back_in_one_night_is_not_said_to_be_out():
    table = Table("werewolf werewolf seer villager villager villager villager")
    table.do(DM, "DM_PENALISE", targetId="p4", penalty="out").do(DM, "DM_REVIVE", targetId="p4")
    assert table.night().dead == []
    assert all(event.kind != "penalty_given" for event in table.events)
