import pytest

from tests.rules.engines.jubensha.auditor.inn import INN, MANOR, last, reports

RULE = "contradiction"


@pytest.mark.parametrize(
    ("script", "seat", "first", "second"),
    [
        (INN, "cook", "我九点四十五走的。", "我十点半才离开客栈。"),
        (INN, "cook", "21:00 我在厨房", "21:00 我在账房"),
        (INN, "cook", "我八点到九点半在厨房。", "八点半我在马厩。"),
        (INN, "cook", "我昨晚带了灯笼。", "我没带灯笼。"),
        (INN, "cook", "我带了一把伞。", "伞我可没带。"),
        (INN, "guest", "我九点到的楼下。", "我八点四十就到楼上了。"),
        (INN, "guest", "我付了八百块房钱。", "房钱我付了500块。"),
        (INN, "guest", "我一九九八年买的那匹马。", "那匹马是我一九八九年买的。"),
        (INN, "guest", "我欠了赌场一亿。", "赌场那边我欠了两亿。"),
        (MANOR, "niece", "I left at 21:15.", "I left at ten."),
        (MANOR, "niece", "At 20:30 I was in the library", "At 20:30 I was in the pantry"),
        (MANOR, "niece", "I didn't see Tom last night.", "I saw Tom by the gate."),
        (MANOR, "niece", "I got upstairs at 8:10.", "I arrived downstairs at 8:30."),
        (MANOR, "niece", "I sold the piano in March.", "When I sold the piano in June, I wept."),
    ],
)
def test_a_changed_story_is_reported_with_the_earlier_words(script, seat, first, second):
    found = reports(script, f"{seat}: {first}", f"{seat}: {second}")
    [report] = [each for each in found if each.rule == RULE]
    assert (report.severity, report.index, report.source) == ("warning", 1, first)


@pytest.mark.parametrize(
    ("script", "first", "second"),
    [
        (INN, "cook: 我九点四十五走的。", "cook: 我 21:45 离开客栈。"),
        (INN, "cook: 我九点四十五走的。", "guest: 我七点二十走的。"),
        (INN, "cook: 我九点四十五走的。", "cook: 你说你十点走的。"),
        (INN, "cook: 21:00 我在厨房", "cook: 21:00 我在客栈"),
        (INN, "cook: 21:00 我在厨房", "cook: 21:00 我在天井"),
        (INN, "cook: 我八点到九点半在厨房。", "cook: 九点半我在天井。"),
        (INN, "cook: 我去过厨房。", "cook: 之后我没再去厨房。"),
        (INN, "guest: 我七点到的客栈。", "guest: 我十点四十到的客栈。"),
        (INN, "guest: 我八点四十到的楼下。", "guest: 我九点到楼上。"),
        (INN, "guest: 我付了一万五的房钱。", "guest: 房钱我付了15000块。"),
        (INN, "guest: 我一九九八年买的那匹马。", "guest: 那匹马是我1998年买的。"),
        (INN, "guest: 那匹马我骑过两三次。", "guest: 那匹马我骑过三次。"),
        (INN, "guest: 那匹马我养了几十年。", "guest: 那匹马我养了三十年。"),
        (INN, "guest: 那匹马我养了廿三年。", "guest: 那匹马我养了23年。"),
        (INN, "guest: 我付了三点五万的房钱。", "guest: 房钱我付了35000块。"),
        (MANOR, "niece: I sold the piano in March.", "niece: I bought a horse in June."),
        (MANOR, "niece: I'm not angry with you.", "niece: I'm angry at this whole rotten affair."),
    ],
)
def test_words_that_can_both_be_true_pass(script, first, second):
    assert last(script, RULE, first, second) == []


def test_going_back_to_the_first_version_is_not_reported_again():
    lines = ("niece: I left at 21:15.", "niece: I left at ten.", "niece: I left at 21:15.")
    assert last(MANOR, RULE, *lines) == []


def test_giving_up_a_cover_story_is_a_note():
    assert last(INN, RULE, "clerk: 我八点到十一点都在马厩。", "clerk: 22:15 我在账房") == ["note"]


def test_owning_up_to_a_secret_is_a_note_but_taking_it_back_is_a_warning():
    no, yes = "niece: I never forged the signature.", "niece: I forged the signature."
    assert last(MANOR, RULE, no, yes) == ["note"]
    assert last(MANOR, RULE, yes, no) == ["warning"]


def test_a_story_that_the_role_may_change_is_a_note():
    lines = ("butler: I broke the decanter in March.", "butler: I broke the decanter in June.")
    assert last(MANOR, RULE, *lines) == ["note"]
