import pytest

from rules.templatetags.prose import prose, verbatim

LONG = "他说完那句话就转身下了楼梯，再也没有回头看过一眼灯塔"


def test_bold_is_shown_and_markup_is_not():
    assert prose("**<i>湿的</i>**") == "<strong>&lt;i&gt;湿的&lt;/i&gt;</strong>"


def test_a_line_wrapped_in_mid_sentence_is_joined_except_in_a_clue():
    assert prose(f"{LONG}\n的光。") == f"{LONG}的光。"
    assert (
        prose("The keeper went down the stairs\n  and out.")
        == "The keeper went down the stairs and out."
    )
    assert verbatim(f"{LONG}\n的光。") == f"{LONG}\n的光。"


@pytest.mark.parametrize(
    "text", [f"{LONG}。\n下一句", f"{LONG}\n  · 一项", f"{LONG}\n21:30 到家", "短句\n下一句"]
)
def test_a_break_that_the_author_meant_is_kept(text):
    assert prose(text) == text
