import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.engines.jubensha.auditor import Statement, audit
from rules.engines.jubensha.auditor.hearing import Hearing
from rules.engines.jubensha.auditor.values import Claim
from rules.engines.jubensha.script import Audit, Meta, Role, Script
from tests.rules.engines.jubensha.auditor.inn import INN, reports

ALL = {"out-of-bounds", "contradiction", "timeline"}
ONE_OF_EACH = ("cook: 20:30 我在厨房", "cook: 20:30 我在马厩", "cook: 有条蓝布腰带落在井边。")


@pytest.mark.parametrize(
    ("genre", "focus", "rules"),
    [
        ("deduction", (), ALL),
        ("drama", (), ALL - {"timeline"}),
        ("deduction", ("前后矛盾——两轮里说得不一样",), {"contradiction"}),
        ("drama", ("Timeline", "Out of bounds"), ALL - {"contradiction"}),
        ("deduction", ("是否有人改动数字",), ALL),
        ("drama", ("A month changes between tellings.",), ALL - {"timeline"}),
        ("deduction", ("只看叙事，不查时间线",), ALL - {"timeline"}),
    ],
)
def test_the_focus_or_else_the_genre_chooses_the_rules(genre, focus, rules):
    script = INN.model_copy(update={"meta": Meta(genre=genre), "audit": Audit(focus=focus)})
    assert {report.rule for report in reports(script, *ONE_OF_EACH)} == rules


def test_later_statements_change_no_report_and_keys_are_distinct():
    early, late = reports(INN, *ONE_OF_EACH[:2]), reports(INN, *ONE_OF_EACH)
    assert late[:2] == early
    assert len({report.key for report in late}) == 3


def test_a_speaker_with_no_role_is_not_audited_but_is_heard():
    assert reports(INN, "dm: 井沿上挂着半截蓝布腰带。", ONE_OF_EACH[2]) == []


def test_whereabouts_are_a_seats_own_claims_in_minutes_of_the_storys_day():
    lines = ["我八点到九点半在厨房。", "赵文礼九点在马厩。", "00:10 我在天井", "九点我不在账房。"]
    hearing = Hearing(INN)
    for line in lines * 2:
        hearing.hear(Statement("cook", line))
    assert hearing.whereabouts() == [
        Claim("cook", 20 * 60, 21 * 60 + 30, lines[0]),
        Claim("cook", 24 * 60 + 10, 24 * 60 + 10, lines[2]),
    ]


PIECES = "我|你|没|在|到|走了|看见|巧云|厨房|九点|22:15|半|，|。|？|「|两|万|块|"
PIECES += " I |left | at ten| not |\n|٣"


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(PIECES.split("|"))).map("".join), max_size=6))
@pytest.mark.slow
def test_any_talk_gives_reports_that_quote_it(texts):
    for script in (INN, Script(roles=(Role(id="cook"),))):
        for report in audit(script, [Statement("cook", text) for text in texts]):
            assert report.statement == texts[report.index]
            assert report.source
