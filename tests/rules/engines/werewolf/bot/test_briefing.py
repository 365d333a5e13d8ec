from rules.engines.core.bot import Turn
from tests.rules.engines.werewolf.bot.seated import BOT, BotTable


def briefing(table, seat, language="en"):
    sight = table.reach(seat, "SPEECH_DONE").sight(seat, language)
    return BOT.briefing(sight, Turn(sight.prompts[0]))


def test_a_briefing_holds_the_role_rules_findings_table_and_task():
    table = BotTable("seer werewolf werewolf").night(check="p3", kill="p8")
    told = briefing(table, "p1")
    for part in (
        "Seat 1. Your secret role: Seer",
        "Each night you may check one other player",
        "you checked Seat 3, Werewolf team",
        "Seat 8 (p8): out of the game",
        "Your turn to speak",
    ):
        assert part in told
    assert "用中文说" in briefing(table, "p1", "zh-hans")


def test_a_briefing_is_the_same_whatever_is_typed_and_wherever_the_wolves_sit():
    one = BotTable("seer werewolf werewolf").night(check="p2").say("p1", "MARKER 3号查杀")
    other = BotTable("werewolf seer villager werewolf").night().say("p1", "过")
    assert briefing(one, "p5") == briefing(other, "p5")


def test_a_briefing_names_the_rules_that_the_table_has_changed():
    table = BotTable("witch werewolf piper", witchCanSaveSelf=False, piperCharmTargetsPerNight=3)
    told = briefing(table.night(), "p1")
    assert "Not at this table: The witch may save herself." in told
    assert "Seats charmed each night: 3." in told
