import pytest

from rules.templatetags.prose import markdown, prose, rich, verbatim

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


def test_markdown_has_bold_in_chinese_and_nothing_that_runs_or_fetches():
    html = markdown("**甲：**乙**丙：**丁\n![图](/a) [链](javascript:x) <script>\n\n    缩进")
    assert "<strong>甲：</strong>乙<strong>丙：</strong>丁<br>" in html
    assert not any(tag in html for tag in ("<img", "<a", "<script", "<code"))


def test_text_is_taken_for_markdown_only_if_it_has_its_marks():
    assert (
        rich("21:30 到家\n**没**出门") == '<p class="prose">21:30 到家\n<strong>没</strong>出门</p>'
    )
    assert "<li>到家</li>" in rich("当晚：\n- 到家")
