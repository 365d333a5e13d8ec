from rules.engines.core.actors import DM
from tests.rules.engines.werewolf.playing import Table

# For tests/leaks/test_every_role.py.
OWED = {"witch_shown_victim", "witch_shown_nobody"}

SAVE, POISON = "NIGHT_WITCH_SAVE", "NIGHT_WITCH_POISON"


def shown(victim, table=None, **options):
    table = (table or Table("witch werewolf", **options)).until("NIGHT_WOLF_KILL")
    return table.do("p2", "NIGHT_WOLF_KILL", targetId=victim)


def test_both_potions_may_go_in_one_night_and_then_her_turn_ends():
    table = shown("p3").do("p1", POISON, targetId="p4")
    assert list(table.actions("p1")) == [SAVE, "NIGHT_SKIP"]
    assert table.do("p1", SAVE).owing == []
    assert table.move_on().dead == ["p4"]


def test_her_second_decision_has_a_new_key():
    table = shown("p3")
    [first] = table.engine.prompts(table.state)
    [second] = table.engine.prompts(table.do("p1", SAVE).state)
    assert first.key != second.key


def test_the_antidote_needs_a_victim():
    table = Table("witch werewolf").do("p2", "NIGHT_SKIP")
    assert SAVE not in table.actions("p1")
    assert table.table("p1")["me"]["learned"] == ["Night 1: the wolves attacked nobody"]


def test_the_antidote_is_spent_even_when_not_needed():
    table = Table("witch werewolf doctor").night(kill="p4", heal="p4", save=True)
    assert SAVE not in shown("p5", table).actions("p1")
    assert (table.marked("antidote"), table.marked("poison")) == ([], ["p1"])


def test_the_antidote_does_not_stop_poison():
    assert Table("witch werewolf").night(kill="p3", save=True, poison="p3").dead == ["p3"]


def test_she_may_poison_herself():
    assert Table("witch werewolf").night(poison="p1").dead == ["p1"]


def test_saving_herself_follows_its_option():
    assert SAVE in shown("p1").actions("p1")
    assert SAVE not in shown("p1", witchCanSaveSelf=False).actions("p1")


def test_the_antidote_may_be_limited_to_night_1():
    assert SAVE in shown("p3", Table("witch werewolf").night()).actions("p1")
    limited = Table("witch werewolf", witchSaveFirstNightOnly=True)
    assert SAVE in shown("p3", limited).actions("p1")
    assert SAVE not in shown("p4", limited.night()).actions("p1")


def test_a_spent_witch_is_still_shown_the_victim():
    table = shown("p5", Table("witch werewolf").night(kill="p3", save=True, poison="p4"))
    assert table.owing == [DM]
    assert table.marked("wolf_target", "p1") == ["p5"]
    assert table.table(DM)["signals"] == [{"to": ["p1"], "text": "Night 2: the wolves attacked p5"}]


def test_a_dead_witch_is_shown_nothing():
    table = shown("p5", Table("witch werewolf").night(kill="p1"))
    assert table.marked("wolf_target", "p1") == table.table(DM)["signals"] == []


def test_with_one_potion_a_night_either_ends_her_turn_and_the_other_keeps():
    for first, data, second in (
        ("NIGHT_WITCH_SAVE", {}, "NIGHT_WITCH_POISON"),
        ("NIGHT_WITCH_POISON", {"targetId": "p8"}, "NIGHT_WITCH_SAVE"),
    ):
        table = Table("werewolf witch", witchOnePotionPerNight=True)
        table.do("p1", "NIGHT_WOLF_KILL", targetId="p7").do("p2", first, **data)
        assert table.owing == []
        table.until("day_vote").until("night").do("p1", "NIGHT_WOLF_KILL", targetId="p6")
        assert list(table.actions("p2")) == [second, "NIGHT_SKIP"]


def test_a_witch_whom_the_wolves_attack_is_woken_and_saves_herself_as_the_table_allows():
    never, first = {"witchCanSaveSelf": False}, {"witchSelfSaveFirstNightOnly": True}
    for options, nights in ((never, []), (first, [1]), ({}, [1, 2]), (never | first, [])):
        for night in (1, 2):
            table = Table("werewolf witch", **options)
            if night == 2:
                table.night().until("night")
            offered = table.do("p1", "NIGHT_WOLF_KILL", targetId="p2").actions("p2")
            assert "NIGHT_WITCH_POISON" in offered
            assert ("NIGHT_WITCH_SAVE" in offered) == (night in nights)


def test_a_witch_blind_without_her_antidote_cannot_tell_whom_the_wolves_attack():
    def seen(victim, **options):
        table = Table("werewolf witch", **options).night(kill="p8", save=True).until("night")
        return table.do("p1", "NIGHT_WOLF_KILL", targetId=victim).all_seen_by("p2")

    assert seen("p6", witchBlindWithoutAntidote=True) == seen("p7", witchBlindWithoutAntidote=True)
    assert seen("p6") != seen("p7")
