"""The layers and dimensions that the method starts with, and how names are compared."""

import re
from typing import Final

from rules.text.normalising import narrowed

# The name in files, and in English.
LAYERS: Final = {
    "定义层": "Definition",
    "注册层": "Registration",
    "执行层": "Execution",
    "状态层": "State",
    "验证层": "Validation",
    "UI 层": "UI",
    "i18n 层": "i18n",
    "测试层": "Tests",
}
DIMENSIONS: Final = {
    "D1": ("语义保真", "Faithful to the text"),
    "D2": ("边界完整", "Qualifiers enforced"),
    "D3": ("数据流闭环", "Unbroken data flow"),
    "D4": ("查询一致性", "Consistent queries"),
    "D5": ("交互完整", "Choices offered"),
    "D6": ("副作用传播", "Side effects"),
    "D7": ("资源守恒", "Costs and limits"),
    "D8": ("时序正确", "Timing"),
    "D9": ("幂等与重入", "Repeats and undo"),
    "D10": ("元数据一致", "Metadata"),
}
PRIORITIES: Final = ("P0", "P1", "P2", "P3")
MAX_NAME: Final = 200

_DECORATION: Final = re.compile(r"[\s*`\ufe0e\ufe0f\u200b-\u200d\ufeff]+")
_NUMBERING: Final = re.compile(r"^\d{1,2}[.、)]?")


def folded(text: str) -> str:
    """Without the width, case, spaces and emphasis that people vary."""
    return _DECORATION.sub("", narrowed(text)).casefold()


_LAYERS_BY_SPELLING: Final = {
    folded(spelling): name
    for name, english in LAYERS.items()
    for spelling in (name, name.removesuffix("层"), english, f"{english} layer")
}


def standard_layer(text: str) -> str | None:
    return _LAYERS_BY_SPELLING.get(_NUMBERING.sub("", folded(text)))


def layer_name(text: str) -> str:
    return standard_layer(text) or text.strip()


def code_name(text: str) -> str:
    """A priority or dimension: ｐ１ is P1, a dash is none, and anything else stays as it is."""
    code = folded(text)
    if re.fullmatch(r"[pd]\d+", code):
        return code.upper()
    return text.strip() if code.strip("-—–") else ""
