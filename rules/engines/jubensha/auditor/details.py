"""The details that can change between two tellings: a month, a weekday, a colour, an amount."""

import re
from dataclasses import dataclass

from rules.engines.jubensha.auditor.terms import Terms, stem, terms
from rules.engines.jubensha.names import plain
from rules.engines.jubensha.times import find_times

_ENGLISH = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"  # noqa: E501
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {
    **{word: n for n, word in enumerate(_ENGLISH.split(), 1)},
    **{word: n * 10 for n, word in enumerate(_TENS.split(), 2)},
    **{digit: n for n, digit in enumerate("零一二三四五六七八九")},
    "两": 2,
}
_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10_000, "hundred": 100, "thousand": 1000}
_NUMBER_WORD = "|".join(sorted({*_VALUES, *_SCALES}, key=lambda word: (-len(word), word)))
_NUMBER_PART = re.compile(rf"[0-9]{{1,12}}(?:\.[0-9]{{1,4}})?|{_NUMBER_WORD}")
_DETAIL = re.compile(
    r"\b(?P<month>january|february|march|april|(?:(?<=in )|(?<=last )|(?<=since ))may|june|july"
    r"|august|september|october|november|december)\b|(?P<month_>[0-9一二三四五六七八九十]{1,2})月"
    r"|\b(?P<weekday>mon|tues|wednes|thurs|fri|satur|sun)days?\b|(?:周|星期)(?P<weekday_>[一二三四五六日])"
    r"|\b(?P<season>spring|summer|autumn|winter)\b|(?P<season_>[春夏秋冬])[天季]"
    r"|\b(?P<colour>red|blue|green|yellow|brown|black|white|grey)\b|(?P<colour_>[红蓝绿黄黑白灰])色"
    r"|(?P<day_>前天|昨天|上周|上个月|去年|前年)"
    rf"|(?<![a-z第])(?P<amount>(?:(?:{_NUMBER_PART.pattern})[ -]?){{1,8}})"
    r"(?P<unit>年|个月|天|岁|次|趟|回|盘|瓶|支|封|张|杯|块|元|斤|公斤|(?<=万)"
    r"|(?:year|month|week|day|night|time|mile|yard|pound|dollar|glasse|bottle|letter)s?\b)"
)
_SAME_UNIT = {"趟": "次", "回": "次", "元": "块", "": "块"}


@dataclass(frozen=True, slots=True)
class Telling:
    sentence: str
    # What it is about, less its details.
    topic: Terms
    # Pairs of a kind and a value, such as ("month", "may") or ("year", "19").
    details: frozenset[tuple[str, str]]

    def differences(self, other: "Telling") -> frozenset[tuple[str, str]]:
        """Its details of a kind that the other gives too, and never with the same value."""
        agreed = {kind for kind, _value in self.details & other.details}
        kinds = {kind for kind, _value in other.details} - agreed
        return frozenset(detail for detail in self.details if detail[0] in kinds)


def telling(sentence: str, text: str) -> Telling:
    """`text` is the sentence without people's names."""
    text = plain(text)
    for mention in reversed(find_times(text)):
        text = f"{text[: mention.start]} {text[mention.end :]}"
    details = {_detail(match) for match in _DETAIL.finditer(text)}
    # "One day" and 一次 are seldom counts.
    counted = frozenset(detail for detail in details if detail[1] != "1.0")
    return Telling(sentence, terms(_DETAIL.sub(" ", text)), counted)


def _detail(match: re.Match[str]) -> tuple[str, str]:
    if match["amount"]:
        return stem(_SAME_UNIT.get(match["unit"], match["unit"])), str(_amount(match["amount"]))
    kind = str(match.lastgroup)
    return kind, str(int(_amount(match[kind]))) if kind == "month_" else match[kind]


def _amount(spelt: str) -> float:
    total = small = 0.0
    for part in _NUMBER_PART.findall(spelt):
        scale = _SCALES.get(part)
        if scale is None:
            small += _VALUES[part] if part in _VALUES else float(part)
        elif scale == _SCALES["万"] or part == "thousand":
            total, small = ((total + small) or 1) * scale, 0
        else:
            total, small = total + (small or 1) * scale, 0
    return total + small
