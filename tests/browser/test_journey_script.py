"""A DM hosts a script that they have not read, with two people and two AI seats."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import faults_of
from tests.browser.room import PHONE, TABLET, pick, press
from tests.browser.test_jubensha import tab

pytestmark = pytest.mark.slow

UPRIGHT = {"width": TABLET["height"], "height": TABLET["width"]}
MAIN_STEP = "#live-step .primary:visible"
COUNT_TAPS = """addEventListener("pointerdown", () => {
  sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1
}, true)"""


def counting_taps(page):
    page.add_init_script(COUNT_TAPS)
    page.evaluate(COUNT_TAPS)
    return page


def taps(page):
    """Since this was last asked."""
    return page.evaluate("[Number(sessionStorage.taps ?? 0), sessionStorage.taps = 0][0]")


def audit(*pages):
    for page in pages:
        assert faults_of(page) == []


def audit_both_ways_up(dm):
    for size in (UPRIGHT, TABLET):
        dm.set_viewport_size(size)
        audit(dm)
        if dm.locator(MAIN_STEP).count():
            expect(dm.locator(MAIN_STEP)).to_be_in_viewport(ratio=1)


def audit_screen(screen):
    audit(screen)
    assert screen.locator("main").evaluate("main => main.scrollHeight <= main.clientHeight")


def step(dm, action="NEXT_STEP"):
    """Takes the main step, which must lie under a thumb that rests in the corner."""
    button = dm.locator(f'{MAIN_STEP}[value="{action}"]')
    expect(button).to_be_visible()
    box = button.bounding_box()
    assert 0 < TABLET["width"] - 60 - box["x"] < box["width"]
    assert 0 < TABLET["height"] - 45 - box["y"] < box["height"]
    press(dm, action)


def scan_and_sit(room, role, name):
    phone = counting_taps(room.device(PHONE, f"/r/{room.code}/"))
    phone.click("#name")
    phone.keyboard.type(name)
    phone.locator("button.place", has_text=re.compile(rf"^\s*{role}")).click()
    phone.wait_for_url("**/seat/")
    assert taps(phone) == 2
    return phone


def read_up(dm, daughter):
    expect(dm.locator(".cue")).to_contain_text("昨天立夏")
    expect(dm.locator(".dock .jb-note")).to_contain_text("留五分钟读本")
    dm.click('.jb-ring [data-tab="truth"]')
    expect(dm.locator(".jb-truth")).to_contain_text("61.5 公斤（「窖门口的地磅」）")
    audit(dm)
    for name in ("briefing", "clues", "books", "scene", "talk", "audit"):
        tab(dm, name)
        audit(dm)
    tab(dm, "table")

    daughter.get_by_role("button", name="阅读我的角色本").click()
    secret = daughter.get_by_text("你的咖啡馆已经倒了")
    expect(secret).to_be_hidden()
    daughter.locator("[data-hold]").hover()
    daughter.mouse.down()
    expect(secret).to_be_visible()
    daughter.mouse.up()
    expect(secret).to_be_hidden()
    daughter.locator("[data-pin]").press("Enter")
    step(dm)
    expect(daughter.locator(".heading h1")).to_have_text("自述")
    expect(secret).to_be_visible()
    audit(daughter)
    tab(daughter, "scene")
    audit(daughter)
    tab(daughter, "table")


def question_an_ai_seat(daughter):
    expect(daughter.locator(".heading h1")).to_have_text("问话")
    expect(daughter.locator(".jb-talk textarea")).to_be_in_viewport(ratio=1)
    taps(daughter)
    daughter.check('.jb-talk [value="p1"]')
    daughter.click(".jb-talk textarea")
    daughter.keyboard.type("你昨晚去过哪里？")
    press(daughter, "ASK")
    assert taps(daughter) == 3
    expect(daughter.locator("#live-feed")).to_contain_text(
        re.compile("鲁大有：.*你昨晚去过哪里？", re.S)
    )
    audit(daughter)


def show_the_clues(dm, daughter, screen):
    expect(dm.locator(".dock .jb-note")).to_contain_text("按「窖门口的地磅」")
    audit_both_ways_up(dm)
    step(dm, "RELEASE_ALL_CLUES")
    cards = screen.locator(".jb-clue")
    expect(cards).to_have_count(5)
    assert cards.evaluate_all("all => all.map(card => card.getClientRects().length)") == [1] * 5
    audit_screen(screen)
    expect(tab(daughter, "clues").locator(".jb-clue")).to_have_count(5)
    audit(daughter)
    tab(daughter, "table")


def accuse(dm, daughter, culprit, screen):
    daughter.fill(".owed textarea", "不是鲁大有。我怀疑宋知味，坛子和秤砣一减就是他。")
    press(daughter, "SPEECH_DONE")
    speak(culprit)
    step(dm)
    expect(daughter.locator('[value="VOTE"]')).to_be_visible()
    audit(daughter)
    audit_both_ways_up(dm)
    audit_screen(screen)
    taps(daughter)
    pick(daughter, "VOTE", "p2")
    assert taps(daughter) == 2
    pick(culprit, "VOTE", "p1")
    step(dm)
    expect(screen.locator(".jb-vote h2")).to_have_text("大家指认的是宋知味")
    audit_screen(screen)


def reveal(dm, daughter, screen):
    # Wording that no seat would speak: an innocent AI seat may retell its own book.
    parts = ("灌封假坛子", "亏空了钱", "咖啡馆已经倒了", "你收了对头", "炒期货", "你早就不写书了")
    for told in (*parts, "不要勉强她"):
        assert told not in screen.content()
        step(dm)
        expect(screen.locator(".jb-reveal")).to_contain_text(told)
        if told in parts[:2]:
            audit_screen(screen)
    expect(dm.locator(".jb-reveal")).to_contain_text("裁缝送来")
    for page in (daughter, screen):
        expect(page.locator(".jb-heart").first).not_to_contain_text("裁缝送来")
    audit(daughter)
    audit_both_ways_up(dm)


def speak(phone):
    expect(phone.locator('[value="SPEECH_DONE"]')).to_be_visible()
    press(phone, "SPEECH_DONE")


def test_a_dm_hosts_an_unread_script_for_two_people_and_two_ai_seats(room):
    dm = room.sign_in()
    dm.wait_for_url(f"{room.url}/")
    counting_taps(dm).get_by_role("link", name="开一桌").click()
    dm.locator(".listing", has_text="立夏开坛").click()
    expect(dm.locator(".qr")).to_be_in_viewport()
    assert taps(dm) == 2
    room.code = dm.inner_text(".room-code")
    daughter, culprit = scan_and_sit(room, "裘青梅", "小红"), scan_and_sit(room, "宋知味", "小明")
    audit_both_ways_up(dm)
    # The script gives its other two roles to the AI.
    step(dm, "DEAL")
    assert taps(dm) == 1

    screen = room.big_screen(dm)
    expect(screen.locator(".jb-graph")).to_contain_text("父女")
    audit_screen(screen)
    audit(daughter)
    audit_both_ways_up(dm)
    read_up(dm, daughter)

    taps(dm)
    expect(daughter.locator(".owed")).to_contain_text("AI 只看得到打的字")
    audit(daughter)
    speak(daughter)
    speak(culprit)
    step(dm)
    question_an_ai_seat(daughter)
    step(dm)
    show_the_clues(dm, daughter, screen)
    step(dm)
    accuse(dm, daughter, culprit, screen)
    reveal(dm, daughter, screen)

    step(dm)
    daughter.get_by_label("是哪一刻").fill("看到红纸的时候")
    audit(daughter)
    pick(daughter, "CLOSING_DONE", "1")
    press(culprit, "CLOSING_DONE")
    step(dm)
    for page in (dm, daughter, culprit, screen):
        expect(page.locator(".result")).to_contain_text("凶手宋知味落网")
        expect(page.locator(".jb-closing")).to_contain_text("看到红纸的时候")
    blank_sheet = screen.locator(".jb-sheets section", has=screen.locator("h3:text-is('宋知味')"))
    expect(blank_sheet.locator("li").first).to_be_visible()
    expect(blank_sheet.locator(".chip")).to_have_count(0)
    expect(dm.locator("#live-log")).to_contain_text("没有勾选目标")
    # Six to the verdict, seven parts of the reveal and one to confirm it, and two to close.
    assert taps(dm) == 16
    audit(daughter)
    audit_both_ways_up(dm)
    audit_screen(screen)
