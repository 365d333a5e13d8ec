import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout import check_page
from tests.browser.room import answer_for, deal_by_hand, open_night, press

pytestmark = pytest.mark.slow

# piper-12. Seats 1 to 4 have phones, and the DM answers for the rest.
CARDS = [
    "piper",
    "seer",
    "werewolf",
    "villager",
    "werewolf",
    "werewolf",
    "witch",
    "doctor",
    "hunter",
]
CARDS += ["villager"] * 3
NAMES = ["阿树", "小满", "老白", "可可"]


def seated_table(room):
    dm = room.open_table("piper-12")
    phones = [room.sit(f"p{number}", name) for number, name in enumerate(NAMES, 1)]
    expect(dm.locator(".place.taken")).to_have_count(len(NAMES))
    deal_by_hand(dm, CARDS)
    return dm, phones


def test_a_half_filled_form_survives_updates_and_a_lost_connection(room):
    dm, (_piper, seer, wolf, _villager) = seated_table(room)
    open_night(seer)
    open_night(wolf)
    press(seer, "NIGHT_SKIP")
    press(dm, "NIGHT_SKIP", within='[data-seat="p8"]')
    target = wolf.locator('.night-card [value="p10"]')
    target.check()
    expect(dm.locator('[data-pick="p10"]')).to_contain_text(NAMES[2])

    answer_for(dm, "p5")
    dm.click('[data-pick="p11"]')
    press(dm, "NIGHT_WOLF_KILL")
    expect(wolf.locator("#live-tonight")).to_contain_text("11号")
    expect(target).to_be_checked()

    room.site.kill()
    expect(wolf.locator("#offline")).to_be_visible()
    room.site.serve()
    expect(wolf.locator("#offline")).to_be_hidden()
    expect(target).to_be_checked()
    press(wolf, "NIGHT_WOLF_KILL")
    expect(dm.locator(".answer-for[data-seat]")).to_have_count(1)
    expect(dm.locator(".answer-for[data-seat]")).to_have_attribute("data-seat", "p6")


def test_a_phone_has_only_its_games_styles_and_follows_a_change_of_game(room):
    dm = room.open_table("piper-12")
    phone = room.sit("p1", NAMES[0])
    own_sheet = phone.locator('link[rel=stylesheet]:not([href*="/base."], [href*="/table."])')
    expect(own_sheet).to_have_attribute("href", re.compile("werewolf"))
    dm.click('[href="content/"]')
    dm.locator("#smashup .listing").first.click()
    expect(own_sheet).to_have_attribute("href", re.compile("smashup"))

    phone.goto("/no-such-page/")
    check_page(phone)
    phone.fill("#code", room.code)
    phone.keyboard.press("Enter")
    expect(phone.locator(".place.mine")).to_contain_text(NAMES[0])
