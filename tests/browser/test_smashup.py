import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout import check_page
from tests.browser.room import PHONE, SMALL_TABLET, TV, UPRIGHT_TABLET, press

pytestmark = pytest.mark.slow

MOST_MOVES = 120


def play_a_minion(page):
    """In two taps, at the first base. False if none can be played."""
    card = page.locator("details.su-card:visible", has=page.locator("summary b.su-power")).first
    if not card.count():
        return False
    page.locator(".su-card").last.evaluate("card => card.scrollIntoView()")
    if page.viewport_size == PHONE:
        expect(page.locator(".su-totals")).to_be_in_viewport(ratio=1)
    form = card.locator("form").get_attribute("id")
    card.locator("summary").tap()
    expect(card.locator("button").last).to_be_in_viewport(ratio=1)
    page.locator('[data-panel="table"]').evaluate("panel => panel.scrollTo(0, panel.scrollHeight)")
    with page.expect_response("**/act/") as answer:
        card.locator('[name="data.base"]').first.tap()
    assert answer.value.status == 204, answer.value.text()
    expect(page.locator(f"#{form}")).to_have_count(0)
    # The phone comes back to the top, where the next prompt is.
    expect(page.locator(".su-standings")).to_be_in_viewport()
    return True


def move(page, form):
    """Plays minions, and otherwise takes the first of whatever is offered."""
    owed = page.locator(form).first
    owed.wait_for()
    expect(owed).to_be_in_viewport()
    stop = owed.locator('button[value="END_TURN"], button[value="PASS"]')
    if stop.count():
        if not play_a_minion(page):
            press(page, stop.get_attribute("value"))
        return
    for field in owed.locator("[data-least]").all():
        for box in field.locator("input").all()[: int(field.get_attribute("data-least"))]:
            box.check()
    press(page, owed.locator("button").first.get_attribute("value"))


def test_a_person_plays_alone_against_an_ai_seat_through_a_bases_scoring(room):
    me = room.sign_in(PHONE)
    me.get_by_role("button", name="大杀四方").click()
    expect(me.locator("main")).to_contain_text("Alderac")
    screen = room.device(TV, me.url.replace("/seat/", "/screen/"))
    for _move in range(MOST_MOVES):
        move(me, "form.owed")
        if me.locator("#live-log .BASE_SCORED").count():
            break
    expect(screen.locator("#live-log .BASE_SCORED").first).to_contain_text("计分")
    for seat in ("1号", "2号"):
        expect(me.locator("#live-log .MINION_PLAYED", has_text=seat).first).to_be_attached()
    expect(screen.locator(".su-vp b").filter(has_text=re.compile("[1-9]")).first).to_be_visible()
    assert me.evaluate(
        "[...document.querySelectorAll('[data-panel]')].every(p => p.scrollWidth <= p.clientWidth)"
    )
    check_page(me, screen)


def test_the_dm_plays_for_seats_with_no_phone_and_takes_a_card_back(room):
    dm = room.sign_in()
    dm.goto("/new/")
    dm.click('#smashup [name=listing][value="2"]')
    press(dm, "DEAL")
    for _move in range(MOST_MOVES):
        move(dm, ".answer-for:visible > form")
        if dm.locator("#live-log .MINION_PLAYED").count():
            break
    expect(dm.locator("#live-log .MINION_PLAYED")).to_have_count(1)
    for size in (UPRIGHT_TABLET, SMALL_TABLET):
        dm.set_viewport_size(size)
        check_page(dm)
        expect(dm.locator(".answer-for:visible > form button").last).to_be_in_viewport(ratio=1)
    press(dm, "UNDO")
    expect(dm.locator(".su-board .su-piece")).to_have_count(0)
