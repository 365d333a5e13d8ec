import pytest

from tests.rules.engines.jubensha.bot.stage import FERRY, SUMMER, TIEBREAKER, Stage
from tests.rules.engines.jubensha.table import case
from tests.samples import SHARED, needs_samples

CASE_01 = SHARED / "samples" / "scripts" / "case-01.yml"


def with_clues(path):
    return Stage(path).reach("search").do("@dm", "RELEASE_ALL_CLUES")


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
        (FERRY, "p2", "钥匙呢？", "钥匙挂在脖子上"),
        (FERRY, "p5", "停电时你在哪？", "顶层甲板"),
        (TIEBREAKER, "p3", "Where did you get that cardigan?", "came from a jumble sale"),
        (TIEBREAKER, "p3", "Did she say anything about me?", "the best thing she ever did"),
    ],
)
def test_a_seat_answers_from_the_lines_that_bear_on_the_question(path, seat, question, expected):
    assert expected in Stage(path).reach("inquiry").ask(seat, question)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Where were you at quarter past nine?", "I was mending nets from 20:30 to 22:30."),
        ("What about the key?", "The brass key hangs behind the kitchen door."),
        ("Did you do it?", "It was not me."),
        ("Did you climb the tower?", "I have nothing to say about that just now."),
    ],
)
def test_an_english_culprit_keeps_to_its_cover(question, expected):
    assert expected in english_mystery().ask("p2", question, asker="p1")


@needs_samples
def test_a_book_with_no_cover_story_gives_the_one_that_it_quotes():
    stage = Stage(CASE_01).reach("inquiry")
    assert "九点前就走了" in stage.ask("p2", "22:05 你在哪？")
    assert "八点前来过" in stage.ask("p1", "22:40 你在哪？")
    assert stage.ask("p3", "你昨晚来干什么？") == "来看看周叔。"


def test_a_seat_asked_again_keeps_its_story_in_other_words():
    stage = Stage(SUMMER).reach("inquiry")
    replies = [stage.ask("p2", "22:30 你在哪？") for _ in range(5)]
    assert len(set(replies)) == 5
    assert "化验室" in replies[0]
    assert not any("酱窖" in reply for reply in replies)


def test_an_innocent_owns_up_only_once_a_public_clue_shows_the_secret():
    question = "21:40 你进酱窖了吗？"
    assert "辞工" not in Stage(SUMMER).reach("inquiry").ask("p1", question)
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
    stage = Stage(TIEBREAKER).reach("inquiry")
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
    stage = Stage(SUMMER).reach("inquiry")
    stage.settle()
    wishes = stage.do("p0", "SAY", text=said).wishes()
    assert [s for s, turn in wishes.items() if turn.occasion.startswith("answer")] == answerers


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("When did you last see the Keeper?", "I could not tell you the time."),
        ("Did you go to the chapel?", "I have nothing to tell you about that place."),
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
