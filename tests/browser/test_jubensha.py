import pytest
from playwright.sync_api import expect

from tests.browser.room import press

pytestmark = pytest.mark.slow

SCRIPT = """
meta: {id: "b1", title: 灯塔熄灭之夜, genre: deduction, players: 3}
scene:
  place: 孤岛灯塔
  setup: 九点整，灯灭了。守塔人倒在楼梯下面。
  victim: {name: 守塔人}
roles:
  - {id: p1, name: 阿岚, public: 侄女, secret: 你**偷看过遗嘱**, goals: [找出凶手]}
  - {id: p2, name: 老柏, public: 船夫, secret: 你推了他, goals: [全身而退]}
  - {id: p3, name: 小楚, public: 巡检员, secret: 你漏检了灯泡}
truth:
  culprit: p2
  narrative: 老柏上塔讨债，两人起了争执。
  timeline: [{at: "21:00", who: p2, doing: 拉下了电闸}]
clues:
  - {id: c1, title: 值班日志, text: "20:55    靠岸\\n<i>缆绳</i>是**湿的**", supports: 船夫上过岛}
  - {id: c2, title: 半张借条, text: 欠款三万, supports: 动机}
"""


@pytest.fixture(scope="module")
def site(own_site):
    return own_site


@pytest.fixture(scope="module")
def script_id(site):
    path = site.folder / "lighthouse.yml"
    path.write_text(SCRIPT, encoding="utf-8")
    return site.publish(path)


@pytest.fixture
def table(room, script_id):
    """The DM and two phones, in the opening. The third seat has no phone."""
    dm = room.open_table(script_id)
    niece, boatman = room.sit("p1", "小红"), room.sit("p2", "小明")
    press(dm, "DEAL")
    return dm, niece, boatman


def tab(page, name):
    page.click(f'.tabs [data-tab="{name}"]')
    return page.locator(f'[data-panel="{name}"]')


def test_a_half_typed_question_survives_updates_and_keeps_its_addressee(table):
    dm, niece, boatman = table
    box = niece.locator(".jb-talk textarea")
    niece.check('.jb-talk [value="p2"]')
    box.press_sequentially("九点的时候")

    tab(dm, "talk").get_by_text("替小楚发言").click()
    dm.fill(".jb-talk textarea", "我什么都没看见")
    press(dm, "SAY")
    press(dm, "NEXT_STEP")
    expect(niece.locator(".owed")).to_be_visible()
    expect(niece.locator(".jb-feed")).to_contain_text("我什么都没看见")

    # Typed at the page, so that it lands only if the box has kept the focus.
    niece.keyboard.type("你在哪？")
    expect(niece.locator('.jb-talk [value="SAY"]')).to_be_hidden()
    press(niece, "ASK")
    expect(boatman.locator(".jb-asked")).to_contain_text("九点的时候你在哪？")
    expect(box).to_have_value("")


def test_one_tap_gives_a_clue_to_one_seat_and_another_to_everyone(table):
    dm, niece, boatman = table
    logbook = tab(dm, "clues").locator(".jb-clue", has_text="值班日志")
    logbook.get_by_role("button", name="阿岚").click()
    text = tab(niece, "clues").locator(".jb-exhibit")
    expect(text.locator("strong")).to_have_text("湿的")
    assert text.inner_text() == "20:55    靠岸\n<i>缆绳</i>是湿的"
    assert "船夫上过岛" not in niece.content()
    boatman.reload()
    assert "值班日志" not in boatman.content()

    logbook.get_by_role("button", name="发给所有人").click()
    expect(tab(boatman, "clues")).to_contain_text("值班日志")


def test_the_dm_mends_and_removes_a_mistapped_claim(room, script_id):
    dm = room.open_table(script_id)
    press(dm, "DEAL")
    panel = tab(dm, "audit")
    panel.locator('[name="NOTE_CLAIM.seatId"][value="p1"]').check()
    panel.locator('[name="data.when"][value="21:00"]').check()
    panel.locator('input[name="data.where"]').fill("码头")
    dm.keyboard.press("Enter")
    panel.locator('[name="MEND_CLAIM.where"]').fill("厨房")
    press(dm, "MEND_CLAIM")
    expect(panel.locator('[name="MEND_CLAIM.where"]')).to_have_attribute("value", "厨房")
    press(dm, "REMOVE_CLAIM")
    expect(panel.locator(".audit-claims")).to_have_count(0)
