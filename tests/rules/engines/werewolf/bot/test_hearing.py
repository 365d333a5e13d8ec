import pytest

from rules.engines.werewolf.bot.hearing import hear

WOLF, GOOD = "werewolf", "village"


@pytest.mark.parametrize(
    ("text", "checks"),
    [
        ("我是预言家，3号查杀", {"p3": WOLF}),
        ("5号是金水", {"p5": GOOD}),
        ("查杀３号！", {"p3": WOLF}),
        ("我预言家，昨晚验了十二号，是狼", {"p12": WOLF}),
        ("3 号查杀 5 号金水", {"p3": WOLF, "p5": GOOD}),
        ("3查杀，5金水", {"p3": WOLF, "p5": GOOD}),
        ("3、5号都是我的金水", {"p3": GOOD, "p5": GOOD}),
        ("我给4号发金水", {"p4": GOOD}),
        ("我验了4号，不是狼", {"p4": GOOD}),
        ("我第2晚验的7号是第三方", {"p7": "neutral"}),
        ("我是预言家。3号是狼人。", {"p3": WOLF}),
        ("I'm the Seer. I checked seat 3: werewolf.", {"p3": WOLF}),
        ("I am the seer, P4 is good and #10 is a wolf", {"p4": GOOD, "p10": WOLF}),
        ("I checked 3. He is a wolf.", {"p3": WOLF}),
        ("我是预言家，大家听4号讲完，狼人很狡猾", {}),
        ("2号给我发了查杀", {}),
        ("2号给3号发了查杀", {}),
        ("2号查杀了3号", {}),
        ("他说3号是金水", {}),
        ("3号是查杀吗？", {}),
        ("如果3号是查杀，5号就是金水", {}),
        ("3号不是金水", {}),
        ("我觉得3号是狼", {}),
        ("我是预言家，我觉得3号像狼", {}),
        ("Seat 2 says Seat 3 is a wolf", {}),
    ],
)
def test_checks_are_heard_as_people_type_them(text, checks):
    assert dict(hear(text).checks) == checks


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("我才是全场唯一真预言家", "seer"),
        ("我跳预言家", "seer"),
        ("我预言家，3号查杀", "seer"),
        ("I’m the real SEER", "seer"),
        ("我是女巫", "witch"),
        ("我不是预言家", None),
        ("我是预言家的金水", None),
        ("如果我是预言家，早就说了", None),
        ("3号说我是预言家", None),
        ("I am not the seer", None),
    ],
)
def test_only_a_seats_own_plain_word_is_a_claim(text, role):
    assert hear(text).role == role


@pytest.mark.parametrize(
    ("text", "vote"),
    [
        ("我投3号", "p3"),
        ("今天出十一号", "p11"),
        ("I vote for Seat 3", "p3"),
        ("别投3号", None),
        ("2号投3号", None),
        ("昨天我投了3号", None),
        ("Don't vote for 3", None),
    ],
)
def test_a_vote_is_heard_only_as_the_speakers_own_intent(text, vote):
    assert hear(text).vote == vote
