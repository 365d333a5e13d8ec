import csv
import io
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.audits.checks.consistency import check_audit
from rules.audits.csv_export import write_csv
from rules.audits.document import AuditDocument, Cell, Chain, Finding, Mark, Note, Status
from rules.audits.markdown.writing import write_audit
from rules.audits.vocabulary import code_name
from tests.audits import GARDEN, each_sample_audit, read

TRAPS = [
    *"|\\`*#>「」（）—-:： \n\u3000｜✅❌→a_无1",
    *("⚠️", "N/A", "<br>", "&#10;", "```", "\n\n", "**", "已修复", "待确认", "通过", "备注", "\x1b"),
    *("### 交互链 7：x_y\n", "## 审查汇总\n", "**结论: ❌**", "- 执行层: ❌ x", "**权威描述**：x"),
    *(
        "| 层 | 状态 |\n|-|-|\n| 执行层 | ❌ |\n",
        "审查矩阵",
        "审查日期：x",
        "\n---\n",
        "```kept-text\n",
    ),
]
texts = st.lists(st.sampled_from(TRAPS), max_size=5).map("".join)
cells = st.builds(Cell, st.sampled_from(["UI 层", "消耗"]), st.sampled_from(Mark), texts, texts)
chains = st.builds(
    Chain,
    st.sampled_from(["1", "2.1", "3a"]),
    st.sampled_from(["", "slow", "a_b / c_d"]),
    texts,
    texts,
    st.lists(cells, max_size=2).map(tuple),
    st.sampled_from([None, Mark.PASS, Mark.WARN]),
    texts,
    texts,
    texts,
)
codes = texts.map(code_name)
findings = st.builds(
    Finding, codes, texts, texts.filter(bool), codes, st.sampled_from(Status), texts
)
audits = st.builds(
    AuditDocument,
    **dict.fromkeys(["title", "date", "source", "preface", "appendix"], texts),
    **dict.fromkeys(["summary_note", "findings_note"], texts),
    chains=st.lists(chains, max_size=3).map(tuple),
    findings=st.lists(findings, max_size=2).map(tuple),
    notes=st.lists(st.builds(Note, texts, texts), max_size=2).map(tuple),
)


@each_sample_audit
def test_a_sample_comes_back_the_same_with_all_its_text(sample, counts):
    original = sample.read_text("utf-8")
    written = write_audit(read(original))
    assert read(written) == read(original)
    assert "kept-text" not in written
    lost = {run for run in re.findall(r"\w+", original) if run not in written}
    labels = {"反模式", "卡牌", "值", "层级", "说明", "八层链路矩阵", "UI层", "i18n层", "i18n"}
    assert lost <= labels


@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(audits)
@pytest.mark.slow
def test_whatever_an_editor_types_reads_back(audit):
    assert read(write_audit(audit)) == audit


@pytest.mark.slow
@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(audits)
def test_whatever_an_editor_types_reads_back_in_a_long_sweep(audit):
    assert read(write_audit(audit)) == audit


def test_an_export_has_the_computed_summary_and_then_the_stated_one():
    written = write_audit(read(GARDEN))
    assert re.findall(r"\| ⚠️ 语义偏差 \| (\d) \|", written) == ["1", "2"]
    assert "### 交互链 2：garden_shears — 修剪\n\n**权威描述**：「你可以剪掉一株植物。」" in written


def test_an_export_edited_by_hand_is_checked_against_its_own_summary():
    written = write_audit(replace(read(GARDEN), stated=()))

    def mismatches(text):
        return sum(each.rule == "summary-mismatch" for each in check_audit(read(text)))

    assert (mismatches(written), mismatches(written.replace("| 📝 |", "| ✅ |"))) == (0, 1)


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "＝1+1"])
def test_a_spreadsheet_gets_text_and_no_formula(formula):
    cell = Cell("执行层", Mark.WARN, formula, '甲,"乙"\n丙')
    written = write_csv(AuditDocument("审查", chains=(Chain("1", title=formula, cells=(cell,)),)))
    assert written.startswith('\ufeff"kind"')
    chain, row = csv.DictReader(io.StringIO(written[1:]))
    assert (chain["title"], row["evidence"]) == (f"'{formula}", f"'{formula}")
    assert (row["status"], row["remark"]) == ("warn", cell.remark)
