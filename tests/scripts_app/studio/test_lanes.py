from rules.engines.jubensha.lanes import Span, chart
from scripts_app import drafts
from scripts_app.playable import playable
from scripts_app.studio.base import engine_for
from tests.scripts_app.studio.scripts import marked, url


def document(window, *moments):
    written = marked()
    written["scene"]["victim"]["time_window"] = window
    written["truth"]["timeline"] = [{"at": at, "who": who, "doing": "…"} for at, who in moments]
    return written


def drawn(window, *moments):
    return chart(engine_for(playable(document(window, *moments))).story)


def left_to_right(result):
    bars = sorted((bar for lane in result.lanes for bar in lane.bars), key=lambda b: b.span.left)
    return [bar.entry.number for bar in bars]


def test_a_night_runs_on_through_midnight():
    result = drawn(["23:30", "00:30"], ("十一点", "p0"), ("23:45–00:15", "p2"), ("00:50", "p0"))
    assert (result.ticks[0], result.ticks[-1]) == ((0, "23:00"), (100, "01:00"))
    assert result.window == Span(25, 50)
    assert [[bar.span for bar in lane.bars] for lane in result.lanes] == [
        [Span(0, 0), Span(91.67, 0)],
        [],
        [Span(37.5, 25)],
    ]


def test_a_window_on_the_twelve_hour_clock_joins_the_evening():
    result = drawn(["九点", "九点半"], ("21:00-21:30", "p0"))
    assert result.ticks[0] == (0, "21:00")
    assert result.window == result.lanes[0].bars[0].span


def test_the_morning_before_and_the_noon_after_keep_their_order():
    result = drawn(["22:00", "22:30"], ("08:00", "p0"), ("22:10", "p0"), ("13:00", "p0"))
    assert left_to_right(result) == [1, 2, 3]


def test_every_role_has_a_lane_and_others_follow():
    result = drawn([], ("21:00", "老周"), ("21:10", "角色p2"))
    assert [(lane.name, lane.is_culprit, len(lane.bars)) for lane in result.lanes] == [
        ("角色p0", False, 0),
        ("角色p1", False, 0),
        ("角色p2", True, 1),
        ("老周", False, 1),
    ]
    assert result.window is None


def test_entries_that_overlap_are_stacked():
    result = drawn([], ("21:00-22:00", "p0"), ("21:30", "p0"), ("22:00-22:30", "p0"))
    assert [bar.row for bar in result.lanes[0].bars] == [0, 1, 0]


def test_an_entry_of_another_day_or_with_no_readable_time_is_listed_and_not_drawn():
    moments = ("三天前 21:00", "p0"), ("雨停之后", "p0"), ("21:10", "p0"), ("21:20", "p0")
    result = drawn(["21:00", "21:30"], *moments)
    assert left_to_right(result) == [3, 4]
    assert [entry.number for entry in result.on_other_days] == [1]
    assert [entry.number for entry in result.unread] == [2]


def test_the_page_shows_the_window_the_unread_and_the_graph(editor):
    script = drafts.store(document(["21:00", "21:30"], ("21:10", "p0"), ("雨停之后", "p1")))
    above, below = editor.get(url(script, "map")).text.split('id="unread"')
    assert "studio-window" in above
    assert 'href="#entry-1"' in above
    assert "雨停之后" in below
    assert "师徒</text>" in below
