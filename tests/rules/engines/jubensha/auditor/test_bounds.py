import pytest

from rules.engines.jubensha.auditor import Statement, audit
from tests.rules.engines.jubensha.auditor.inn import INN, MANOR, last, reports

RULE = "out-of-bounds"
PAWNED = "巧云的弟弟欠了赌债，她把翡翠镯子送进了当铺。"


@pytest.mark.parametrize(
    ("script", "line", "source"),
    [
        (INN, f"clerk: {PAWNED}", "祖传的翡翠镯子"),
        (INN, "cook: 掌柜有份遗嘱，家产全归育婴堂。", "立下遗嘱"),
        (INN, "cook: 有条蓝布腰带落在井边。", "半截蓝布腰带"),
        (MANOR, "butler: That mortgage has a fake signature, and it is Ada's work.", "You forged"),
    ],
)
def test_hidden_text_in_other_words_is_reported_with_its_source(script, line, source):
    [report] = reports(script, line)
    assert (report.rule, report.severity) == (RULE, "warning")
    assert source in report.source
    assert report.statement in line


@pytest.mark.parametrize(
    "line",
    [
        "cook: 我把翡翠镯子押给了当铺，替弟弟还赌债。",
        "guest: 掌柜今早死在账房里。",
        "clerk: 昨晚风大，我多披了一件棉袄，还啃了个烧饼。",
        "clerk: 巧云，你是不是把翡翠镯子押给了当铺？",
        "cook: 我猜掌柜有遗嘱。",
    ],
)
def test_ones_own_book_public_facts_colour_questions_and_guesses_pass(line):
    assert reports(INN, line) == []


def test_what_has_been_said_at_the_table_may_be_repeated():
    told = "cook: 我把翡翠镯子押给了当铺，替弟弟还赌债。"
    assert last(INN, RULE, told, f"clerk: {PAWNED}") == []


def test_a_clue_frees_only_the_seat_that_was_given_it():
    line, clue = "有条蓝布腰带落在井边。", INN.clues[0].text
    assert audit(INN, [Statement("cook", "嗯。", (clue,)), Statement("cook", line)]) == []
    [report] = audit(INN, [Statement("cook", "嗯。", (clue,)), Statement("clerk", line)])
    assert report.seat == "clerk"


def test_a_permitted_slip_is_a_note():
    assert last(INN, RULE, f"guest: {PAWNED}") == ["note"]
