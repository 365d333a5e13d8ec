import pytest
from playwright.sync_api import expect

from tests.browser.room import PHONE, pick, press

pytestmark = pytest.mark.slow


def owed_action(phone):
    """Waits for the AI seats, and gives what the phone is asked to do, or None at the end."""
    asked = phone.locator(".owed button[name=actionType], .result").first
    asked.wait_for()
    return asked.get_attribute("value")


def test_one_person_finishes_a_bundled_script_alone(room):
    me = room.sign_in(PHONE)
    me.get_by_role("button", name="剧本杀").click()
    expect(me.locator("main")).to_contain_text("没有使用模型")
    me.get_by_role("button", name="阅读我的角色本").click()
    expect(me.locator(".jb-book").first).to_be_visible()
    me.click('.tabs [data-tab="table"]')
    asked = followed = False
    while action := owed_action(me):
        if (link := me.locator(".jb-link", has_text="歪了斗笠的酱缸")).count() and not followed:
            link.click()
            card = me.locator('[data-panel="clues"] .jb-clue', has_text="缸底捞出")
            expect(card).to_be_in_viewport(ratio=0.9)
            me.click('.tabs [data-tab="table"]')
            followed = True
        if "问话" in me.inner_text("h1") and not asked:
            me.fill('[data-slot="talk"] textarea', "你昨晚去过哪里？")
            me.check('[data-slot="talk"] [value="p1"]')
            press(me, "ASK")
            expect(me.locator("#live-feed")).to_contain_text("你昨晚去过哪里？")
            expect(me.locator("#live-log .said", has_text="鲁大有").first).to_be_attached()
            me.check('[data-slot="talk"] [value="p2"]')
            me.get_by_role("button", name="看见或听见").click()
            expect(me.locator("#live-feed")).to_contain_text("我看见唐曼丽往酱窖去")
            asked = True
        pick(me, action, *(["p2"] if action == "VOTE" else []))
    assert asked and followed
    # The vote was right, and whether it carried is up to the AI seats.
    expect(me.locator(".jb-outvoted")).to_have_count(int("逃脱" in me.inner_text(".result")))
    assert not me.locator('[data-panel="truth"]').count()


def test_a_clue_in_hand_is_put_to_whoever_is_picked(room):
    me = room.sign_in(PHONE)
    me.goto("/library/")
    me.locator("article", has_text="雪线以上").locator("[formaction]").click()
    while (action := owed_action(me)) != "SEARCH":
        press(me, action)
    pick(me, "SEARCH", "门斗")
    me.click('button[value="PUBLISH_AND_ASK"]')
    expect(me.locator("#toast")).to_contain_text("选一个人")
    me.check('[data-slot="talk"] [value="p1"]')
    press(me, "PUBLISH_AND_ASK")
    expect(me.locator("#live-log")).to_contain_text("许知寒公开了线索")
    expect(me.locator("#live-log")).to_contain_text("许知寒问邵立群：「")


def test_the_dm_edits_an_ai_line_hears_it_and_notes_a_claim(room):
    dm = room.sign_in()
    dm.add_init_script("speechSynthesis.speak = (said) => (window.spoken ||= []).push(said.text)")
    dm.goto("/new/")
    dm.locator(".listing", has_text="立夏开坛").click()
    press(dm, "HOLD_AI_LINES")
    dm.click("[data-aloud]")
    for action in ("DEAL", "NEXT_STEP", "SPEECH_DONE"):
        press(dm, action)
    dm.fill('[data-slot="line"] textarea', "我是鲁大有。")
    press(dm, "APPROVE_LINE")
    dm.wait_for_function("() => spoken.some((text) => text.includes('我是鲁大有。'))")

    dm.click('[data-tab="audit"]')
    dm.check('[data-slot="claim"] [value="p1"]')
    dm.check('[data-slot="claim"] [value="22:00"]')
    dm.fill('[data-slot="claim"] input[name="data.where"]', "码头")
    dm.get_by_role("button", name="记下").click()
    expect(dm.locator(".audit-chart .claimed > span")).to_have_count(1)

    dm.check('[data-slot="claim"] [value="p3"]')
    dm.check('[data-slot="claim"] [value="22:00"]')
    dm.get_by_role("button", name="码头").click()
    expect(dm.locator(".audit-chart .claimed > span")).to_have_count(2)
