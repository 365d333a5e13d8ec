import pytest

from rules.engines.core.actors import DM, SCREEN, SYSTEM
from tests.rules.engines.werewolf.playing import OUT_OF_TURN, Table

EVERY_ROLE = (
    "cupid seer doctor bodyguard werewolf werewolf vigilante witch piper hunter idiot jester"
)


def test_roles_are_woken_by_priority_and_equals_together():
    table, steps = Table(EVERY_ROLE, 13), []
    while table.owing:
        steps.append(table.owing)
        table.move_on()
    assert steps == [["p1"], ["p2"], ["p3", "p4"], ["p5", "p6"], ["p7"], ["p8"], ["p9"]]


def test_a_dead_role_is_still_called_for_a_few_seconds():
    table = Table("seer werewolf").night(kill="p1").until("night")
    due = table.engine.due(table.state)
    assert 4 <= due.delay <= 9
    assert table.view(DM)["cue"][-1].startswith("Seer, open your eyes.")
    assert table.table(DM)["steps"][0]["idle"]
    for actor in (SYSTEM, DM):
        state = table.engine.apply(table.state, actor, due.move).state
        assert [prompt.actor for prompt in table.engine.prompts(state)] == ["p2"]


def test_only_the_system_resolves_the_night_and_only_once():
    table = Table("werewolf").do("p1", "NIGHT_WOLF_KILL", targetId="p2")
    assert (table.owing, table.dead, table.engine.due(table.state).delay) == ([], [], 0)
    for action in ("RESOLVE_NIGHT", "NEXT_STEP", "FORCE_STEP"):
        assert table.refusal(DM, action) == OUT_OF_TURN
    assert table.do(SYSTEM, "RESOLVE_NIGHT").dead == ["p2"]
    assert table.refusal(SYSTEM, "RESOLVE_NIGHT") == OUT_OF_TURN


def test_a_seat_that_dies_tonight_still_acts_tonight():
    assert Table("werewolf witch").night(kill="p2", poison="p3").dead == ["p2", "p3"]


def test_a_step_shows_its_timer_only_to_those_who_still_owe():
    table = Table("doctor bodyguard werewolf", nightActionTime=45)
    assert (table.timer.seconds, table.timer.audience.seats) == (45, ("p1", "p2"))
    after_moving = table.do("p1", "NIGHT_SKIP").all_seen_by("p1")
    assert table.do("p2", "NIGHT_SKIP").all_seen_by("p1") == after_moving


def test_dawn_waits_for_the_dm_who_is_told_what_to_say():
    table = Table("werewolf").night(kill="p2")
    assert (table.phase, table.owing, table.view(SCREEN)["cue"]) == ("day_announce", [DM], [])
    assert table.view(DM)["cue"] == [
        "Werewolf pack, close your eyes.",
        "Day breaks: everyone, open your eyes.",
        "Died last night: p2.",
    ]


@pytest.mark.parametrize("order", ["seating_order", "death_resolution"])
def test_dawn_does_not_tell_who_died_of_what(order):
    def dawn(**night):
        options = {"lastWordsScope": "day_and_night", "lastWordsMode": "all"}
        table = Table("werewolf witch cupid", 9, lastWordsOrder=order, **options).night(**night)
        return table.all_seen_by("p9"), table.speakers(), table.speakers()

    by_love = dawn(link="p5 p7", kill="p7")
    assert by_love == dawn(kill="p5", poison="p7") == dawn(kill="p7", poison="p5")


@pytest.mark.parametrize(("reveal", "known"), [(False, {}), (True, {"p2": "seer", "p3": "witch"})])
def test_roles_of_the_dead_are_shown_by_option(reveal, known):
    table = Table("werewolf seer witch", revealRolesOnDeath=reveal).night(kill="p2").vote("p3")
    assert table.roles_known(SCREEN) == known
