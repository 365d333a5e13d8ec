import pytest

from rules.werewolf.initial_data import bundled_config
from tests.rules.werewolf.documents.writing import document, found, numbered, read


def test_a_tick_does_not_make_up_for_a_scenario():
    assert found(document(scenarios=numbered("{n}. 吹给{n}号听", 1, 29))) == [
        ("too-few-scenarios", "## 10. 测试场景"),
        ("false-tick", "- [x] 测试场景 ≥ 30"),
    ]


@pytest.mark.parametrize(("body", "line"), [(None, ""), ("---", "## 4. 数据结构")])
def test_a_section_that_is_absent_or_empty_is_missing(body, line):
    assert found(document(data=body)) == [
        ("missing-section", line),
        ("false-tick", "- [x] 10 个章节完整"),
        ("false-tick", "- [x] 数据结构清晰"),
    ]


def test_boxes_left_unticked_change_nothing():
    assert found(document(ticks="- [ ] 10 个章节完整\n- [ ] 测试场景 ≥ 99")) == []


@pytest.mark.parametrize(
    ("topic", "body", "rule"),
    [
        ("ticks", "- [X] 边界情况 ≥ 5（已提供 10 个）", "false-tick"),
        (
            "overview",
            "角色 ID: piper\n| 属性 | 值 |\n|---|---|\n| 阵营 | 好人阵营 |",
            "team-differs",
        ),
        ("timing", "**优先级 3** - 吹笛", "priority-differs"),
        ("timing", "在女巫（夜间优先级 10）之前行动，本角色夜间优先级 9。", "priority-differs"),
        ("timing", "目前，笛童处于夜间优先级 3。", "priority-differs"),
        (
            "timing",
            "| 角色 | 优先级 |\n|-|-|\n| Witch | 10 |\n| Seer / Piper | 3 |",
            "priority-differs",
        ),
        ("options", "| 选项 | 默认值 |\n|-|-|\n| piperCanRecharm | 是 |", "option-differs"),
        ("options", '```\n{"rules": {"piperCharmTargetsPerNight": 3}}', "option-differs"),
        ("options", "### piperCanRecharm\n**推荐默认值**: `true` / `false`", "option-differs"),
        ("options", "- piperCanDance：默认 true", "unknown-option"),
        ("abilities", "可以重复（默认 `piperCanRecharm = true`）。", "option-differs"),
        ("edge_cases", numbered("{n}. 第{n}夜", 1, 5) + "\n6. 第1夜", "repeated-case"),
        ("edge_cases", numbered("{n}. 第{n}夜", 1, 5) + "\n\n共 7 条。", "wrong-count"),
    ],
)
def test_what_is_untrue_is_flagged_on_its_line(topic, body, rule):
    text = document(**{topic: body + "\n```" * body.startswith("```")})
    assert found(text) == [(rule, body.split("\n")[-1])]


def test_other_roles_priorities_and_the_order_of_wins_are_not_the_roles_own():
    timing = "女巫优先级 10，盗贼（优先级 2）更早。\n\n### 胜利判定\n\n优先级 1"
    assert read(document(timing=timing)).priorities == ()


def test_a_document_is_compared_with_the_config_as_edited():
    config = bundled_config("piper")
    config.night_priority, config.option_defaults = 2, {"piperCanRecharm": True}
    assert [rule for rule, _ in found(document(), [config])] == [
        "priority-differs",
        "option-differs",
    ]


def test_code_that_is_never_closed_is_named_as_the_cause():
    assert ("unclosed-code", "```json") in found(document(options="```json\n{}"))


def test_a_role_with_no_behaviour_is_noted_and_not_compared():
    assert [rule for rule, _ in found(document("fifer"))] == ["not-playable"]
