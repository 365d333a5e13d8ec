"""Marks as files write them."""

import re
from typing import Final

from rules.audits.document import Mark

SYMBOLS: Final = {
    Mark.PASS: "✅",
    Mark.WARN: "⚠\ufe0f",
    Mark.MISSING: "❌",
    Mark.TEST_GAP: "📝",
    Mark.NOT_APPLICABLE: "N/A",
    Mark.UNREVIEWED: "⬜",
}
WORDS: Final = {
    Mark.PASS: "通过",
    Mark.WARN: "语义偏差",
    Mark.MISSING: "缺失实现",
    Mark.TEST_GAP: "测试缺失",
    Mark.NOT_APPLICABLE: "不适用",
    Mark.UNREVIEWED: "未审查",
}
WORST_FIRST: Final = (
    Mark.MISSING,
    Mark.WARN,
    Mark.TEST_GAP,
    Mark.PASS,
    Mark.UNREVIEWED,
    Mark.NOT_APPLICABLE,
)

_SPELLINGS: Final = {
    Mark.PASS: "[✅✔✓☑√]|:white_check_mark:|:heavy_check_mark:",
    Mark.WARN: "⚠|:warning:",
    Mark.MISSING: "[❌✗✘✖❎]|:x:",
    Mark.TEST_GAP: "📝|:memo:",
    Mark.NOT_APPLICABLE: "(?<![a-z])[nｎ] ?[/／] ?[aａ](?![a-z])|➖",
    Mark.UNREVIEWED: "⬜",
}
_IN_WORDS: Final = {
    Mark.PASS: "(?:全部)?通过|已修复|pass(?:ed)?|ok",
    Mark.WARN: "(?:语义)?偏差|warn(?:ing)?|deviates",
    Mark.MISSING: "缺失(?:实现)?|未实现|missing",
    Mark.TEST_GAP: "测试缺失|untested",
    Mark.NOT_APPLICABLE: "不适用|na|[-—–－/]+$",
    Mark.UNREVIEWED: "未审查|unreviewed",
}


def _any_of(patterns: dict[Mark, str]) -> str:
    return "(?:" + "|".join(f"(?P<{mark}>{each})" for mark, each in patterns.items()) + ")"


_SYMBOL: Final = re.compile(_any_of(_SPELLINGS) + "[\ufe0e\ufe0f]*", re.I)
# A word is a mark only when it stands alone: 通过 also opens sentences, as "by means of".
_WORD: Final = re.compile(_any_of(_IN_WORDS) + r"(?=\s*+(?:$|[（(，,。—]))", re.I)
_ARROW: Final = re.compile(r"(?:→|[-=]>|⇒|➡\ufe0f?)\s*+")
_JOINER: Final = re.compile(rf"\s*+(?:(?P<arrow>{_ARROW.pattern})|[/／+＋]\s*+)?")
_STRUCK: Final = re.compile(rf"((?:~~[^~]++~~\s*+)++)(?:{_ARROW.pattern})?(?!~~)")
_EMPHASISED: Final = re.compile(r"(\*\*|__|`|\*)(.+?)\1", re.S)
_ASIDE: Final = re.compile(r"[（(][^（()）]*+[)）]")


def leading_mark(text: str) -> tuple[Mark, str] | None:
    """The mark that opens `text`, and what follows.

    ✅/⚠️ is its worst, and ❌→✅ and ~~❌~~ ✅ their last.
    """
    text = text.strip()
    if (struck := _STRUCK.match(text)) and (later := leading_mark(text[struck.end() :])):
        return later[0], f"（{struck[1]}）{later[1]}"
    if emphasised := _EMPHASISED.match(text):
        text = emphasised[2].lstrip() + text[emphasised.end() :]
    first = _SYMBOL.match(text) or _WORD.match(text)
    if first is None:
        return None
    mark, end = _mark_of(first), first.end()
    while (joiner := _JOINER.match(text, end)) and (more := _SYMBOL.match(text, joiner.end())):
        spaced_only = joiner[0].isspace()
        if spaced_only and _mark_of(more) == mark:
            break
        mark = _mark_of(more) if joiner["arrow"] else worst(mark, _mark_of(more))
        end = more.end()
    as_written = f"（{text[:end]}）" if end > first.end() else ""
    return mark, as_written + text[end:].strip()


def read_status(text: str) -> tuple[Mark, str]:
    """A status cell's mark and remark. One with no mark is unreviewed, and all of it the remark."""
    text = text.strip()
    plain = _ASIDE.sub("", text)
    for arrow in reversed(list(_ARROW.finditer(plain))):
        if later := _SYMBOL.match(plain, arrow.end()):
            return _mark_of(later), f"（{text}）"
    if leading := leading_mark(text):
        return leading
    standing = re.sub(r"~~[^~]++~~", "", text)
    if standing != text:
        marks = [_mark_of(each) for each in _SYMBOL.finditer(standing)]
        return (worst(*marks), f"（{text}）") if marks else (Mark.UNREVIEWED, text)
    if marks := [_mark_of(each) for each in _SYMBOL.finditer(text)]:
        return worst(*marks), _SYMBOL.sub("", text).strip() if len(marks) == 1 else f"（{text}）"
    return Mark.UNREVIEWED, text


def has_symbol(text: str) -> bool:
    return _SYMBOL.search(text) is not None


def worst(*marks: Mark) -> Mark:
    return min(marks, key=WORST_FIRST.index)


def _mark_of(match: re.Match[str]) -> Mark:
    return Mark(str(match.lastgroup))
