"""Audits that their author has corrected in place, or laid out another way."""

import pytest

from rules.audits.checks.consistency import check_audit
from rules.audits.markdown.writing import write_audit
from rules.audits.summary import outcome_of, stated_numbers
from tests.audits import read

CHAIN = "## 审查矩阵\n\n### 1. a_one（甲）\n\n- i18n: 抽一张牌\n- 定义层: ✅ 有\n\n"
SECOND = CHAIN + "### 2. a_two（乙）\n\n- i18n: 弃一张牌\n\n"
TABLE = "| 层 | 状态 | 证据 |\n|-|-|-|\n| 执行层 | {} | 依据 |\n"


def audit_of(text):
    audit = read("# 审查\n\n" + text)
    assert read(write_audit(audit)).chains == audit.chains
    assert read(write_audit(audit)).stated == audit.stated
    return audit


@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        (TABLE.format("~~❌~~ ✅ 已修复"), "pass"),
        (TABLE.format("已修复 ~~❌~~ ✅"), "pass"),
        (TABLE.format("~~✅~~ ⚠️"), "warn"),
        (TABLE.format("~~❌~~"), "unreviewed"),
        ("**结论: ~~⚠️ 语义偏差~~ → ✅ 通过**\n", "pass"),
        ("**审查结果**：❌ 缺失实现\n", "missing"),
        ("- 定义层 ✅ 有\n- 执行层 ❌ 未实现\n", "missing"),
    ],
)
def test_the_mark_that_stands_decides(body, outcome):
    assert outcome_of(audit_of(SECOND + body).chains[1]) == outcome


def test_marks_that_count_for_nothing_are_pointed_out():
    findings = check_audit(audit_of(SECOND + "- **⚠️ 范围不对**\n"))
    assert [(finding.rule, finding.line) for finding in findings] == [("no-outcome", 10)]


def test_a_closing_check_is_no_chain():
    chain = "## {}. 甲（a_{}）\n\n" + TABLE.format("✅") + "\n"
    text = chain.format(1, "b") + chain.format(2, "c") + "## 3. 查询一致性（grep）\n\n无绕过。\n"
    assert len(audit_of(text).chains) == 2


@pytest.mark.parametrize(
    "summary",
    [
        "| 交互链数 | ✅ 通过 | ❌ 缺失实现 |\n|-|-|-|\n| 5 | 2 | 0 |",
        "| 派系 | 交互链数 | ✅ 通过 | ❌ 缺失实现 |\n|-|-|-|-|\n| 甲 | 1 | 1 | 0 |\n"
        "| **合计** | **5** | **2** | **0** |",
        "| 指标 | 数值 |\n|-|-|\n| 总交互链数 | 5 |\n| ✅ 通过 | ~~3~~ 2 |\n"
        "| ❌ 缺失实现 | 1 → 0 |",
    ],
)
def test_stated_figures_are_read_across_or_down_and_as_corrected(summary):
    audit = audit_of(f"## 审查汇总\n\n{summary}\n\n{CHAIN}")
    assert stated_numbers(audit.stated) == {"total": 5, "pass": 2, "missing": 0}
