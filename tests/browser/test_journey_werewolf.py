"""A new DM's evening of Werewolf, with every main page audited on the way."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.judge import Judge
from tests.browser.layout import (
    check_page,
    check_step_fits,
    check_tablet,
    check_uncut,
    count_taps,
    taking,
)
from tests.browser.room import PHONE, SMALL_TABLET, TV, deal_by_hand, open_night, pick, press
from tests.rest import RestGame

pytestmark = pytest.mark.slow

# Seat 1 and seat 2, whose phone dies, have browsers. Seat 3 comes late, and seat 4 has no phone.
CARDS = ["piper", "bodyguard", "werewolf", "seer", "witch", "hunter"]
CARDS += ["werewolf"] * 3 + ["villager"] * 3
OTHERS = ["大川", "南星", "栗子", "阿凯", "米粒", "乌梅", "石头", "爱吃火锅的欧阳小舟"]


@pytest.fixture(scope="module")
def token(site):
    return site.admin_token


def open_the_table(room):
    visitor = room.device(PHONE)
    check_page(visitor)
    visitor.get_by_role("link", name="登录").click()
    check_page(visitor)
    visitor.close()

    dm = count_taps(room.sign_in(SMALL_TABLET))
    dm.wait_for_url(f"{room.url}/")
    with taking(dm, taps=2):
        check_page(dm)
        dm.get_by_role("link", name="开一桌").tap()
        board = dm.locator('[value="club-piper-12"]')
        expect(dm.locator(".listing").first).to_be_in_viewport()
        check_tablet(dm)
        board.tap()
        expect(dm.locator(".qr")).to_be_in_viewport(ratio=1)
    room.code = dm.inner_text(".room-code")
    return dm


def seat_the_friends(room, dm):
    piper = count_taps(room.device(PHONE, f"/r/{room.code}/"))
    check_page(piper)
    with taking(piper, taps=2):
        piper.tap("#name")
        piper.keyboard.type("阿树")
        piper.tap('[name=seat][value="p1"]')
        expect(piper.locator(".place.mine")).to_contain_text("阿树")
    guard = room.sit("p2", "小满")
    for number, name in enumerate(OTHERS, 5):
        room.sit_unseen(f"p{number}", name)
    dm.tap('[hx-get="seats/4/"]')
    dm.fill("#dialog [name=name]", "可可")
    check_page(dm)
    dm.tap("[value=rename]")
    expect(dm.locator(".place.taken")).to_have_count(11)
    return piper, guard


def hand_a_seat_to_a_phone(room, dm, number, latecomer=""):
    with taking(dm, taps=4):
        dm.tap('[data-tab="manage"]')
        dm.tap(f'[hx-get="seats/{number}/"]')
        if latecomer:
            dm.tap("#dialog [name=name]")
            dm.keyboard.type(latecomer)
        dm.tap('[value="reissue"]')
        if not latecomer:
            dm.tap("#confirm [value=yes]")
        link = dm.inner_text("[data-seat-link]")
    behind = "getComputedStyle(document.getElementById('dialog'), '::backdrop').backgroundColor"
    assert dm.evaluate(behind) == "rgb(0, 0, 0)"
    phone = count_taps(room.device(PHONE, link))
    check_page(phone)
    phone.tap("[data-accept]")
    phone.wait_for_url("**/seat/")
    dm.tap("#dialog .close")
    dm.tap('[data-tab="table"]')
    return phone


def check_the_wrong_seat_and_put_it_right(dm):
    with taking(dm, taps=2):
        dm.tap('[data-pick="p5"]')
        press(dm, "NIGHT_SEER_CHECK")
    with taking(dm, taps=2):
        press(dm, "UNDO")
    pick(dm, "NIGHT_SEER_CHECK", "p3")
    expect(dm.locator(".signals")).to_contain_text("狼人")


def undo_too_late_and_give_up(dm, judge):
    asked_about = dm.get_attribute("#live-undo form", "id")
    dm.tap('[value="UNDO"]')
    judge.act("FORCE_STEP")
    expect(dm.locator(f"#{asked_about}")).to_have_count(0)
    dm.tap("#confirm [value=yes]")
    expect(dm.locator("#toast")).to_contain_text("没有执行")
    with taking(dm, taps=3):
        dm.tap('[data-open="menu"]')
        press(dm, "ABANDON")
    expect(dm.locator("#menu")).to_be_hidden()
    expect(dm.locator(".place.taken")).to_have_count(12)


def night(judge, piper, victim, charmed):
    judge.hurry_to("DM_PACK_KILL")
    judge.act("DM_PACK_KILL", targetId=victim)
    judge.hurry_to("NIGHT_PIPER_CHARM")
    open_night(piper)
    with taking(piper, taps=len(charmed) + 1):
        pick(piper, "NIGHT_PIPER_CHARM", *charmed)


def test_twelve_friends_play_through_an_evenings_mishaps_and_play_again(room, token):
    dm = open_the_table(room)
    piper, guard = seat_the_friends(room, dm)
    screen, judge = room.big_screen(dm), Judge(room.site, token, dm)
    assert not piper.evaluate("isSecureContext")
    check_page(piper, screen)
    check_tablet(dm)

    deal_by_hand(dm, CARDS)
    expect(piper.locator("#announcer")).to_have_text("第 1 夜")
    expect(piper.locator(".my-card")).to_be_hidden()
    piper.hover("[data-hold]")
    piper.mouse.down()
    expect(piper.locator(".my-card svg")).to_be_in_viewport(ratio=1)
    piper.mouse.up()
    expect(piper.locator(".my-card")).to_be_hidden()

    piper.tap("[data-hold] + [data-pin]")
    piper.tap("[data-hold] + [data-pin]")
    open_night(piper)
    expect(piper.locator(".night-card h2")).to_be_in_viewport()

    wolf = hand_a_seat_to_a_phone(room, dm, 3, latecomer="老白")
    expect(wolf.locator(".heading")).to_contain_text("老白")
    guard.tap('[data-tab="notes"]')
    with guard.expect_response("**/act/"):
        guard.fill("#notes", "先守自己")
    check_the_wrong_seat_and_put_it_right(dm)

    # The bodyguard has a phone, so the tablet offers no move of theirs until asked.
    expect(dm.locator(".on-phones")).to_be_visible()
    expect(dm.locator(".answer-for:visible")).to_have_count(0)
    assert "你" not in guard.text_content("#announcer")
    dm.get_by_role("button", name="遮屏").tap()
    dm.reload()
    dm.tap("#blind")
    new_phone = hand_a_seat_to_a_phone(room, dm, 2)
    expect(guard.locator("main")).to_contain_text("游戏已经开始了")
    guard.close()
    expect(new_phone.locator("#notes")).to_have_value("先守自己")
    with taking(new_phone, taps=3):
        open_night(new_phone)
        pick(new_phone, new_phone.get_attribute(".owed .primary", "value"), "p2")

    open_night(wolf)
    expect(wolf.locator('[value="NIGHT_WOLF_KILL"]')).to_be_visible()
    judge.act("NIGHT_WOLF_KILL", "p7", targetId="p12")
    expect(wolf.locator("#live-tonight")).to_contain_text("12号")
    for part in (".night-card", "[data-hold]", "#live-seats .tokens"):
        assert wolf.locator(part).bounding_box() == piper.locator(part).bounding_box()
    with taking(wolf, taps=2):
        pick(wolf, "NIGHT_WOLF_KILL", "p12")
    judge.act("NIGHT_WOLF_KILL", "p8", targetId="p12")
    expect(dm.locator('[data-pick="p12"] .wolf_vote')).to_have_count(3)
    expect(dm.locator(".signals")).to_have_count(0)
    check_page(wolf, piper, screen)
    check_tablet(dm)
    wolf.close()
    night(judge, piper, "p12", charmed=["p2", "p3"])

    press(dm, "NEXT_STEP")
    expect(piper.locator("#announcer")).to_contain_text("轮到你")
    judge.hurry_to("SPEECH_DONE")
    judge.hurry_to("SKIP_SPEECHES")
    expect(dm.locator(".speaking-order")).to_be_visible()
    check_page(piper, screen)
    check_tablet(dm)
    judge.hurry_to("DAY_VOTE")
    pick(piper, "DAY_VOTE", "p9")
    with taking(dm, taps=2):
        dm.tap('[data-pick="p9"]')
        press(dm, "DAY_VOTE")
    dm.get_by_role("button", name="一起录入").tap()
    check_page(new_phone, screen)
    check_tablet(dm)
    check_step_fits(dm)
    dm.tap('[data-pick="p9"]')
    press(dm, "DM_REST_VOTE")

    night(judge, piper, "p11", charmed=["p4", "p6"])
    judge.hurry_to("DAY_VOTE")
    judge.act("DM_REST_VOTE", targetId="p8")
    night(judge, piper, "p5", charmed=["p7", "p10"])
    for page in (dm, screen, piper, new_phone):
        expect(page.locator(".result")).to_contain_text("魔笛手")
    expect(piper.locator(".result")).to_contain_text("你赢了")
    roles = dm.locator(".ring .role").all_inner_texts()
    expect(new_phone.locator("#live-seats .role")).to_have_text(roles)
    check_page(piper, screen)
    check_tablet(dm)

    with taking(dm, taps=2):
        dm.get_by_role("button", name="再来一局").tap()
        expect(dm.locator(".place.taken")).to_have_count(12)
        press(dm, "DEAL")
    for page in (screen, piper, new_phone):
        expect(page.locator("body")).to_have_attribute("data-mood", "night")
    undo_too_late_and_give_up(dm, judge=Judge(room.site, token, dm))
    expect(piper.locator(".place.mine")).to_contain_text("阿树")


def test_twenty_seats_fit_the_ring_in_english(room, token):
    game = RestGame(room.site.http, token, game="werewolf", board="cupid-20", shuffle=False)
    dm = room.sign_in(SMALL_TABLET)
    dm.get_by_role("button", name="English").click()
    expect(dm.locator("html")).to_have_attribute("lang", "en")
    dm.goto(f"/t/{game.id}/dm/")
    screen = room.device(TV, f"/t/{game.id}/screen/", locale="en")
    judge = Judge(room.site, token, dm)
    judge.hurry_to("DM_PACK_KILL")
    pack = [prompt["seat"] for prompt in judge.view()["dm"]["waiting"]]
    for seat in pack[1:]:
        judge.act("NIGHT_WOLF_KILL", seat, targetId=pack[0])
    expect(dm.locator(".wolf_vote")).to_have_count(len(pack) - 1)
    check_tablet(dm)
    judge.hurry_to("DAY_VOTE")
    expect(dm.locator('[value="DAY_VOTE"]').first).to_be_attached()
    check_tablet(dm)
    check_page(screen)
    phone = room.device(PHONE, urlsplit(game.join_urls["p1"]).path, locale="en")
    check_uncut(phone)
