import pytest

from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.werewolf.playing import OUT_OF_TURN, Table


def test_a_correction_changes_one_seat_and_is_logged():
    table = Table("werewolf hunter cupid").night(link="p2 p4").put_out("p2")
    assert (table.dead, table.owing) == (["p2"], [DM])
    assert table.do(DM, "DM_REVIVE", targetId="p2").dead == []
    assert table.log(SCREEN)[-2:] == [
        "Correction by the DM: p2 is out of the game.",
        "Correction by the DM: p2 is back in the game.",
    ]


def test_only_the_dm_corrects_and_only_what_needs_it():
    table = Table("werewolf").night(kill="p2")
    assert table.refusal("p1", "DM_KILL", targetId="p3") == OUT_OF_TURN
    assert table.refusal(DM, "DM_KILL", targetId="p2") == "目标玩家已死亡"
    assert table.refusal(DM, "DM_REVIVE", targetId="p3") == "目标玩家仍然存活"


def test_at_night_a_correction_is_hidden_until_dawn():
    table = Table("werewolf seer").night(kill="p4").until("night")
    before = [table.all_seen_by(viewer) for viewer in table.viewers]
    table.put_out("p2").do(DM, "DM_REVIVE", targetId="p4")
    assert [table.all_seen_by(viewer) for viewer in table.viewers] == before
    assert table.marked("held_correction") == ["p2", "p4"]
    assert table.night().dead == ["p2"]


def test_a_held_correction_can_be_taken_back():
    table = Table("werewolf").put_out("p2").do(DM, "DM_REVIVE", targetId="p2")
    assert (table.night().dead, table.events_of("dm_killed")) == ([], [])


def test_the_turn_passes_from_a_speaker_who_is_put_out():
    assert Table("villager werewolf").until("SPEECH_DONE").put_out("p1").owing == ["p2"]


def test_ballots_by_or_for_a_seat_put_out_are_void():
    table = Table("werewolf", dayVoteMajority=False).until("DAY_VOTE")
    for voter, target in (("p1", "p8"), ("p2", "p8"), ("p3", "p7"), ("p4", "p6")):
        table.do(voter, "DAY_VOTE", targetId=target)
    assert table.put_out("p8", "p3").vote().dead == ["p3", "p6", "p8"]


def test_a_captain_put_out_hands_over_and_the_day_goes_on():
    table = Table("werewolf", captainEnabled=True).stand("p3").until("DAY_VOTE").put_out("p3")
    assert table.do("p3", "CAPTAIN_TRANSFER", targetId="p4").offered("DAY_VOTE") == ["p1"]


def test_a_revived_hunter_owes_no_shot():
    table = Table("hunter werewolf").night(kill="p1")
    assert table.do(DM, "DM_REVIVE", targetId="p1").owing == [DM]


def at_phase(phase):
    """Passes through every phase: two tied elections, then a dead captain."""
    table = Table("werewolf seer", captainEnabled=True, captainTieBreaker="random")
    plan = {"p2": "p2", "p3": "p3"}
    while table.phase != phase:
        if table.offered("CAPTAIN_REGISTER"):
            table.stand(*plan)
        elif table.offered("CAPTAIN_VOTE"):
            for seat, target in plan.items():
                table.do(seat, "CAPTAIN_VOTE", targetId=target)
            table.move_on()
        elif table.offered("DAY_VOTE"):
            table.vote(table.marked("captain")[0])
        else:
            table.move_on()
    return table


each_phase = pytest.mark.parametrize(
    "phase",
    [
        "night",
        "day_announce",
        "captain_register",
        "captain_speech",
        "captain_vote",
        "captain_runoff_speech",
        "captain_runoff_vote",
        "day_discussion",
        "day_vote",
        "captain_transfer",
    ],
)


@each_phase
def test_a_correction_runs_the_win_check_in_any_phase(phase):
    table = at_phase(phase).put_out("p1")
    assert table.result == ("village", "all_wolves_eliminated")
    assert table.extras(DM) == {"DM_AWARD": "awards"}


@each_phase
def test_play_goes_on_after_corrections_in_any_phase(phase):
    table = at_phase(phase)
    table.put_out(*(seat for seat in ("p2", "p3") if seat not in table.dead))
    table.do(DM, "DM_REVIVE", targetId="p3").night().vote("p1")
    assert (table.dead, table.result[0]) == (["p1", "p2"], "village")
