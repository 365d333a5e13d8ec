from copy import copy
from functools import cache

import pytest

from tests.rules.engines.jubensha.bot.stage import FERRY, SNOW, SUMMER, TIEBREAKER, Stage, script_at
from tests.rules.engines.jubensha.table import case
from tests.samples import SHARED, needs_samples

CASE_01 = SHARED / "samples" / "scripts" / "case-01.yml"


@cache
def _played_to_inquiry(path):
    return Stage(path).reach("inquiry")


def at_inquiry(path):
    stage = copy(_played_to_inquiry(path))
    stage.events, stage.used = list(stage.events), set(stage.used)
    return stage


def with_clues(path):
    return Stage(path).reach("search").do("@dm", "RELEASE_ALL_CLUES")


def showing(stage, *titles):
    public = {clue.title for clue in stage.sight("p0").view.table.clues if clue.public}
    for clue, written in stage.engine.story.clues.items():
        if written.title in titles and written.title not in public:
            stage.do("@dm", "RELEASE_CLUE", clueId=clue, to="everyone")
    return stage


def english_mystery():
    script = case()
    script["scene"]["victim"]["time_window"] = ["21:00", "22:00"]
    script["roles"][1].update(
        private="At 21:15 you climbed the tower.\nYou have rowed the Keeper over for ten years.",
        secret="You pushed the Keeper down the stairs at 21:20.",
        cover_story="You say that you were mending nets from 20:30 to 22:30.",
        knows=["The brass key hangs behind the kitchen door."],
    )
    return Stage(script, people=("p1",)).reach("inquiry")


@pytest.mark.parametrize(
    ("path", "seat", "question", "expected"),
    [
        (SUMMER, "p1", "九点你在哪儿？", "20:10 到 21:35，我在门房听评弹"),
        (SUMMER, "p2", "十点半你在干什么？", "我 20:00 到 23:00 都在化验室"),
        (SUMMER, "p1", "你觉得宋知味怎么样？", "豆子是宋知味进的"),
        (SUMMER, "p3", "你跟我爸关系怎么样？", "裘广福起初不理我"),
        (SUMMER, "p2", "是你杀的吗？", "不是我"),
        (SUMMER, "p1", "你怀疑谁", "我怀疑"),
        (SUMMER, "p2", "你有没有看到谁去过酱窖？", "我看见唐曼丽往酱窖去"),
        (SUMMER, "p3", "你为什么来我们家？", "为写一本老字号的书"),
        (FERRY, "p1", "扳手是你的吗？", "我的工具到处乱放"),
        (FERRY, "p4", "你拍到了什么？", "青石镇上客的跳板"),
        (SUMMER, "p1", "你昨晚去过哪里？", "在门房听评弹"),
        (SUMMER, "p2", "你有没有看见或听见什么异常？", "我看见唐曼丽往酱窖去"),
        (FERRY, "p2", "钥匙呢？", "钥匙挂在脖子上"),
        (FERRY, "p5", "停电时你在哪？", "顶层甲板"),
        (FERRY, "p1", "圆孔钳是谁送来修的？", "不知是谁放的"),
        (FERRY, "p2", "22点以后你在哪？", "离开行李舱。之后我头疼"),
        (FERRY, "p2", "你觉得乔素芬是凶手吗？", "我怀疑"),
        (SUMMER, "p2", "甲字一号是不是你偷去卖了？", "没进过酱窖"),
        (SNOW, "p1", "你跟韩振岳关系怎么样？", "搭档十五年"),
        (TIEBREAKER, "p3", "Where did you get that cardigan?", "came from a jumble sale"),
        (TIEBREAKER, "p3", "Did she say anything about me?", "the best thing she ever did"),
    ],
)
def test_a_seat_answers_from_the_lines_that_bear_on_the_question(path, seat, question, expected):
    assert expected in at_inquiry(path).ask(seat, question)


@pytest.mark.parametrize(
    ("path", "seat", "question", "aside"),
    [
        (SUMMER, "p2", "这两年酱油味道为什么变薄了？", "亲儿子"),
        (SUMMER, "p1", "缸边的烟头是你的吗？", "十八岁进园"),
        (FERRY, "p3", "你认识田守义吗？", "我是乔素芬"),
        (FERRY, "p3", "你的检票钳是什么孔的？", "江小禾"),
        (FERRY, "p2", "你在茶里放了什么？", "送了一杯茶"),
        (FERRY, "p4", "你到底是什么人？上船来干什么？", "盥洗室"),
        (SUMMER, "p2", "豆子是怎么回事？", "亲儿子"),
        (SNOW, "p1", "20:00 到 21:30，你在哪里？", "温若兰"),
        (SNOW, "p2", "引路灯为什么没亮？", "结婚"),
        (SNOW, "p2", "发电机为什么停了？", "我是马小满"),
        (SNOW, "p3", "说实话，你瞒着什么？", "发烧"),
    ],
)
def test_a_reply_leaves_out_what_is_beside_the_point(path, seat, question, aside):
    assert aside not in at_inquiry(path).ask(seat, question)


def test_a_seat_that_saw_nothing_tells_something_else_that_it_knows():
    assert "三号舱" in at_inquiry(FERRY).ask("p4", "你有没有看见或听见什么异常？")


def test_a_clue_is_not_taken_for_another_whose_title_is_part_of_its_own():
    stage = showing(at_inquiry(FERRY), "遗体身下")
    assert "遗体" in dict(stage.sight("p0").view.table.clue_questions)
    assert "「遗体身下」" in stage.ask("p1", "「遗体身下」这条线索，你怎么解释？")


def test_seats_that_agree_with_a_person_do_so_in_different_words():
    stage = with_clues(SUMMER).do("p0", "SAY", text="凶手是宋知味，地磅 22:20 记的就是他。")
    first, second = (stage.ask(seat, "你怀疑谁？").split("。")[1] for seat in ("p1", "p3"))
    assert "裘青梅" in first
    assert "裘青梅" in second
    assert first != second


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Where were you at quarter past nine?", "I was mending nets from 20:30 to 22:30."),
        ("What about the key?", "The brass key hangs behind the kitchen door."),
        ("Did you do it?", "It was not me."),
        ("Did you climb the tower?", "I cannot tell you anything about that."),
    ],
)
def test_an_english_culprit_keeps_to_its_cover(question, expected):
    assert expected in english_mystery().ask("p2", question, asker="p1")


@needs_samples
def test_a_book_with_no_cover_story_gives_the_one_that_it_quotes():
    stage = at_inquiry(CASE_01)
    assert "九点前就走了" in stage.ask("p2", "22:05 你在哪？")
    assert "八点前来过" in stage.ask("p1", "22:40 你在哪？")
    assert stage.ask("p3", "你昨晚来干什么？") == "来看看周叔。"


def test_a_seat_asked_again_keeps_its_story_in_other_words():
    stage = at_inquiry(SUMMER)
    replies = [stage.ask("p2", "22:30 你在哪？") for _ in range(5)]
    assert len(set(replies)) == 5
    assert "化验室" in replies[0]
    assert not any("酱窖" in reply for reply in replies)


def test_an_innocent_owns_up_only_once_a_public_clue_shows_the_secret():
    question = "21:40 你进酱窖了吗？"
    assert "辞工" not in at_inquiry(SUMMER).ask("p1", question)
    stage = with_clues(SUMMER)
    assert not any("辞工" in event.data.get("text", "") for event in stage.settle())
    assert "我进酱窖向师父辞工" in stage.ask("p1", question)
    assert "辞工" in stage.ask("p1", "21:42 你在哪？")


def test_a_culprit_owns_up_to_nothing_whatever_is_on_the_table():
    stage = with_clues(SUMMER)
    for question in (
        "22:20 进窖的是你吧？",
        "秤砣呢？",
        "假坛子呢？",
        "说实话，你瞒了什么？",
        "你就是凶手",
    ):
        reply = stage.ask("p2", question)
        assert not any(word in reply for word in ("期货", "假", "秤砣", "22:20", "杀了")), reply


def test_a_whisper_is_answered_in_a_whisper():
    stage = at_inquiry(TIEBREAKER)
    assert "jumble sale" in stage.ask("p3", "And the cardigan?", "WHISPER")
    answer = next(e for e in stage.events if e.kind == "whispered" and e.data["seat"] == "p3")
    assert set(answer.audience.seats) == {"p0", "p3"}


@pytest.mark.parametrize(
    ("said", "answerers"),
    [
        ("小宋，你看见唐曼丽了吗？", ["p2"]),
        ("我怀疑唐老师。", ["p3"]),
        ("大家九点都在哪？", ["p1", "p2", "p3"]),
    ],
)
def test_talk_to_the_table_is_answered_by_whomever_it_addresses(said, answerers):
    stage = at_inquiry(SUMMER)
    stage.settle()
    wishes = stage.do("p0", "SAY", text=said).wishes()
    assert [s for s, turn in wishes.items() if turn.occasion.startswith("answer")] == answerers


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("When did you last see the Keeper?", "I could not tell you the time."),
        ("Did you go to the chapel?", "I cannot tell you anything about that."),
        ("Can anyone vouch for that?", "You will have to take my word for it."),
        ("What was your motive?", "What would I have to gain by it?"),
    ],
)
def test_an_alibi_once_given_is_not_the_answer_to_other_questions(question, expected):
    assert english_mystery().ask("p2", question, asker="p1") == expected


def test_a_new_question_is_never_brushed_off_as_already_answered():
    stage = english_mystery()
    for question in ("Where were you?", "Your alibi?", "Where did you go?", "Your whereabouts?"):
        assert "mending nets" in stage.ask("p2", question, asker="p1")


def test_only_a_repeated_question_is_answered_with_as_i_said():
    stage = at_inquiry(SUMMER)
    asked = ("九点你在哪？", "你九点钟在干什么？", "九点你在哪？")
    assert ["说过" in stage.ask("p1", question) for question in asked] == [False, False, True]


@pytest.mark.parametrize(
    ("seat", "told"),
    [("p1", "我就在机舱"), ("p2", "看小卖部"), ("p3", "「望江三号」上。"), ("p5", "本来也在船上")],
)
@pytest.mark.slow
def test_a_seat_answers_from_its_act_once_that_is_open(seat, told):
    question = "十二年前你在哪？"
    assert told not in at_inquiry(FERRY).ask(seat, question)
    reply = Stage(FERRY).reach("old-case").ask(seat, question)
    assert told in reply
    assert "六十张" not in reply


def test_a_clue_against_its_story_makes_an_innocent_drop_the_lie():
    question = "你22:41在哪？"
    assert "甲板" in at_inquiry(FERRY).ask("p5", question)
    stage = showing(at_inquiry(FERRY), "水手的巡夜本")
    for reply in (stage.ask("p5", question), stage.ask("p5", "22:40 你在哪？")):
        assert "我被关到 22:50" in reply
        assert "甲板" not in reply


def test_a_clue_can_be_put_to_a_seat_by_its_title():
    stage = showing(at_inquiry(FERRY), "保温杯", "水手的巡夜本")
    assert "经理室" in stage.ask("p5", "「水手的巡夜本」你怎么解释？")


@pytest.mark.slow
def test_hard_questioning_corners_an_innocent_and_never_a_culprit():
    stage = at_inquiry(FERRY)
    hard = ("你在撒谎", "你瞒着什么？", "说实话！")
    assert ["遣散费" in stage.ask("p1", words) for words in hard] == [False, False, True]
    assert not any("杀" in stage.ask("p3", words) for words in hard * 2)


def test_a_book_of_plain_prose_is_told_without_its_headings_or_its_secret():
    script = case()
    prose = (
        "# 你的故事\n你在灯塔修了八年渔网。\n【当晚】\n20:30，你在码头补网。\n"
        "21:10，你偷偷撬开了钱箱，这件事没有人知道。\n你把钱藏在靴子里。\n"
        "22:00，你看见塔顶的灯灭了。\n你的任务\n你要找出凶手。"
    )
    script["roles"][2].update(private="", secret="", knows=[], cover_story="", goals=[])
    script["roles"][2]["sections"] = [{"heading": "第一幕", "text": prose}]
    stage = Stage(script, people=("p1",)).reach("inquiry")
    asked = (
        "你修渔网多久了？",
        "八点半你在哪？",
        "你看见什么了？",
        "你的故事呢？",
        "靴子里是什么？",
    )
    seat = stage.engine.story.seats[2]
    replies = [stage.ask(seat, question, asker="p1") for question in asked]
    assert "八年" in replies[0]
    assert "码头补网" in replies[1]
    assert "灯灭了" in replies[2]
    assert not any(word in "".join(replies) for word in ("故事", "当晚", "任务", "凶手", "钱"))


def test_a_seat_accuses_nobody_whom_a_clue_clears_and_gives_its_own_reason():
    stage = showing(at_inquiry(FERRY), "三号舱枕头下的录音机", "血泊边的鞋印")
    for seat in ("p1", "p5"):
        assert "陆一帆" not in stage.ask(seat, "你怀疑谁？")
    assert "我看见" in at_inquiry(FERRY).ask("p3", "你怀疑谁？")


def test_the_clues_that_a_person_may_put_are_those_that_the_table_has_seen():
    stage = showing(at_inquiry(FERRY), "保温杯")
    table = stage.sight("p0").view.table
    assert "保温杯" in dict(table.clue_questions)
    assert set(dict(table.clue_questions)) == {clue.title for clue in table.clues if clue.public}
    assert len(table.clue_questions) < len(stage.engine.story.clues)


def test_a_question_put_again_is_a_new_occasion_after_old_lines_are_forgotten():
    stage = at_inquiry(SUMMER)
    opening, occasions = len(stage.events), set()
    for number in range(2):
        stage.events[opening:] = []
        stage.do("p0", "ASK", targetId="p2", text=f"第 {number} 个问题")
        stage.do("p0", "ASK", targetId="p1", text="九点你在哪？")
        occasions.add(stage.wishes()["p1"].occasion)
    assert len(occasions) == 2


def test_a_clue_that_its_book_does_not_bear_on_gets_no_line_from_it():
    stage = showing(at_inquiry(SUMMER), "歪了斗笠的酱缸")
    assert "解释不了" in stage.ask("p3", "「歪了斗笠的酱缸」这条线索，你怎么解释？")


def test_an_innocent_cornered_by_a_private_clue_owns_up_in_a_whisper():
    script = {**script_at(SUMMER), "phases": [{"id": "inquiry", "private_talks": True}]}
    stage = Stage(script).reach("inquiry").do("@dm", "RELEASE_CLUE", clueId="c2", to="p0")
    stage.settle()
    [(clue, question)] = stage.sight("p0").view.table.held_clue_questions
    before = stage.sees("p2")
    stage.do("p0", "SHOW_AND_WHISPER", clueId=clue.id, targetId="p1", text=stage.word(question))
    [reply] = stage.settle()
    assert "辞工" in reply.data["text"]
    assert stage.sees("p2") == before


@pytest.mark.slow
def test_at_a_second_death_seats_speak_of_its_hour_and_an_alibi_is_no_charge():
    stage = showing(Stage(SNOW).reach("noon"), "省台的通话记录")
    question = "01:30 到 03:00，你在哪里？"
    assert stage.ask("p1", question) == "01:40 到 02:20，我在客房。"
    assert stage.ask("p2", question).startswith("我整晚都在机房")
    assert "通话记录" not in stage.ask("p3", "你怀疑谁？")
