import pytest

from rules.engines.core.wording import Refused
from scripts_app import checking
from scripts_app.drafts import store
from tests.scripts_app.lint.cases import TEAHOUSE, edited

pytestmark = pytest.mark.django_db


def draft(edits, script=None):
    return store(edited(TEAHOUSE, edits), script)


def reviews(script):
    return {each.key: (each.answer, each.stale) for each in checking.report(script).reviews}


def test_a_waived_error_stops_blocking_until_it_is_unwaived():
    script = draft({"meta.players": 4, "roles.0.now": ""})
    [error] = checking.report(script).blocking
    checking.waive(script, error.rule, error.anchor, " 含主持人 ", None)
    report = checking.report(script)
    assert (report.blocking, report.findings[0].waiver.reason) == ([], "含主持人")
    checking.unwaive(script, error.rule, error.anchor)
    assert checking.report(script).blocking == [error]


def test_a_waiver_does_not_cover_a_new_fault_in_the_same_place():
    script = draft({"meta.players": 4})
    [error] = checking.report(script).blocking
    checking.waive(script, error.rule, error.anchor, "含主持人", None)
    assert len(checking.report(draft({"meta.players": 9}, script)).blocking) == 1


@pytest.mark.parametrize(
    ("edits", "reason", "code"),
    [
        ({"roles.2.id": "p0"}, "故意的", "not-waivable"),
        ({"meta.players": 4}, " \n", "reason-missing"),
        ({"meta.players": 4}, "长" * 2001, "too-long"),
    ],
    ids=["unplayable", "no reason", "too long"],
)
def test_a_refused_waiver_changes_nothing(edits, reason, code):
    script = draft(edits)
    [error] = checking.report(script).blocking
    with pytest.raises(Refused) as refusal:
        checking.waive(script, error.rule, error.anchor, reason, None)
    assert (refusal.value.code, script.waivers.count()) == (code, 0)


def test_what_is_not_there_cannot_be_waived_or_answered():
    script = draft({})
    with pytest.raises(Refused):
        checking.waive(script, "now-missing", "roles.p0.now", "不要紧", None)
    with pytest.raises(Refused):
        checking.unwaive(script, "now-missing", "roles.p0.now")
    with pytest.raises(Refused):
        checking.answer_review(script, "motive:p9", "有", None)
    with pytest.raises(Refused):
        checking.answer_review(script, "motive:p0", " ", None)


@pytest.mark.parametrize(
    ("edits", "stale"),
    [
        ({"clues.0.text": "绳头很干净。"}, {"hard-evidence:p1"}),
        ({"roles.0.goals": ["报仇"]}, {"motive:p0"}),
        ({"roles.2.private": "你去过账房。"}, {"second-truth:1"}),
        ({"meta.red_herrings.1": "多了一只茶杯"}, {"red-herring:2"}),
        ({"meta.title": "夜茶", "clues.0.text": "绳头沾着\n红色印泥。"}, set()),
    ],
)
def test_an_answer_goes_stale_only_when_the_text_it_rests_on_changes(edits, stale):
    script = draft({})
    for key in reviews(script):
        checking.answer_review(script, key, f"answer to {key}", None)
    now = reviews(draft(edits, script))
    assert len(now) == 8
    assert now == {key: (f"answer to {key}", key in stale) for key in now}
    for key in stale:
        checking.answer_review(script, key, "still so", None)
        assert reviews(script)[key] == ("still so", False)


def test_an_answer_follows_its_item_when_the_list_is_reordered():
    script = draft({})
    checking.answer_review(script, "red-herring:1", "烟灰是更夫的", None)
    draft({"meta.red_herrings": ["少了一只茶杯", "窗台上的烟灰"]}, script)
    assert reviews(script)["red-herring:1"] == ("", False)
    checking.answer_review(script, "red-herring:1", "茶杯在赌摊", None)
    assert reviews(script)["red-herring:1"] == ("茶杯在赌摊", False)
    assert reviews(script)["red-herring:2"] == ("烟灰是更夫的", False)
