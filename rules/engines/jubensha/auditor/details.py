"""The details that can change between two tellings: a month, a weekday, a colour, an amount."""

import re
from dataclasses import dataclass

from rules.engines.jubensha.auditor.numbers import NUMBER, amount
from rules.engines.jubensha.auditor.terms import Terms, stem, terms
from rules.text.normalising import plain
from rules.text.times import find_times

_DETAIL = re.compile(
    r"\b(?P<month>january|february|march|april|(?:(?<=in )|(?<=last )|(?<=since ))may|june|july"
    r"|august|september|october|november|december)\b|(?P<month_>[0-9一二三四五六七八九十]{1,2})月"
    r"|\b(?P<weekday>mon|tues|wednes|thurs|fri|satur|sun)days?\b|(?:周|星期)(?P<weekday_>[一二三四五六日])"
    r"|\b(?P<season>spring|summer|autumn|winter)\b|(?P<season_>[春夏秋冬])[天季]"
    r"|\b(?P<colour>red|blue|green|yellow|brown|black|white|grey)\b|(?P<colour_>[红蓝绿黄黑白灰])色"
    r"|(?P<day_>前天|昨天|上周|上个月|去年|前年)"
    rf"|(?<![a-z第])(?P<amount>{NUMBER})"
    r"(?P<unit>年|个月|天|岁|次|趟|回|盘|瓶|支|封|张|杯|块|元|斤|公斤"
    # A sum of money often goes without its unit: 三万, 一万五, 一万五千.
    r"|(?<=万)|(?<=万[一二两三四五六七八九1-9])|(?<=万.千)"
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
        return stem(_SAME_UNIT.get(match["unit"], match["unit"])), str(amount(match["amount"]))
    kind = str(match.lastgroup)
    return kind, str(int(amount(match[kind]))) if kind == "month_" else match[kind]
