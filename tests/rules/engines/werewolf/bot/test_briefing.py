from rules.engines.core.bot import Turn
from rules.engines.werewolf.cards import Ability
from tests.rules.engines.werewolf.bot.seated import BOT, BotTable
from tests.rules.engines.werewolf.playing import composed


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


def test_a_composed_role_is_advised_by_its_move_and_its_team():
    for team, advice in (("village", "only on good evidence"), ("werewolf", "outside your pack")):
        cards = {"novice": composed(Ability("attack", 2), team=team, priority=9)}
        table = BotTable("novice werewolf", cards=cards).reach("p1", "NIGHT_VIGILANTE_KILL_MANY")
        sight = table.sight("p1", "en")
        assert advice in BOT.briefing(sight, Turn(sight.prompts[0]))


def test_a_briefing_holds_a_new_roles_findings_and_the_wolves_goal():
    table = BotTable("sheriff werewolf", wolvesWinBy="either_group").moves(p1="p2")
    told = briefing(table, "p1")
    assert "The verdict on Seat 2: Suspicious" in told
    assert "nearer goal" not in told
    assert "nearer goal" in briefing(table, "p2")
