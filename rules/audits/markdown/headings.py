"""What a heading announces: a part of the audit, a part of a chain, or a chain."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from rules.audits.markdown.inline import unescape
from rules.audits.vocabulary import folded

Part: TypeAlias = Literal[
    "summary", "findings", "matrix", "notes", "appendix", "text", "steps", "verdict"
]

_PARTS: Final[dict[Part, str]] = {
    "summary": "(审[查计])?(结果)?(汇总|摘要|概览|统计)表?|(audit)?summary",
    "findings": (
        "(严重|已?发现的?|审[查计]发现的?|待修复|遗留)?问题(清单|列表|汇总)?"
        "|审[查计]发现|findings|issues"
    ),
    "matrix": (
        ".{0,8}矩阵|.{1,2}层(链路)?(检查|审[查计]|追踪)表?|(详细|逐.{1,3})审[查计]|.{0,12}matrix"
    ),
    "notes": "交叉影响.{0,4}|cross-?impacts?(notes)?",
    "appendix": "附录|appendix",
    "text": "权威(描述|文本)|卡牌(描述|文本)|(能力|规则)?描述|(authoritative|card)text",
    "steps": ".{0,4}(步骤|交互链)(拆解|拆分)?|steps",
    "verdict": "(审[查计]|最终)?(结论|判定)|verdict",
}
_ORDINAL: Final = re.compile(r"^(\d{1,3}(\.\d{1,3}){0,3}|[一二三四五六七八九十]{1,3})[.、)]?")
_ASIDE: Final = re.compile(r"\([^()]*+\)|[^\w-]")

NUMBER: Final = (
    r"[0-9]{1,4}(?:[.-][0-9]{1,3}){0,3}[A-Za-z]?|[A-Z][0-9]{0,3}|[一二三四五六七八九十]{1,3}"
)
_ID: Final = r"[A-Za-z][A-Za-z0-9_]{0,99}+(?:[-.][A-Za-z0-9_]{1,99}+){0,9}+"
CARD_KEY: Final = rf"{_ID}(?: ?[/+,、&] ?{_ID}){{0,19}}"

_ANNOUNCED: Final = re.compile(
    rf"(?:交互链|(?i:chain))\s*+#?({NUMBER})(?![A-Za-z0-9])\s*+[:.、]?\s*+"
)
_NUMBERED: Final = re.compile(
    rf"(?:(?:能力|技能|卡牌|事件卡?|基地|链)\s*+({NUMBER})(?![A-Za-z0-9])\s*+[:.、]?"
    rf"|(?=\d)({NUMBER})(?:[.、):]|\s))\s*+"
)
_DASH: Final = r"\s*+(?:[—–]++|-++(?=\s)|:)\s*+"
_KEY_FIRST: Final = re.compile(rf"[`*]*+({CARD_KEY})[`*]*+(?:{_DASH}|\s*+(?=\(|$|[^\x00-\x7f]))")
_KEY_INSIDE: Final = re.compile(
    rf"\(`?(?=[a-z]|\w{{1,99}}_)({CARD_KEY})`?\)"
    rf"|(?<![A-Za-z0-9_])`?(?=[A-Za-z0-9]{{1,99}}+_)({CARD_KEY})`?"
)


@dataclass(frozen=True)
class ChainHeading:
    number: str
    card_key: str
    title: str
    # Whether it says 交互链 in so many words.
    announced: bool

    @property
    def names_a_chain(self) -> bool:
        return bool(self.number or self.card_key)


def part_of(heading: str) -> Part | None:
    words = _ASIDE.sub("", _ORDINAL.sub("", folded(heading)))
    return next((part for part, pattern in _PARTS.items() if re.fullmatch(pattern, words)), None)


def read_chain_heading(heading: str) -> ChainHeading:
    if heading.startswith("**") and heading.endswith("**") and heading.count("**") == 2:
        heading = heading[2:-2]
    narrow = "".join(map(_narrowed, heading))
    announced = _ANNOUNCED.match(narrow)
    opening = announced or _NUMBERED.match(narrow)
    number, start = (opening[opening.lastindex or 0], opening.end()) if opening else ("", 0)
    key, title = "", heading[start:]
    if keyless := re.match(r"—\s", narrow[start:]):
        title = title[keyless.end() :]
    elif (first := _KEY_FIRST.match(narrow, start)) and (
        announced or "_" in first[1] or (opening and not _KEY_INSIDE.search(narrow, start))
    ):
        key, title = first[1], heading[first.end() :]
        if re.fullmatch(r"\([^()]*\)", narrow[first.end() :]) and "—" not in first[0]:
            title = title[1:-1]
    elif inside := _KEY_INSIDE.search(narrow, start):
        key = inside[1] or inside[2]
        halves = heading[start : inside.start()], heading[inside.end() :]
        title = " ".join(half.strip() for half in halves).strip(" —–-") if inside[1] else title
    return ChainHeading(number, key, unescape(title), announced is not None)


def _narrowed(char: str) -> str:
    """Of the same length, so that a place in the narrow text is a place in the heading."""
    narrow = unicodedata.normalize("NFKC", char)
    return narrow if len(narrow) == 1 else char
