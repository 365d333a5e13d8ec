"""Read times of day as authors and players spell them, in Chinese and in English."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

from rules.text.numerals import amount

MINUTE, HOUR, HALF_DAY, DAY = 60, 3600, 12 * 3600, 24 * 3600


class Hedge(Enum):
    EXACT = auto()
    ABOUT = auto()
    BEFORE = auto()
    AFTER = auto()


# How far a hedge reaches back and forward.
_REACH = {
    Hedge.EXACT: (0, 0),
    Hedge.ABOUT: (10 * MINUTE, 10 * MINUTE),
    Hedge.BEFORE: (HOUR, 0),
    Hedge.AFTER: (0, HOUR),
}


@dataclass(frozen=True, slots=True)
class Time:
    """A moment or a span, in seconds after midnight. Past midnight, `end` exceeds `DAY`."""

    start: int
    end: int
    hedge: Hedge = Hedge.EXACT
    # Nothing says whether this is morning or evening.
    twelve_hour: bool = False

    def near(self, other: "Time") -> "Time":
        """The reading that lies closest to another time, so that the two can be compared."""
        step = HALF_DAY if self.twelve_hour or other.twelve_hour else DAY
        shift = step * round((other.start + other.end - self.start - self.end) / 2 / step)
        return Time(self.start + shift, self.end + shift, self.hedge, other.twelve_hour)

    def may_meet(self, other: "Time") -> bool:
        """Whether the two can share an instant, on the kindest reading of each."""
        mine = self.near(other)
        (my_back, my_ahead), (back, ahead) = _REACH[mine.hedge], _REACH[other.hedge]
        return (
            mine.start - my_back <= other.end + ahead and other.start - back <= mine.end + my_ahead
        )


@dataclass(frozen=True, slots=True)
class Mention:
    """A time in a text, which spells it at `[start:end]`."""

    time: Time
    start: int
    end: int


def clock_label(seconds: int, *, twelve_hour: bool = False) -> str:
    """As `09:05`, or `9:05` where a leading zero would wrongly say that it is morning."""
    hour, minute = divmod(seconds % DAY // MINUTE, 60)
    return f"{hour % 12 or 12}:{minute:02}" if twelve_hour else f"{hour:02}:{minute:02}"


def find_times(text: str) -> list[Mention]:
    """The times in free text. Durations, dates and counts are left out."""
    return list(_mentions(text.translate(_NARROW)))


@lru_cache(maxsize=8192)
def times(text: str) -> tuple[Time, ...]:
    return tuple(mention.time for mention in find_times(text))


def minutes(text: str) -> set[int]:
    """Each minute that a text names, on the 12-hour clock."""
    return {end // 60 % 720 for time in times(text) for end in (time.start, time.end)}


def without_times(text: str) -> str:
    for mention in reversed(find_times(text)):
        text = f"{text[: mention.start]} {text[mention.end :]}"
    return text


def read_time(field: str) -> Time | None:
    """The first time in a field that is meant to hold one, where even a bare `9` is an hour."""
    text = field.translate(_NARROW).strip(" \n.。")
    mention = next(_mentions(text), None) or next(_mentions(text, is_field=True), None)
    return mention.time if mention else None


def read_window(fields: Sequence[str]) -> Time | None:
    """From the first field's time to the last's. One field alone may hold both."""
    times = [read_time(field) for field in fields if field.strip()]
    if not times or times[0] is None or times[-1] is None:
        return None
    return times[0] if len(times) == 1 else _span(times[0], times[-1])


def day_in(field: str) -> str:
    """The words that set a time on some other day than the story's own, if there are any."""
    return "".join("".join(_OTHER_DAY.findall(field.translate(_NARROW))).lower().split())


_ANY_CASE = re.IGNORECASE | re.ASCII
# One character for one, so that positions hold for the original text.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u3000\xa0\u202f∶﹕︰〜點時兩鐘後’", "   :::~点时两钟后'"
)
_ONES = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty"
_PARTS_OF_AN_HOUR = {"quarter": 15, "half": 30, "一刻": 15, "半": 30, "三刻": 45}
_BRANCHES = "子丑寅卯辰巳午未申酉戌亥"

_ZH = r"(?:[0-9]{1,2}|[二三四五]?十[一二三四五六七八九]?|[零〇]?[一二两三四五六七八九]|[零〇])"
_ZH_TWO_DIGITS = r"(?:[0-9]{2}|[二三四五]?十[一二三四五六七八九]?|[零〇][一二三四五六七八九])"
_EN_HOUR = rf"(?:[0-9]{{1,2}}|{_ONES}|ten|eleven|twelve|midnight|noon|midday)"
_EN_MINUTES = rf"(?:(?:{_TENS})(?:[ -](?:{_ONES}))?|{_TEENS}|oh[ -](?:{_ONES}))"
_CLOCK = re.compile(
    rf"""(?:(?P<period>凌晨|[清早]晨|[清今明]早|早上?|[上中正下]午|午后|黄昏|[昨今当傍]?晚[上间]?
        |[昨今当深半午]?夜[里间晚]?)\ ?)?
    (?:(?<![0-9])(?<![0-9][:.])(?P<h1>[0-9]{{1,2}})(?:\ ?:\ ?|h|\.(?=[0-9]{{2}}\ ?[ap]\.?m))
        (?P<m1>[0-9]{{2}})(?::(?P<s1>[0-9]{{2}}))?(?!:?[0-9])
    |(?:差(?P<early>一刻|{_ZH})分?钟?)?
        (?<![0-9第一二两三四五六七八九十百])(?<![0-9]\.)(?P<h2>{_ZH})\ ?(?P<mark>[点时])
        (?P<rest>\ ?差(?P<short>一刻|{_ZH})分?|[过零]?\ ?(?P<m2>半(?!点)|[一三]刻|{_ZH}(?=\ ?分)
        |{_ZH_TWO_DIGITS}(?![0-9一二三四五六七八九十个人位名米元块次年岁万]))(?:\ ?分钟?)?
        (?:\ ?(?P<s2>{_ZH})\ ?秒)?|钟|整)?
    |(?P<branch>[{_BRANCHES}])(?<![上中下正孩妻儿日屋房样院].)时(?![间候])
    |(?<![a-z0-9])(?<![0-9][/.:,])
        (?:(?:a\ )?(?P<m3>half|quarter|{_EN_MINUTES}|five|(?:[0-9]{{1,2}}|{_ONES})(?=\ min|\ past))
        (?:\ minutes?)?[ -](?P<way>past|to|after|before)[ -])?
        (?P<h3>{_EN_HOUR})(?:[ -](?P<m4>{_EN_MINUTES})\b)?(?P<oclock>\ o'?clock|\ midnight|\ noon)?
        (?=[ap]m\b|[^a-z0-9]|$)(?![/.:,][0-9])
    |(?P<midnight>午夜|子夜|正午)|(?P<h4>{_ZH})(?=[到至]{_ZH}点))
    (?:\ ?(?P<suffix>[ap]\.m\.?|[ap]m\b
        |(?:in\ the|that|this|yesterday)\ (?:morning|afternoon|evening)
        |(?:at|last|that)\ night|tonight))?""",
    re.VERBOSE | _ANY_CASE,
)
_JOIN = re.compile(
    r" {0,2}(?:左右|许)? ?(?:-{1,2}|[–—−―]{1,2}|~|→|一?直?到|至"
    r"|to|till|until|through|(?P<and>and|[和与]))"
    r" {0,2}(?:次日|第二天|翌日|今天|about |around )? ?",
    _ANY_CASE,
)
# Not the end of a span that starts with a bare number: "Room 5 - 21:30".
_IN_DIGITS = re.compile(r"[0-9:]+")
_BETWEEN = re.compile(r"between $", _ANY_CASE)
_DURATION_BEFORE = re.compile(
    r"(时长|[用历耗]时|持续|片长|全长|长达|倒计时|比分|比例|duration|last(ed|ing|s)|length|elapsed|ratio)"
    r"(了|为|是|约|[ :=]|of|for|is|was){0,4}$",
    _ANY_CASE,
)
_NOT_A_TIME_AFTER = re.compile(
    r" ?(long\b|minutes?\b|hours?\b|years?\b|days?\b|people\b|%"
    r"|建议|理由|原因|疑[问点]|要求|意见|伤害|体力|行动|一线|[0-9一二三四五六七八九][米倍万亿公斤元])",
    _ANY_CASE,
)
_COUNTS_POINTS = ("这", "那", "哪", "有", "以下", "以上", "如下")
_HOUR_BEFORE = re.compile(
    r"\b(at|by|until|till|around|about|before|after|since|from|between) $", _ANY_CASE
)
_HOUR_AFTER = re.compile(
    r" ?($|[.,;:!?)\n\"”。]|(and|or|but|when|to|sharp|i|you|s?he|we|they|the)\b)", _ANY_CASE
)
_HEDGE_BEFORE = re.compile(
    r"(?:(?P<BEFORE>\bbefore|\bby|不到|早于)|(?P<AFTER>\bafter|\bsince|\bpast|晚于)"
    r"|(?P<ABOUT>\babout|\baround|\broughly|\bnearly|\balmost|\bapproximately|大概|约|快|将近|接近))"
    r" ?$",
    _ANY_CASE,
)
_HEDGE_AFTER = re.compile(
    r" ?(?:(?P<ABOUT>前后|左右|许|-?ish\b|or so\b)|(?P<BEFORE>[之以]前|前(?![往门台厅院]))"
    r"|(?P<AFTER>[之以过]后|后(?![门台院厨脑])|多))",
    _ANY_CASE,
)
_OTHER_DAY = re.compile(
    r"[0-9一二两三四五六七八九十半几]{1,3} ?个?(?:[天日周月年]|星期)[前后]"
    r"|前一[天日晚]|前[天晚]|[次翌]日"
    r"|第[0-9一二三四五六七八九十]{1,3}[天日夜晚]|[上下]个?[周月]|去年|(?:周|星期)[一二三四五六日天]"
    r"|[0-9一二三四五六七八九十]{1,3} ?[月日号]"
    r"|(?:[0-9]{4}[-/.])?[0-9]{2}[-/][0-9]{2}(?= [0-9]{1,2}:)"
    r"|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day|\bday [0-9]{1,2}"
    r"|\b(?:next|previous|following) (?:day|morning|night)|\blast (?:week|month|year)"
    r"|\b\w{1,9} (?:day|night|week|month|year)s? (?:ago|before|earlier|later|after)",
    _ANY_CASE,
)
_CONTEXT = 24


@dataclass(frozen=True, slots=True)
class _Clock(Mention):
    # Unlike a bare "nine" or 一点, which is a time only beside another or after "at".
    is_sure: bool


def _mentions(text: str, is_field: bool = False) -> Iterator[Mention]:
    clocks = [clock for match in _CLOCK.finditer(text) if (clock := _clock(match))]
    taken = None
    for clock, following in zip(clocks, [*clocks[1:], None], strict=False):
        before = text[max(clock.start - _CONTEXT, 0) : clock.start]
        if clock is taken or _DURATION_BEFORE.search(before):
            continue
        if following and _are_one_span(text, before, clock, following, is_field):
            taken = following
            yield _hedged(text, _span(clock.time, following.time), clock.start, following.end)
        elif (
            clock.is_sure
            or (is_field and len(text) == clock.end - clock.start)
            or (_HOUR_BEFORE.search(before) and _HOUR_AFTER.match(text, clock.end))
            or text.startswith(("点左右", "点前后", "点之前", "点之后"), clock.end - 1)
        ):
            yield _hedged(text, clock.time, clock.start, clock.end)


def _are_one_span(text: str, before: str, first: _Clock, last: _Clock, is_field: bool) -> bool:
    join = _JOIN.fullmatch(text, first.end, last.start)
    if not join or (
        join["and"] and not (_BETWEEN.search(before) or "之间" in text[last.end : last.end + 3])
    ):
        return False
    if not last.is_sure and not _HOUR_AFTER.match(text, last.end) and text[last.end - 1] != "点":
        return False
    if first.is_sure or is_field or _HOUR_BEFORE.search(before):
        return True
    return last.is_sure and not _IN_DIGITS.fullmatch(text, last.start, last.end)


def _span(first: Time, last: Time) -> Time:
    """The shortest way from one time to the next, through midnight if need be."""
    step = HALF_DAY if first.twelve_hour or last.twelve_hour else DAY
    length = (last.end - first.start) % step
    start = (last.end - length) % DAY if first.twelve_hour > last.twelve_hour else first.start
    hedge = Hedge.ABOUT if Hedge.ABOUT in (first.hedge, last.hedge) else Hedge.EXACT
    return Time(start, start + length, hedge, first.twelve_hour and last.twelve_hour)


def _hedged(text: str, time: Time, start: int, end: int) -> Mention:
    if after := _HEDGE_AFTER.match(text, end):
        return Mention(replace(time, hedge=Hedge[str(after.lastgroup)]), start, after.end())
    if before := _HEDGE_BEFORE.search(text, max(start - _CONTEXT, 0), start):
        return Mention(replace(time, hedge=Hedge[str(before.lastgroup)]), before.start(), end)
    return Mention(time, start, end)


def _clock(match: re.Match[str]) -> _Clock | None:
    start, end = match.span()
    if match["branch"]:
        opens = (_BRANCHES.index(match["branch"]) * 2 - 1) % 24 * HOUR
        return _Clock(Time(opens, opens + 2 * HOUR), start, end, is_sure=True)
    spelt = (match["h1"] or match["h2"] or match["h3"] or match["h4"] or match["midnight"]).lower()
    period = (match["period"] or match["suffix"] or match["oclock"] or "").lower()
    period = "" if "clock" in period else period
    if spelt in ("midnight", "noon", "midday", "午夜", "子夜", "正午"):
        spelt, period = "12", spelt
    hour = _number(spelt)
    minutes = _number(match["m1"] or match["m2"] or match["m3"] or match["m4"])
    seconds = _number(match["s1"] or match["s2"])
    if hour > 24 or minutes > 59 or seconds > 59 or _NOT_A_TIME_AFTER.match(match.string, end):
        return None
    if (match["way"] or "").lower() in ("to", "before"):
        minutes = -minutes
    minutes -= _number(match["early"] or match["short"])
    twelve_hour = 1 <= hour <= 12 and not period and not spelt.startswith("0")
    at = (_on_the_day(hour, period) * HOUR + minutes * MINUTE + seconds) % DAY
    return _Clock(Time(at, at, twelve_hour=twelve_hour), start, end, _is_sure(match, period))


def _is_sure(match: re.Match[str], period: str) -> bool:
    if match["h2"]:
        if match["period"] in ("早", "晚") and match["h2"] == "一" and not match["rest"]:
            return False  # 早一点 is "a little earlier".
        is_count = match["h2"] == "一" or match.string.endswith(_COUNTS_POINTS, 0, match.start())
        is_plain = match["h2"].isdigit() or (match["mark"] == "点" and not is_count)
        return bool(is_plain or period or match["rest"])
    if match["h3"] and match["period"]:
        return False
    if match["h1"] or period or match["oclock"] or match["m4"]:
        return True
    if match["way"] == "to" and match["m3"] != "quarter":  # "Five to ten guests" is a count.
        return bool(_HOUR_AFTER.match(match.string, match.end()))
    return bool(match["way"])


def _on_the_day(hour: int, period: str) -> int:
    if not period or not 1 <= hour <= 12:
        return hour
    if re.search("晚|夜|night|evening", period):
        return hour % 12 if hour == 12 or hour <= 4 else hour + 12
    if re.search("下午|午后|黄昏|afternoon|^p", period):
        return hour % 12 + 12
    if re.search("[中正]午|noon|midday", period):
        return hour + 12 if hour <= 3 else hour
    return hour if period == "上午" else hour % 12


def _number(spelt: str | None) -> int:
    spelt = (spelt or "").lower()
    return _PARTS_OF_AN_HOUR.get(spelt) or int(amount(spelt) or 0)
