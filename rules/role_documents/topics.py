"""The ten things that a role document covers, and how a heading names them."""

import re
from typing import Final

from django.utils.translation import pgettext_lazy

TOPICS: Final = {
    "overview": pgettext_lazy("section of a role document", "Overview"),
    "abilities": pgettext_lazy("section of a role document", "Abilities"),
    "timing": pgettext_lazy("section of a role document", "Timing and priority"),
    "data": pgettext_lazy("section of a role document", "Data"),
    "validation": pgettext_lazy("section of a role document", "Validation"),
    "resolution": pgettext_lazy("section of a role document", "Resolution"),
    "interactions": pgettext_lazy("section of a role document", "Interactions"),
    "edge_cases": pgettext_lazy("section of a role document", "Edge cases"),
    "options": pgettext_lazy("section of a role document", "Options"),
    "scenarios": pgettext_lazy("section of a role document", "Test scenarios"),
}

# The first that matches wins: 验证规则 and 可选规则 are both 规则, and 边界测试 are tests.
_WORDS: Final = {
    "scenarios": r"[测測][试試]|用例|\btest|^(验收)?[场場]景(清单|列表)?$|^scenarios?$",
    "edge_cases": r"[边邊][界缘緣]|易错|(特殊|极端|异常)(情|场景)|\b(edge|corner|special).?case",
    "interactions": r"交互|互[动動]|联动|相互作用|角色关系|\binteract",
    "options": r"配置|[选選][项項]|可选|规则(设定|变体)|设置|\b(option|config|setting|variant)",
    "validation": r"[验驗][证證]|校验|合法性|\bvalidat",
    "data": r"[数數][据據]|资料结构|資料|状态(字段|结构|定义|设计)|\bdata\b|\bstate\b",
    "timing": r"[时時][机機序]|[优優]先[级級]|(行动|夜[间晚])顺序|\b(timing|priorit|night order)",
    "resolution": r"解析|[结結]算|(处理|执行|实现)(逻辑|流程)|\bresol",
    "abilities": r"能力|技能|(核心|基本|角色)(规则|机制)|\b(abilit|power|skill|core rule)",
    "overview": r"概[述览要况]|[简簡]介|介绍|(基[本础]|角色)(信息|资料)|\b(overview|basic|intro)",
}
_PATTERNS: Final = {topic: re.compile(words, re.I) for topic, words in _WORDS.items()}
# "UI 呈现与交互方式" is not about other roles, nor "实现检查清单" about the role at all.
_OTHER: Final = re.compile(
    r"(?<![a-z])(ui|ux)(?![a-z])|界面|参考|目录|\b(interface|references|contents)\b", re.I
)
_NUMBER: Final = re.compile(r"^(第.{1,3}[章节]|[\d.]+|[一二三四五六七八九十]+[、.])[\s、.:)]*")
_AND: Final = re.compile(r"[与和及&/、]|\band\b", re.I)


def topics_of(heading: str) -> tuple[str, ...]:
    """Two for a heading such as "Validation and resolution". Brackets count only as a last try."""
    name, _bracket, gloss = _NUMBER.sub("", heading[:200]).partition("(")
    for words in (name, gloss):
        if _OTHER.search(_AND.split(words)[0]):
            return ()
        found = [topic for part in _AND.split(words) if (topic := _topic(part.strip()))]
        if found:
            return tuple(dict.fromkeys(found))
    return ()


def _topic(words: str) -> str | None:
    return next((topic for topic, pattern in _PATTERNS.items() if pattern.search(words)), None)
