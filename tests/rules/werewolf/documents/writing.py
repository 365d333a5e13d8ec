"""A complete role document, whose parts a test swaps."""

from rules.werewolf.documents.checks import findings_of
from rules.werewolf.documents.reading import read_role_document


def numbered(form, first, last):
    return "\n".join(form.format(n=n) for n in range(first, last + 1))


def document(role_id="piper", **changes):
    """A section changed to None is left out."""
    sections = {
        "overview": ("角色概述", f"- **角色 ID**：`{role_id}`\n- **阵营**：第三方\n- 优先级：P1"),
        "abilities": ("角色能力", "每晚吹一曲。"),
        "timing": ("行动时机", "夜间优先级：11"),
        "data": ("数据结构", "```js\n## 9. 测试场景\n1. 不算\n```"),
        "validation": ("验证规则", "不能选死人。"),
        "resolution": ("解析逻辑", "天亮前结算。"),
        "interactions": ("与其他角色的交互", "守卫挡不住。"),
        "edge_cases": ("边界情况", numbered("{n}. 第{n}夜落空", 1, 5)),
        "options": ("配置选项", "| 选项 | 默认值 |\n|---|---|\n| `piperCanRecharm` | `false` |"),
        "scenarios": ("测试场景", numbered("{n}. 吹给{n}号听", 1, 30)),
        "ticks": ("完成检查", "- [x] 10 个章节完整\n- [x] 测试场景 ≥ 30\n- [x] 数据结构清晰"),
    }
    parts = [
        f"## {number}. {heading}\n\n{body}\n\n"
        for number, (topic, (heading, usual)) in enumerate(sections.items(), 1)
        if (body := changes.get(topic, usual)) is not None
    ]
    return "# 笛童 (Fifer)\n\n" + "".join(parts)


def read(text):
    return read_role_document(text.encode())


def found(text, playable=()):
    """Each finding's rule, with the text of its line."""
    lines = ["", *text.split("\n")]
    return [(f.rule, lines[f.line or 0]) for f in findings_of(read(text), playable)]
