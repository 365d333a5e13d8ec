import json

import pytest
from django.core.management import CommandError, call_command

from rules.audits.checks.consistency import check_audit
from rules.audits.document import Mark
from rules.audits.summary import outcome
from tests.audits import GARDEN, GARDEN_COUNTS, GARDEN_FILE, garden_with, read
from tests.samples import SHARED, needs_samples


def rules_of(audit):
    return [finding.rule for finding in check_audit(audit)]


@pytest.mark.parametrize(
    ("verdict", "marks", "result"),
    [
        (None, [Mark.PASS, Mark.TEST_GAP, Mark.NOT_APPLICABLE], Mark.PASS),
        (None, [Mark.WARN, Mark.MISSING, Mark.PASS], Mark.MISSING),
        (Mark.PASS, [Mark.WARN], Mark.PASS),
        (Mark.WARN, [Mark.PASS], Mark.WARN),
        (None, [Mark.UNREVIEWED, Mark.NOT_APPLICABLE], Mark.UNREVIEWED),
        (None, [], Mark.UNREVIEWED),
    ],
)
def test_a_chain_takes_its_verdict_or_else_its_worst_mark(verdict, marks, result):
    assert outcome(verdict, marks) == result


def test_each_disagreement_is_a_warning_on_its_line():
    assert [(f.rule, f.severity, f.line) for f in check_audit(read(GARDEN))] == [
        ("summary-mismatch", "warning", 12),
        ("orphan-finding", "warning", 22),
        ("unlisted-deviation", "warning", 36),
    ]


@pytest.mark.parametrize(
    "subject",
    ["`Garden_Shears`（剪刀）", "garden_frost / garden_shears", "shears", "交互链 2", "修剪"],
)
def test_a_finding_may_name_its_chain_in_any_usual_way(subject):
    assert rules_of(garden_with("garden_gnat", subject)) == ["summary-mismatch"]


def test_a_finding_about_all_chains_is_no_orphan_and_lists_no_deviation():
    assert rules_of(garden_with("garden_gnat", "全部")) == [
        "summary-mismatch",
        "unlisted-deviation",
    ]


def test_a_longer_id_is_another_card():
    assert rules_of(garden_with("garden_gnat", "garden_shears_2")) == rules_of(read(GARDEN))


@pytest.mark.parametrize(("rate", "mismatches"), [("50.0％", 1), ("2/4（50%）", 1), ("49.9%", 2)])
def test_a_stated_rate_is_compared_to_its_own_precision(rate, mismatches):
    assert rules_of(garden_with("50%", rate)).count("summary-mismatch") == mismatches


def test_a_status_that_is_no_mark_and_a_lost_heading_are_pointed_out():
    assert "unknown-mark" in rules_of(garden_with("✅（部分）", "看过了"))
    assert "repeated-layer" in rules_of(garden_with("### 交互链 4", "交互链 4"))


def test_the_command_prints_computed_and_stated_figures(capsys):
    call_command("check_audit", GARDEN_FILE, "--json")
    result = json.loads(capsys.readouterr().out)
    assert (result["computed"], result["stated"]["warn"]) == (GARDEN_COUNTS, 2)
    assert set(result["findings"][0]) == {"rule", "severity", "line", "message"}


def test_the_command_exits_2_for_a_file_that_is_no_audit():
    with pytest.raises(CommandError) as refusal:
        call_command("check_audit", __file__)
    assert refusal.value.returncode == 2


@needs_samples
def test_the_tricksters_audit_miscounts_and_leaves_out_disenchant(capsys):
    call_command("check_audit", SHARED / "specs" / "tricksters-audit.md", "--json")
    result = json.loads(capsys.readouterr().out)
    mismatch, unlisted = result["findings"]
    assert (result["pass_rate"], mismatch["rule"]) == (58.3, "summary-mismatch")
    assert unlisted["rule"] == "unlisted-deviation"
    assert "trickster_disenchant" in unlisted["message"]
