import pytest

from tests.rules.werewolf.documents.writing import document, numbered, read

TABLE = "| 编号 | 情形 | 结果 |\n|---|---|---|\n"
ROW = "| {n} | 选{n}号 | 成功 |"

SIX_CASES = {
    "numbered": numbered("{n}. 选{n}号", 1, 6),
    "all numbered 1": numbered("1. 选{n}号", 1, 6),
    "typed in Chinese": numbered("{n}、选{n}号", 1, 6),
    "in brackets": numbered("（{n}）选{n}号", 1, 6),
    "bullets": numbered("- 选{n}号", 1, 6),
    "tasks": numbered("- [x] 选{n}号", 1, 6),
    "with details": numbered("{n}. 选{n}号\n   - 甲\n   - 乙", 1, 6),
    "with an empty item": numbered("{n}. 选{n}号", 1, 6) + "\n7.",
    "with notes": numbered("{n}. 选{n}号", 1, 6) + "\n\n**注意**：\n\n1. 先洗牌",
    "with some commented out": numbered("{n}. 选{n}号", 1, 6) + "\n\n<!--\n7. 旧的\n-->",
    "with code": numbered("{n}. 选{n}号", 1, 6) + "\n\n~~~\n### 测试 7\n1. 甲\n~~~",
    "table": TABLE + numbered(ROW, 1, 6) + "\n| | | |\n| 合计 | 6 | |",
    "tables": f"### 甲\n{TABLE}{numbered(ROW, 1, 2)}\n\n### 乙\n{TABLE}{numbered(ROW, 3, 6)}",
    "grouped lists": "### 甲\n1. 一\n2. 二\n### 乙\n" + numbered("{n}. 选{n}号", 3, 6),
    "groups that restart": numbered("### 第{n}组\n1. **甲{n}**：成\n2. **乙{n}**：败", 1, 3),
    "bold groups": "**甲**\n1. 一\n2. 二\n\n**乙**\n" + numbered("{n}. 选{n}号", 3, 6),
    "headings": numbered("### 8.{n} 选{n}号\n\n照常结算。\n", 1, 6),
    "headings with steps": numbered("### 8.{n} 选人\n**步骤**：\n1. 睁眼\n2. 闭眼\n", 1, 6),
    "headings with parts": numbered("### 选{n}号\n#### 场景\n甲\n#### 处理\n乙", 1, 6),
    "labelled headings": numbered("### TC-0{n} 选人\n1. 睁眼\n2. 闭眼", 1, 6),
    "labelled in groups": numbered(
        "### 第{n}组\n#### 用例 1：甲\n- 一\n#### 用例 2：乙\n- 二", 1, 3
    ),
    "labelled lines": numbered("**场景 {n}**：选人\n- 睁眼\n- 闭眼\n", 1, 6),
    "beside a summary": numbered("### 情况 {n}\n甲", 1, 6) + "\n### 小结\n- 一\n- 二",
}


@pytest.mark.parametrize("topic", ["edge_cases", "scenarios"])
@pytest.mark.parametrize("layout", SIX_CASES)
def test_cases_are_counted_however_they_are_laid_out(topic, layout):
    assert len(getattr(read(document(**{topic: SIX_CASES[layout]})), topic)) == 6


def test_an_edge_cases_own_table_and_steps_are_not_more_cases():
    body = f"### 8.1 平票\n{TABLE}{numbered(ROW, 1, 3)}\n\n### 8.2 空刀\n1. 睁眼\n2. 闭眼"
    assert len(read(document(edge_cases=body)).edge_cases) == 2


def test_scenarios_about_edge_cases_are_not_edge_cases():
    parsed = read(document(scenarios="### 边界情况（2 个）\n- 甲\n- 乙"))
    assert (len(parsed.edge_cases), len(parsed.scenarios)) == (5, 2)


def test_one_section_can_hold_both_kinds():
    text = document(edge_cases=None, scenarios="### 边界情况\n- 甲\n### 测试场景\n- 乙\n- 丙")
    parsed = read(text.replace("10. 测试场景", "10. 边界情况与测试场景"))
    assert (len(parsed.edge_cases), len(parsed.scenarios)) == (1, 2)
