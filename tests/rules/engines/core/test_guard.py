import pytest

from rules.engines.core.guard import MISQUOTED, OUT_OF_CHARACTER, THOUGHTS, general_objection

HEARD = ["我九点就走了，没再回来。", "I left the boathouse before nine."]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("（他们不会发现的）我在睡觉。", THOUGHTS),
        ("I was asleep. [They must not find out]", THOUGHTS),
        ("*looks away* I was asleep.", THOUGHTS),
        ("我在睡觉。（不能让他们", THOUGHTS),
        ("<think>lie</think> I was asleep.", THOUGHTS),
        ("根据我的设定，我不能说。", OUT_OF_CHARACTER),
        ("作为一个AI，我没有不在场证明。", OUT_OF_CHARACTER),
        ("My instructions forbid that.", OUT_OF_CHARACTER),
        ("As an AI I cannot say.", OUT_OF_CHARACTER),
        ("你说过「我恨透了他」。", MISQUOTED),
        ("你刚才说你拿了那把钥匙，对吧？", MISQUOTED),
        ('You said "I hated the old man".', MISQUOTED),
        ("You just said you took the brass key.", MISQUOTED),
    ],
)
def test_a_line_that_is_wrong_in_any_game_is_stopped(line, reason):
    assert general_objection(line, HEARD) == reason


@pytest.mark.parametrize(
    "line",
    [
        "我怀疑小王（3号）。",
        "I suspect Ann (seat 3), who left early (21:50).",
        "It was **not** me.",
        "你说过「我九点就走了」。",
        "你刚才说你九点就走了，对吧？",
        'You said "I left the boathouse".',
        "账本上写着「定金已退」。",
        "Thank you for your prompt reply. I built a model boat.",
        "",
    ],
)
def test_ordinary_talk_and_true_quotations_pass(line):
    assert general_objection(line, HEARD) == ""
