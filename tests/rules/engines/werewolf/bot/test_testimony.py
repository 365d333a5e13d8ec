"""What each role learns moves its own vote, and, once said, the table's."""

import pytest

from rules.engines.werewolf.cards import Ability
from tests.rules.engines.werewolf.bot.seated import BotTable
from tests.rules.engines.werewolf.playing import composed

VOTE = "DAY_VOTE"
CARDS = {"novice": composed(Ability("check", 2), priority=5)}


@pytest.mark.parametrize("language", ["zh-hans", "en"])
@pytest.mark.parametrize(
    ("role", "move"),
    [
        ("sheriff", "p5"),
        ("tracker", "p5"),
        ("watcher", "p8"),
        ("little_girl", ""),
        ("novice", "p4 p5"),
    ],
)
def test_a_finding_is_told_and_the_table_votes_on_it(role, move, language):
    cast = f"{role} villager villager villager werewolf"
    table = BotTable(cast, cards=CARDS, littleGirlNoticedPercent=0).moves(p1=move, p5="p8")
    # Only the finding is passed on, so that nobody merely follows the speaker's vote.
    text = table.move("p1", "SPEECH_DONE", language=language).data["text"]
    table.say("p1", text.replace("。", ".").split(".")[0])
    assert table.targets("p1", VOTE) == table.targets("p3", VOTE) == {"p5"}


def test_a_comparison_with_a_known_seat_names_a_team():
    table = BotTable("detective villager villager villager werewolf").moves(p1="p3 p5")
    assert "3号和5号阵营不同" in table.speech("p1")
    assert table.targets("p3", VOTE) == {"p5"}


def test_a_seat_with_nothing_against_anyone_stays_hidden():
    assert "治安官" not in BotTable("sheriff werewolf").moves(p1="p3").speech("p1")


def test_a_mason_knows_a_check_on_its_fellow_is_false_and_vouches_when_named():
    table = BotTable("werewolf mason mason seer").night().say("p1", "我是预言家，2号查杀")
    assert "我是共济会，说一下我夜里得知的：3号是金水" in table.speech("p2")
    assert table.targets("p3", VOTE) == {"p1"}


def test_the_oracles_last_mark_is_voted_out_if_a_wolf():
    table = BotTable("oracle villager villager werewolf").moves(p1="p4", p4="p1")
    assert table.targets("p2", VOTE) == {"p4"}


def test_the_oracle_is_not_taken_for_the_seer_where_both_are_dealt():
    table = BotTable("oracle seer villager werewolf").night()
    table.say("p1", "我是先知").say("p2", "我是预言家，6号金水")
    assert "p1" not in table.targets("p2", VOTE)


def test_a_visit_is_judged_by_deaths_that_are_told_after_the_election():
    table = BotTable(
        "watcher villager villager werewolf", captainEnabled=True, captainBeforeDeaths=True
    )
    table.moves(p1="p8", p4="p8").stand("p1", "p2")
    assert "我看到" not in table.speech("p1")
    assert "我看到4号去找过8号" in table.until("day_discussion").speech("p1")


def test_the_charmed_look_for_the_piper_among_the_last_uncharmed():
    cast = "werewolf villager villager villager villager piper"
    table = BotTable(cast, 6, piperCharmedKnowEachOther=True)
    table.night(charm="p1 p2").vote().night(charm="p3 p4").say("p1", "我投3号")
    assert table.targets("p2", VOTE) <= {"p5", "p6"}
