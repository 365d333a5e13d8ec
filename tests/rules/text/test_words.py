import pytest

from rules.text.sentences import UP_TO_A_STOP, sentences
from rules.text.terms import keywords, terms
from rules.text.words import length, stems, tokens


def test_a_sentence_ends_neither_in_a_quotation_nor_at_a_wrap():
    assert sentences("他说「走。快走。」就走了。门开着，\n灯灭了\nDr. Lo came\nat 9.30. Yes") == [
        "他说「走。快走。」就走了。",
        "门开着，\n灯灭了",
        "Dr. Lo came\nat 9.30.",
        "Yes",
    ]


def test_a_word_is_as_long_as_two_characters():
    assert length("**钥匙**， the key!") == 6


def test_cutting_at_every_stop_loses_nothing():
    assert UP_TO_A_STOP.findall("「走。快走！」\nok?no") == [
        "「走。",
        "快走！",
        "」\n",
        "ok?",
        "no",
    ]


def test_a_token_is_a_character_a_number_or_a_word():
    assert tokens("Ａnn’s 钥匙 wasn't 3.5, at 21:30.") == [
        "ann",
        "钥",
        "匙",
        "not",
        "3.5",
        "at",
        "21:30",
    ]


@pytest.mark.parametrize("read", [stems, terms, keywords])
def test_every_reader_stems_alike_and_drops_pronouns(read):
    assert read("She stopped the engines") == read("you stop an engine")
    assert set(read("they stopped")) == {"stop"}


@pytest.mark.parametrize(
    ("spelt", "figures"), [("一亿", "100000000"), ("廿三", "23"), ("三点五万", "35000")]
)
def test_a_spelt_number_is_the_same_term_as_its_figures(spelt, figures):
    assert terms(f"欠了{spelt}") == terms(f"欠了 {figures}") == {"欠", figures}


@pytest.mark.parametrize("text", ["两三次", "几十次", "三十多万", "九点一起走", "千万别说"])
def test_what_is_no_exact_number_gives_no_figures(text):
    assert not any(term[0].isdigit() and term.isascii() for term in terms(text))


def test_keywords_leave_out_times_and_single_characters():
    assert keywords("九点半我在厨房，茶呢") == {"厨房"}
