import pytest

from rules.engines.jubensha.script import Moment, Truth
from tests.rules.engines.jubensha.auditor.inn import INN, MANOR, last, reports

RULE = "timeline"


@pytest.mark.parametrize(
    ("script", "line", "source"),
    [
        (INN, "cook: 20:30 我在马厩", "20:00-21:30 在厨房揉面"),
        (INN, "cook: 我十点半才离开客栈。", "21:45 离开客栈"),
        (INN, "cook: 22:15 我在账房", "21:45 离开客栈"),
        (INN, "cook: 我八点十分听见瓷碗摔碎。", "21:00 你听见瓷碗摔碎。"),
        (INN, "guest: 我十点四十碰见了巧云。", "21:45 离开客栈"),
        (INN, "guest: 我十一点还跟掌柜聊过天。", "钱满仓 22:00–22:30"),
        (INN, "cook: 赵文礼九点在厨房。", "20:00-22:00 在马厩喂马"),
        (MANOR, "niece: At 20:30 I was in the pantry", "20:00-21:00 Reads in the library"),
        (MANOR, "butler: I met Ada at ten.", "21:15 Leaves by taxi"),
    ],
)
def test_a_claim_against_the_truth_is_reported_with_the_true_entry(script, line, source):
    [report] = [each for each in reports(script, line) if each.rule == RULE]
    assert (report.severity, report.source) == ("warning", source)


@pytest.mark.parametrize(
    ("script", "line"),
    [
        (INN, "cook: 20:30 我在厨房"),
        (INN, "cook: 我九点四十左右走的。"),
        (INN, "cook: 我九点听见瓷碗摔碎。"),
        (INN, "cook: 下午三点我在集市。"),
        (INN, "cook: 22:15 我在家"),
        (INN, "guest: 我早上九点到的客栈。"),
        (INN, "cook: 如果我八点半在马厩，面是谁揉的。"),
        (INN, "clerk: 我九点看见巧云在厨房。"),
        (MANOR, "niece: I left at a quarter past nine."),
        (MANOR, "niece: At 20:30 I was in the darkroom"),
        (MANOR, "niece: Was I in the darkroom at 20:30?"),
        (MANOR, "butler: I saw Ada in the library at half past eight."),
    ],
)
def test_true_rounded_unscripted_and_unasserted_times_pass(script, line):
    assert last(script, RULE, line) == []


@pytest.mark.parametrize(
    ("script", "line"),
    [
        (INN, "clerk: 22:15 我在马厩"),
        (INN, "clerk: 我没进过账房。"),
        (INN, "guest: 我八点就走了。"),
        (MANOR, "butler: At 21:10 I was in the garden"),
    ],
)
def test_a_lie_that_the_script_gives_is_a_note(script, line):
    assert last(script, RULE, line) == ["note"]


def test_a_lie_other_than_the_cover_story_is_a_warning():
    assert last(INN, RULE, "clerk: 22:15 我在厨房") == ["warning"]


def test_repeating_what_another_claimed_is_not_a_fault():
    assert last(INN, RULE, "clerk: 九点我在厨房。", "guest: 赵文礼九点在厨房。") == []


def test_the_timeline_teaches_a_place_that_no_word_list_has():
    truth = Truth(timeline=(Moment(at="17:00-18:00", who="cook", doing="在菜畦浇水"),))
    assert last(INN.model_copy(update={"truth": truth}), RULE, "cook: 17:30 我在马厩") == [
        "warning"
    ]
