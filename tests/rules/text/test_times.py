import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.text.times import (
    Hedge,
    clock_label,
    day_in,
    find_times,
    read_time,
    read_window,
)


def clock(seconds):
    hours, rest = divmod(seconds, 3600)
    return f"{hours}:{rest // 60:02}" + (f":{rest % 60:02}" if rest % 60 else "")


def shown(time):
    """A question mark means morning or evening."""
    span = clock(time.start) + (f"-{clock(time.end)}" if time.end != time.start else "")
    hedge = "" if time.hedge is Hedge.EXACT else f" {time.hedge.name.lower()}"
    return span + "?" * time.twelve_hour + hedge


SPELLINGS = {
    "19:30–19:55": "19:30-19:55",
    "１９：３０～１９：５５": "19:30-19:55",
    "21:00 到 22:20": "21:00-22:20",
    "21:52:07": "21:52:07",
    "09:30": "9:30",
    "9:30": "9:30?",
    "24:00": "0:00",
    "22:00 之前": "22:00 before",
    "23:05 前后": "23:05 about",
    "22 点前后": "22:00 about",
    "八点多": "8:00? after",
    "快十一点": "11:00? about",
    "九点半": "9:30?",
    "八点一刻": "8:15?",
    "八点三刻": "8:45?",
    "九点差五分": "8:55?",
    "差一刻九点": "8:45?",
    "九点零五": "9:05?",
    "九点二十": "9:20?",
    "两点钟": "2:00?",
    "二十二点十三分": "22:13",
    "21时30分15秒": "21:30:15",
    "昨晚九点半到十点半": "21:30-22:30",
    "晚上九到十点": "21:00-22:00",
    "晚上 9:30": "21:30",
    "晚上十二点": "0:00",
    "中午一点": "13:00",
    "凌晨一点": "1:00",
    "十一点半到凌晨一点": "23:30-25:00",
    "23:30-00:30": "23:30-24:30",
    "23:30 至次日 1:00": "23:30-25:00",
    "亥时": "21:00-23:00",
    "9pm": "21:00",
    "9.30 p.m.": "21:30",
    "12:15 AM": "0:15",
    "9-10 pm": "21:00-22:00",
    "11 pm to 1 am": "23:00-25:00",
    "half past nine": "9:30?",
    "a quarter to ten": "9:45?",
    "twenty-five past eight in the evening": "20:25",
    "ten to midnight": "23:50",
    "nine thirty": "9:30?",
    "around nine o'clock": "9:00? about",
    "before midnight": "0:00 before",
    "noon": "12:00",
}


@pytest.mark.parametrize(("spelt", "meant"), SPELLINGS.items())
def test_a_spelling_reads_alike_alone_and_in_a_sentence(spelt, meant):
    assert shown(read_time(spelt)) == meant
    sentence = f"他走了，{spelt}，没回头。"
    [mention] = find_times(sentence)
    assert (shown(mention.time), sentence[mention.start : mention.end]) == (meant, spelt)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("20:31  呼入  时长 00:14", ["20:31"]),
        ("21:30 签退，21:40 又进来", ["21:30", "21:40"]),
        ("21:30 和 22:30 各一次", ["21:30", "22:30"]),
        ("时间:21:30", ["21:30"]),
        ("九点十个人都在", ["9:00?"]),
        ("一点左右走的", ["1:00? about"]),
        ("I left at nine, and was home by 10.", ["9:00?", "10:00? before"]),
        ("between nine and ten", ["9:00-10:00?"]),
        ("Room 5 - 21:30", ["21:30"]),
        ("2026-10-05 21:30", ["21:30"]),
    ],
)
def test_times_are_picked_out_of_free_text(text, meant):
    assert [shown(mention.time) for mention in find_times(text)] == meant


@pytest.mark.parametrize(
    "text",
    [
        "通话时长：00:14",
        "The call lasted 02:10.",
        "还有一点温度，早一点来，一点半点都不行",
        "我有三点建议，这两点很要紧，第三点再说",
        "一时糊涂，等了两个小时，十几分钟",
        "高两点五米",
        "孩子时常哭，下午时分",
        "09-28 25:00 21:75 21:5",
        "five to ten guests looked at one another for 10 minutes",
    ],
)
def test_durations_dates_and_counts_are_not_times(text):
    assert find_times(text) == []


def test_a_field_may_hold_a_bare_hour():
    assert [shown(read_time(field)) for field in ("21", "一点", "9-10")] == [
        "21:00",
        "1:00?",
        "9:00-10:00?",
    ]
    assert read_time("深夜") is read_time("") is read_time("3 days ago") is None


@pytest.mark.parametrize(
    ("window", "time", "meets"),
    [
        (["23:30", "00:30"], "00:10", True),
        (["23:30", "00:30"], "十一点三刻", True),
        (["23:30", "00:30"], "01:00", False),
        (["21:30-22:30"], "九点五十", True),
        (["21:30", "22:30"], "上午十点", False),
        (["九点半", "十点半"], "22:00", True),
        (["21:30", "22:30"], "22:35 前后", True),
        (["21:30", "22:30"], "21:00 之前", False),
        (["21:30", "22:30"], "21:00-23:00", True),
    ],
)
def test_a_time_meets_a_window_across_midnight_and_on_either_clock(window, time, meets):
    assert read_time(time).may_meet(read_window(window)) is meets


def test_another_day_is_told_from_the_night_itself():
    assert day_in("昨晚 21:00") == day_in("19:30-19:55") == ""
    assert day_in("三天前 21:00") != day_in("前一天 21:00") != ""
    assert day_in("Monday 9pm") == "monday"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*"019二十零两点时分半差到晚:：- ²٣İſ", "一刻", "pm", "ten", " to "]))
)
@pytest.mark.slow
def test_whatever_is_found_lies_in_order_within_the_text_and_the_day(parts):
    text, position = "".join(parts), 0
    for mention in find_times(text):
        assert position <= mention.start < mention.end <= len(text)
        assert 0 <= mention.time.start <= mention.time.end < mention.time.start + 86400
        position = mention.end


@pytest.mark.parametrize(
    ("text", "label"), [("早上七点零五", "07:05"), ("晚上九点半", "21:30"), ("九点半", "9:30")]
)
def test_a_label_says_no_more_of_the_hour_than_the_text_did(text, label):
    at = read_time(text)
    assert clock_label(at.start, twelve_hour=at.twelve_hour) == label


def test_a_label_past_midnight_begins_the_clock_again():
    assert clock_label(25 * 3600 + 60) == "01:01"


@pytest.mark.parametrize("text", ["两三点", "欠了三点五亿", "重三点五斤"])
def test_a_rough_hour_or_a_decimal_is_no_time(text):
    assert find_times(text) == []
