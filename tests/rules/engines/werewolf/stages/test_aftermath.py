import pytest

from rules.engines.core.actors import DM
from tests.rules.engines.werewolf.playing import Table


def executed_captain(**options):
    return Table("hunter werewolf", captainEnabled=True, **options).night().stand("p1").vote("p1")


def test_the_shot_then_the_handover_then_last_words_then_the_dm_calls_night():
    table = executed_captain(captainTransferTime=11, lastWordsTime=12)
    table.do("p1", "HUNTER_SHOOT", targetId="p3").do(DM, "NEXT_STEP")
    assert (table.phase, table.timer.seconds) == ("captain_transfer", 11)
    assert table.refusal("p1", "CAPTAIN_TRANSFER", targetId="p3") == "目标玩家已死亡"
    table.do("p1", "CAPTAIN_TRANSFER", targetId="p4")
    assert (table.marked("captain"), table.timer.seconds) == (["p4"], 12)
    assert table.do("p1", "SPEECH_DONE").do(DM, "NEXT_STEP").phase == "night"


@pytest.mark.parametrize(("actor", "action"), [("p1", "CAPTAIN_TEAR"), (DM, "FORCE_STEP")])
def test_a_torn_or_forced_badge_ends_the_title(actor, action):
    assert executed_captain().until("CAPTAIN_TEAR").do(actor, action).marked("captain") == []


def test_there_is_no_handover_once_the_game_is_won():
    table = executed_captain().do("p1", "HUNTER_SHOOT", targetId="p2")
    assert (table.phase, table.owing) == ("ended", [])


def last_words(table):
    return table.speakers() if table.move_on().phase == "day_announce" else []


@pytest.mark.parametrize(
    ("mode", "heard"),
    [("none", []), ("limit_by_initial_wolves", ["p3", "p4"]), ("all", ["p3", "p4", "p5"])],
)
def test_the_mode_limits_last_words(mode, heard):
    table = Table("werewolf werewolf", 10, lastWordsMode=mode)
    assert [s for seat in ("p3", "p4", "p5") for s in last_words(table.vote(seat))] == heard


@pytest.mark.parametrize(("scope", "heard"), [("day_only", []), ("day_and_night", ["p3"])])
def test_the_nights_dead_speak_by_option(scope, heard):
    assert last_words(Table("werewolf", lastWordsScope=scope).night(kill="p3")) == heard


@pytest.mark.parametrize(
    ("order", "heard"),
    [
        ("death_resolution", {"p5 p3 p1"}),
        ("seating_order", {"p1 p3 p5", "p3 p5 p1", "p5 p1 p3"}),
    ],
)
def test_last_words_follow_their_order(order, heard):
    def speakers(seed):
        options = {"lastWordsMode": "all", "lastWordsScope": "day_and_night"}
        table = Table(
            "cupid werewolf idiot villager hunter", seed=seed, lastWordsOrder=order, **options
        )
        table.night(link="p1 p3").vote("p5").do("p5", "HUNTER_SHOOT", targetId="p3")
        return " ".join(last_words(table))

    assert {speakers(str(seed)) for seed in range(10)} == heard


def asked(table):
    """The judge's question to the dead, if there is one."""
    return [line for line in table.view(DM)["cue"] if "ability" in line]


@pytest.mark.parametrize("seat", ["p2", "p3", "p4"])
def test_the_dead_are_asked_alike_whatever_their_card(seat):
    roles = "werewolf hunter wolf_king"
    [at_dawn], [at_dusk] = asked(Table(roles).night(kill=seat)), asked(Table(roles).vote(seat))
    assert at_dawn == at_dusk == f"{seat}, do you have an ability to use?"


def test_a_poisoned_hunter_is_asked_with_the_other_dead():
    table = Table("werewolf hunter witch").night(kill="p5", poison="p2")
    assert asked(table) == ["p2, p5, do you have an ability to use?"]


def test_nobody_is_asked_when_the_table_knows_that_no_shot_can_come():
    assert asked(Table("werewolf").night(kill="p3")) == []
    assert asked(Table("werewolf hunter", revealRolesOnDeath=True).night(kill="p3")) == []
    assert asked(Table("werewolf hunter").vote("p2").do("p2", "HUNTER_SHOOT", targetId="p3")) == []


def test_whoever_is_shot_is_asked_while_a_gun_is_unaccounted_for():
    table = Table("werewolf hunter wolf_king").vote("p2").do("p2", "HUNTER_SHOOT", targetId="p5")
    assert asked(table) == ["p5, do you have an ability to use?"]


def test_the_verdict_calls_voters_by_number():
    cue = Table("werewolf").vote(p1="p3", p2="p3").view(DM)["cue"]
    assert cue[:2] == ["Votes for p3: 2. Voters: 1, 2.", "Abstaining: 3, 4, 5, 6, 7, 8."]
