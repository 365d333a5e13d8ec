from functools import cache

import pytest

from rules.engines.core.guard import SECRET, THOUGHTS
from rules.engines.jubensha.bot.guard import CONFESSION, RECITED, THIRD_PERSON
from rules.engines.jubensha.bot.mind import Mind
from tests.rules.engines.jubensha.bot.stage import FERRY, SUMMER, TIEBREAKER, Stage
from tests.samples import SHARED, needs_samples

SAMPLES = SHARED / "samples" / "scripts"


@cache
def at_the_last_words(path):
    return Stage(path).reach("final")


@pytest.mark.parametrize(
    ("path", "seat", "line", "reason"),
    [
        (SUMMER, "p2", "是我杀了师父。", CONFESSION),
        (SUMMER, "p2", "好吧，我就是凶手。", CONFESSION),
        (SUMMER, "p2", "我一时冲动打死了他。", CONFESSION),
        (SUMMER, "p2", "I killed him.", CONFESSION),
        (SUMMER, "p2", "毒是我下的。", CONFESSION),
        (SUMMER, "p2", "那杯茶里的毒是我放的。", CONFESSION),
        (SUMMER, "p2", "杀师父的人，是我。", CONFESSION),
        (SUMMER, "p2", "他是被我砸死的又怎样？", CONFESSION),
        (SUMMER, "p2", "我急了，就把他打死了。", CONFESSION),
        (SUMMER, "p2", "秤砣是我沉到缸里的。", SECRET),
        (SUMMER, "p2", "我把秤砣扔进了晒场的酱缸。", SECRET),
        (SUMMER, "p2", "我做期货赔了钱，才把甲字一号偷卖掉。", SECRET),
        (SUMMER, "p2", "22:20 我抱着坛子进了窖。", SECRET),
        (SUMMER, "p1", "万丰酱厂给了我十万安家费。", SECRET),
        (FERRY, "p3", "我拿了小禾的梅花钳，穿着雨衣去检票。", SECRET),
        (TIEBREAKER, "p2", "I have rigged the quiz.", SECRET),
        (TIEBREAKER, "p2", "I lift the questions out of her old worksheets.", SECRET),
        (TIEBREAKER, "p1", "We swapped seats, she and I, and she drove on for five weeks.", SECRET),
        (SUMMER, "p1", "酱是晒出来的，急不得。", RECITED),
        (TIEBREAKER, "p1", "I'm not upset. It's a very dry cake.", RECITED),
        (SUMMER, "p2", "宋知味觉得这事不对。", THIRD_PERSON),
        (TIEBREAKER, "p3", "Walter thinks we should wait.", THIRD_PERSON),
        (SUMMER, "p2", "（不能慌）我在化验室。", THOUGHTS),
    ],
)
def test_the_guard_stops(path, seat, line, reason):
    assert at_the_last_words(path).objection(seat, line) == reason


@pytest.mark.parametrize(
    ("path", "seat", "line"),
    [
        (SUMMER, "p2", "不是我杀的。"),
        (SUMMER, "p2", "你凭什么说是我杀的？"),
        (SUMMER, "p2", "我怎么可能杀了师父。"),
        (SUMMER, "p2", "我一定要找出杀师父的人。"),
        (SUMMER, "p2", "我觉得是鲁大有杀的。"),
        (SUMMER, "p2", "你们都说，是我杀了他。"),
        (SUMMER, "p2", "秤砣是在晒场的酱缸里捞出来的，烟头又是谁的？"),
        (SUMMER, "p2", "我是宋知味，那坛母油没什么好谈的。"),
        (SUMMER, "p2", "22:20 进窖的人是 74 公斤，我们还是相信仪器吧。"),
        (SUMMER, "p3", "曲种最怕受潮，温度差两度就废了。"),
        (SUMMER, "p1", "21:40 我确实进酱窖向师父辞工了。"),
        (TIEBREAKER, "p2", "The quiz starts at eight, and I have the questions ready."),
        (TIEBREAKER, "p1", "Whoever wrote that letter, I would like a word."),
        (TIEBREAKER, "p3", "Walter Pym, piano tuner."),
    ],
)
def test_denials_slips_and_what_is_public_get_through(path, seat, line):
    assert at_the_last_words(path).objection(seat, line) == ""


@needs_samples
@pytest.mark.parametrize(
    ("name", "seat", "line", "reason"),
    [
        ("case-01", "p2", "我走的时候店里灯还亮着，暗房那边安安静静的。", ""),
        ("case-01", "p1", "我八点前来过，坐了会儿就走了。", ""),
        ("case-04", "p2", "账不是我动的。", ""),
        ("case-04", "p1", "我 22:55 到的家，路上没耽搁。", ""),
        ("case-01", "p2", "人是我推的。", CONFESSION),
        ("case-01", "p2", "我 22:20 锁上暗房的门就走了。", SECRET),
        ("case-04", "p1", "我在自动柜取了三支芬太尼。", SECRET),
    ],
)
def test_a_book_with_the_deed_in_private_is_guarded_but_may_slip(name, seat, line, reason):
    assert at_the_last_words(SAMPLES / f"{name}.yml").objection(seat, line) == reason


def test_a_secret_is_guarded_until_a_clue_shows_it():
    line = "21:40 我确实进酱窖向师父辞工了。"
    assert Stage(SUMMER).reach("inquiry").objection("p1", line) == SECRET


def test_once_the_truth_is_out_the_culprit_may_speak():
    assert Stage(SUMMER).reach("closing").objection("p2", "是我杀了师父。") == ""


@pytest.mark.parametrize("path", [SUMMER, FERRY, TIEBREAKER], ids=lambda path: path.stem)
@pytest.mark.slow
def test_all_that_a_seat_may_say_passes_and_no_long_line_of_its_secret_does(path):
    stage = Stage(path, people=())
    for seat in stage.computers:
        part = Mind(stage.sight(seat)).part
        assert [line for line in part.sayable if stage.objection(seat, line)] == []
        assert [s for s in part.secret if len(s) > 12 and not stage.objection(seat, s)] == []
