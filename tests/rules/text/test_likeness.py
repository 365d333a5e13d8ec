import pytest

from rules.text.likeness import Passages, likeness, runs


@pytest.mark.parametrize(
    ("passage", "other", "share"),
    [
        ("你藏起了钥匙。", "听说她**藏起了**钥匙！", 1),
        ("You hid the brass keys.", "She HID his brass key", 1),
        ("你藏起了钥匙", "钥匙在门上", 0),
        ("You hid the brass key", "The key is brass", 0),
        ("甲乙丙丁戊己", "甲乙丙", 0.5),
        ("", "anything", 0),
    ],
)
def test_likeness_ignores_person_case_and_markup_but_not_order(passage, other, share):
    assert likeness(passage, runs(other)).share == share


def test_passages_come_most_fully_repeated_first():
    index = Passages([("part", "船票藏在鞋底下面"), ("all", "船票藏在"), ("none", "天亮才回家")])
    found = index.repeated_in("她把船票藏在哪里")
    assert [(key, each.share) for key, each in found] == [("all", 1), ("part", 0.5)]


def test_a_commonplace_is_not_followed_to_every_passage():
    assert len(Passages((n, "那天晚上") for n in range(1000)).repeated_in("那天晚上")) == 8
