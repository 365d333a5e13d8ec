import re
from dataclasses import replace

import pytest

from rules.audits import limits
from rules.audits.document import Cell, Mark, Note, Status
from rules.audits.markdown.reading import is_audit
from rules.audits.markdown.writing import write_audit
from rules.audits.summary import stated_numbers, summarise
from rules.common.errors import Unreadable
from tests.audits import GARDEN, GARDEN_COUNTS, each_sample_audit, garden_with, read
from tests.samples import SHARED, needs_samples

TABLE = "| 层级 | 状态 | 说明 |\n|-|-|-|\n| 执行层 | {} | 依据 |\n"


@pytest.fixture(autouse=True)
def in_english(settings):
    settings.LANGUAGE_CODE = "en"


@each_sample_audit
def test_a_sample_gives_its_labelled_counts(sample, counts):
    assert summarise(read(sample.read_text("utf-8")).chains).counts == counts


def test_each_part_of_the_form_has_its_field():
    audit = read(GARDEN)
    assert (audit.title, audit.date, audit.source) == (
        "审查 1：园丁（Gardeners）派系",
        "2026-03-01",
        "卡面",
    )
    assert summarise(audit.chains).counts == GARDEN_COUNTS
    assert stated_numbers(audit.stated) == GARDEN_COUNTS | {"warn": 2, "pass_rate": 50}
    shears = audit.chains[1]
    assert (shears.card_key, shears.title, shears.text) == (
        "garden_shears",
        "修剪",
        "你可以剪掉一株植物。",
    )
    assert audit.chains[3].cells == (Cell("定义层", Mark.PASS, "与第一条共用", "（部分）"),)
    assert [(f.priority, f.dimension, f.status) for f in audit.findings] == [
        ("P0", "D1", Status.OPEN),
        ("P2", "D7", Status.TO_CONFIRM),
    ]
    assert audit.notes == (Note("霜冻与播种", "霜冻的回合里播下的种子，下回合才发芽。"),)


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\ufe0f", ""),
        lambda text: text.replace("| ✅ |", "| ✅\ufe0f |").replace("| ❌ |", "| **❌** |"),
        lambda text: text.replace("|", "｜"),
        lambda text: text.replace("1：g", "１: g").replace("**：", ":** ").replace("N/A", "Ｎ／Ａ"),
        lambda text: text.replace("P0", "p０").replace("D1", "d1").replace("N/A", "n/a"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("\n\n", "\n"),
        lambda text: text.replace("\n", "  \n"),
        lambda text: text.replace("### ", "###"),
        lambda text: text.replace("## ", "##\u3000"),
        lambda text: text.replace("| 执行层", "| | | |\n| **执行层**"),
        lambda text: text.replace(" — ", "——").replace("garden_shears", "`garden_shears`"),
        lambda text: text.replace("\n#", "\n##"),
        lambda text: re.sub(r"^\| ?| ?\|$", "", text.replace("N/A | |", "N/A | | |"), flags=re.M),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(retype):
    audit, clean = read(retype(GARDEN)), read(GARDEN)
    assert stated_numbers(audit.stated) == stated_numbers(clean.stated)
    assert replace(audit, stated=clean.stated) == clean


@pytest.mark.parametrize("top", ["第二稿", "# 第二稿", "---\nauthor: 某人\n---"])
def test_a_title_on_top_is_kept_and_changes_nothing_else(top):
    audit, clean = read(f"{top}\n\n{GARDEN}"), read(GARDEN)
    assert (audit.title, audit.date, audit.chains) == (clean.title, clean.date, clean.chains)
    assert audit.preface == top.strip("-\n")


@pytest.mark.parametrize(
    ("status", "mark", "remark"),
    [
        ("✅ 已修复（原 ❌）", Mark.PASS, "已修复（原 ❌）"),
        ("✅/⚠️", Mark.WARN, "（✅/⚠️）"),
        ("❌→✅", Mark.PASS, "（❌→✅）"),
        ("❌ 缺失 → ✅ 已补", Mark.PASS, "（❌ 缺失 → ✅ 已补）"),
        ("部分 ⚠", Mark.WARN, "部分"),
        ("通过", Mark.PASS, ""),
        ("—", Mark.NOT_APPLICABLE, ""),
        ("不通过", Mark.UNREVIEWED, "不通过"),
        ("", Mark.UNREVIEWED, ""),
    ],
)
def test_a_status_gives_its_mark_and_keeps_its_words(status, mark, remark):
    cell = garden_with("✅（部分）", status).chains[3].cells[0]
    assert (cell.mark, cell.remark) == (mark, remark)


def test_evidence_keeps_its_own_pipes_and_marks():
    cell = garden_with("三个用例", "`a || b` ❌ | 或 a \\| b").chains[1].cells[2]
    assert (cell.mark, cell.evidence) == (Mark.PASS, "`a || b` ❌ | 或 a | b")


def test_words_after_a_rows_closing_pipe_do_not_shift_its_columns():
    row = next(line for line in GARDEN.splitlines() if "霜冻没有任何效果" in line)
    clean, typed = read(GARDEN).findings[0], garden_with(row, f"{row} 见下文").findings[0]
    assert typed == replace(clean, problem=f"{clean.problem} | 见下文")


def test_a_findings_pipes_do_not_shift_its_columns():
    finding = garden_with("霜冻没有任何效果", "`a || b` 和 x | y").findings[0]
    assert (finding.problem, finding.dimension) == ("`a || b` 和 x | y", "D1")


@pytest.mark.parametrize(
    ("body", "chains"),
    [
        (
            "## 1. 浇水（water）- 园丁\n### 权威描述\n抽牌。\n### 八层链路矩阵\n{warn}",
            [("water", "抽牌。")],
        ),
        ("## 浇水 (water)\n**权威描述**：\n> 抽牌。\n\n{warn}", [("water", "抽牌。")]),
        ('### 1. a_b（浇水）\n- i18n: "抽牌。"\n- i18n层: ⚠️ 少一句', [("a_b", "抽牌。")]),
        ("#### 1. a_b\n- i18n: “抽牌。”\n- **结论: ⚠️ 语义偏差** — 多抽", [("a_b", "抽牌。")]),
        ("### 交互链 1：a_b\n{ok}**结论**：⚠️\n---\n", [("a_b", "")]),
        ("### 交互链 1：a_b\n{ok}\n#### 结论\n⚠️ 多抽", [("a_b", "")]),
        (
            "## 1. 浇水（water）\n### 权威描述\n抽。\n### 链A\n{warn}### 链B\n{warn}",
            [("water", "抽。")] * 2,
        ),
        (
            "## 1. 浇水（water）\n| 层级 | 链A | 链B |\n|-|-|-|\n| 执行层 | ✅ | ⚠️ |",
            [("water", "")],
        ),
        ("## 八层链路矩阵\n{warn}", [("", "")]),
    ],
)
def test_chains_are_found_in_every_layout(body, chains):
    audit = read("# 审计\n\n" + body.format(warn=TABLE.format("⚠️"), ok=TABLE.format("✅")))
    assert [(chain.card_key, chain.text) for chain in audit.chains] == chains
    assert summarise(audit.chains).warn == len(chains)
    assert read(write_audit(audit)) == audit


def test_a_chain_with_no_marks_counts_only_in_the_total():
    audit = garden_with("## 交叉影响", "### 5. garden_rake（耙地）\n\n同上。\n\n## 交叉影响")
    assert summarise(audit.chains).counts == GARDEN_COUNTS | {"total": 5}
    assert audit.chains[4].notes == "同上。"


def test_a_numbered_section_with_a_conclusion_is_no_chain():
    audit = read(f"{GARDEN}\n## 5. 数据一致性\n\n**结论**：⚠️ 有两处直接读取")
    assert len(audit.chains) == 4 and "有两处直接读取" in audit.appendix


def test_a_note_that_speaks_of_a_chain_is_no_chain():
    audit = garden_with("### 霜冻与播种", "### 交互链 1 与 garden_frost")
    assert (len(audit.chains), audit.notes[0].title) == (4, "交互链 1 与 garden_frost")


def test_the_findings_columns_may_vary():
    table = "| # | 状态 | 问题描述 | 卡牌 | 严重度 | 建议 |\n|-|-|-|-|-|-|\n"
    row = "| 1 | ✅ 已修复 — 补上了 | 多抽 | a_b | P1 | 加用例 |"
    finding = read(f"{GARDEN}\n## 发现的问题\n\n{table}{row}").findings[-1]
    assert (finding.priority, finding.subject, finding.problem) == ("P1", "a_b", "多抽")
    assert (finding.status, finding.remark) == (Status.FIXED, "补上了\n建议：加用例")


def test_a_row_saying_there_are_no_findings_is_kept_as_words():
    audit = garden_with(
        "| P2 | garden_gnat | 蚊群的数量待确认 | D7 |", "| — | — | 无其他问题 | — |"
    )
    assert (len(audit.findings), audit.findings_note) == (1, "无其他问题")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# 菜谱\n\n## 1. 炒蛋（egg）\n\n先打蛋。",
        "meta:\n  title: 审查\n",
        "# 审查\n\n没有内容。",
    ],
)
def test_a_file_that_is_no_audit_is_told_so(text):
    assert not is_audit(text)
    with pytest.raises(Unreadable, match="not a card audit"):
        read(text)


@needs_samples
def test_no_role_document_script_or_rules_sheet_passes_for_an_audit():
    folders = ("rules", "samples/roles", "samples/scripts")
    files = [path for name in folders for path in (SHARED / name).iterdir() if path.is_file()]
    assert files
    assert [path.name for path in files if is_audit(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("### 交互链 2", "```\n### 交互链 2", "Line 36: This code block is never closed"),
        ("| 执行层 | ❌", "\x1b[31m| 执行层 | ❌", "Line 53: This line holds a terminal's colour"),
        ("| 执行层 | ❌", f"| {'层' * 201} | ❌", "Line 53: The name of a layer"),
        ("## 交叉", "### 交互链 9：a\n" * limits.MAX_CHAINS + "## 交叉", "500 chains at most"),
        ("## 交叉", "\n" * limits.MAX_LINES + "## 交叉", "20000 lines at most"),
        ("## 交叉", "|a" * 250 + "\n" + "|-" * 250 + "\n|" * 250 + "\n## 交叉", "50000 cells"),
    ],
    ids=["fence", "colours", "name", "chains", "lines", "padding"],
)
def test_what_cannot_be_read_rightly_is_refused_with_its_cause(old, new, cause):
    assert is_audit(GARDEN.replace(old, new))
    with pytest.raises(Unreadable, match=cause):
        garden_with(old, new)
