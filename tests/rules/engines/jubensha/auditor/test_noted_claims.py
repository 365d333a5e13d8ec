"""Claims as the DM's buttons enter them, against whole scripts."""

from functools import cache
from pathlib import Path

import pytest

from rules.engines.core.auditing import CLAIM_NOTED, CLAIM_REMOVED, Retraction
from rules.engines.core.events import DM_ONLY, Event
from rules.engines.jubensha.auditor.live import TableListener, times_to_offer
from rules.engines.jubensha.story import JubenshaOptions, Story
from rules.text.times import DAY, MINUTE, clock_label, day_in, read_time
from scripts_app.files.reading import read_script
from scripts_app.playable import playable
from tests.rules.engines.jubensha.auditor.inn import last

ROOT = Path(__file__).parents[5]
FILES = {
    path.stem: path
    for folder in (ROOT / "scripts_app" / "bundled", ROOT.parent / "shared" / "samples" / "scripts")
    for path in sorted(folder.glob("*.yml"))
}
# What a DM might enter as a place. Listed here, so as not to lean on the auditor's own reading.
PLACES = """
    酱窖 化验室 西厢房 晒场 门房 河埠头 行李舱 广播室 机舱 经理室 青石镇 二层甲板 三号舱
    散席舱 盥洗室 门斗 北门 资料室 报房 客房 屋顶 店 暗房 柜台 医院 六楼 院办 楼梯 正门
    侧门 住院部 药房 办公室 二楼 高台 后台 侧幕 控制室
""".split()  # noqa: SIM905


@cache
def story_of(stem):
    return Story(playable(read_script(FILES[stem].read_bytes()).document), JubenshaOptions())


def note(claim, kind=CLAIM_NOTED):
    seat, when, where = claim.split()
    return Event(kind, {"seat": seat, "text": f"{when} 我在{where}"}, DM_ONLY)


def review(stem, *claims):
    return TableListener(story_of(stem), " 我在").review([note(claim) for claim in claims])


def true_claims(story):
    """Each entry's places, at every button from the one before it to the one after it."""
    buttons = [read_time(label).start for label in times_to_offer(story)]
    for moment in story.script.truth.timeline:
        time = read_time(moment.at)
        if not time or day_in(moment.at):
            continue
        step, length = (buttons[1] - buttons[0]) % DAY, time.end - time.start
        near = [at for at in buttons if 0 < (at - time.start + step) % DAY < length + 2 * step]
        # Of a long entry, only the first place is where the time was spent.
        where = moment.doing if length <= 30 * MINUTE else moment.doing.partition("，")[0]
        for seat in set(moment.who.split("、")) & set(story.seats):
            places = (place for place in PLACES if place in where)
            yield from (f"{seat} {clock_label(at)} {place}" for place in places for at in near)


@pytest.mark.parametrize("stem", FILES)
def test_no_claim_of_the_true_timeline_draws_a_warning(stem):
    story = story_of(stem)
    claims = list(true_claims(story))
    assert claims or not times_to_offer(story), "PLACES has none of this script's"
    assert [(each.seat, each.statement, each.source) for each in review(stem, *claims)] == []


def test_true_claims_that_are_vague_rounded_or_only_in_a_book_pass():
    in_books = ("p1 21:40 机舱", "p1 22:40 机舱", "p2 23:10 二等舱", "p2 22:00 二等舱")
    holders = ("p2 22:00 客舱", "p2 22:40 客舱", "p4 22:40 船头", "p5 22:30 顶层", "p3 23:00 客舱")
    others = ("p4 22:50 行李舱", "p3 22:40 底层", "p0 22:30 二层", "p0 22:40 麦克风前面")
    assert review("last-ferry", *in_books, *holders, *others) == []


def test_a_cover_story_is_at_most_a_note():
    covers = (
        "p1 22:20 机舱",
        "p2 22:40 二等舱",
        "p2 22:40 客舱",
        "p3 22:40 票房",
        "p4 22:40 三号舱",
    )
    found = review("last-ferry", *covers, "p5 22:20 青石镇", "p5 22:40 顶层甲板", "p3 22:20 票房")
    assert {each.severity for each in found} == {"note"}


def test_a_place_that_is_elsewhere_is_a_warning():
    claims = ("p0 22:30 机舱", "p1 22:40 顶层", "p5 22:30 客舱", "p4 22:40 船尾", "p3 22:40 驾驶台")
    found = review("last-ferry", *claims)
    assert [(each.rule, each.severity) for each in found] == [("timeline", "warning")] * len(claims)


@pytest.mark.slow
def test_an_entry_for_two_roles_and_each_victims_death_are_checked():
    assert review("snow-line", "p3 02:00 机房")[0].source == "01:40-02:20 在客房谈核查报告"
    script = story_of("snow-line").script
    assert last(script, "timeline", "p0: 23:00 我见到了韩振岳。") == ["warning"]
    assert last(script, "timeline", "p0: 23:00 我见到了葛长顺。") == []


@pytest.mark.slow
def test_what_contradicted_a_removed_claim_takes_its_place():
    listener = TableListener(story_of("last-ferry"), " 我在")
    wrong, right, changed = "p0 21:10 机舱", "p0 21:10 票房", "p0 21:10 驾驶台"
    assert len(listener.review([note(wrong), note(right)])) == 1
    assert listener.review([note(wrong, CLAIM_REMOVED)]) == [Retraction("p0", "21:10 我在机舱")]
    assert [each.source for each in listener.review([note(changed)])] == ["21:10 我在票房"]
