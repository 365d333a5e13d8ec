from rules.engines.werewolf.bot.hearing import hear
from tests.rules.engines.werewolf.bot.seated import BotTable

CAST = "seer werewolf werewolf"


def test_the_seer_claims_then_reports_each_new_check():
    table = BotTable(CAST).night(check="p3")
    first = hear(table.speech("p1"))
    assert (first.role, first.checks, first.vote) == ("seer", (("p3", "werewolf"),), "p3")
    table.vote().night(check="p5")
    assert hear(table.speech("p1")).checks == (("p5", "village"),)


def test_an_exposed_wolf_counter_claims_and_its_mate_backs_it():
    table = BotTable(CAST).night().say("p1", "我是预言家，2号查杀")
    bluff = hear(table.speech("p2"))
    assert (bluff.role, len(bluff.checks)) == ("seer", 1)
    backing = table.speech("p3")
    assert "2号" in backing
    assert hear(backing).role is None


def test_the_jester_draws_fire_by_contesting_the_seer():
    table = BotTable("seer jester werewolf werewolf").night().say("p1", "我是预言家，5号金水")
    assert hear(table.speech("p2")).role == "seer"


def test_the_witch_shows_her_card_only_when_pressed():
    for push, role in (("过", None), ("我投4号", "witch")):
        table = BotTable(f"{CAST} witch").night(kill="p6", save=True)
        heard = hear(table.say("p2", push).say("p3", push).speech("p4"))
        assert (heard.role, heard.saved) == (role, role and "p6")


def test_a_seat_names_no_vote_before_the_days_check_is_in():
    table = BotTable("villager werewolf seer").night().say("p3", "我是预言家，5号金水").vote()
    speech = table.night().speech("p1")
    assert "3号" in speech
    assert hear(speech).vote is None


def test_a_seat_that_speaks_before_the_seer_on_day_one_can_still_follow_the_check():
    table = BotTable("werewolf werewolf" + " villager" * 5 + " seer").night()
    assert hear(table.speech("p7")).vote is None
    assert table.say("p8", "我是预言家，2号查杀").targets("p7", "DAY_VOTE") == {"p2"}
