"""Takes the README's pictures: `make screenshots`."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests import needs
from tests.browser.room import CHROMIUM_FLAGS, Room, pick, press
from tests.browser.test_werewolf import CARDS, deal_by_hand
from tests.running import RunningSite

NAMES = [
    "阿树",
    "小满",
    "老白",
    "可可",
    "大川",
    "南星",
    "栗子",
    "阿凯",
    "米粒",
    "乌梅",
    "石头",
    "小舟",
]


def werewolf(room, save):
    dm = room.open_table("piper-12")
    piper, seer, wolf, *_others = (room.sit(f"p{n}", name) for n, name in enumerate(NAMES, 1))
    deal_by_hand(dm, CARDS)
    pick(seer, "NIGHT_SEER_CHECK", "p3")
    pick(dm, "NIGHT_DOCTOR_PROTECT", "p2")
    pick(wolf, "NIGHT_WOLF_KILL", "p10")
    dm.wait_for_selector('.answer-for[data-seat="p3"]', state="detached")
    pick(dm, "NIGHT_WOLF_KILL", "p10")
    dm.click('[data-pick="p10"]')
    save(dm, "werewolf-dm")
    pick(dm, "NIGHT_WOLF_KILL", "p10")
    pick(dm, "NIGHT_WITCH_POISON", "p6")
    dm.click('#live-step [value="NIGHT_SKIP"]')
    for seat in ("p2", "p5"):
        piper.check(f'.night-card [value="{seat}"]')
    save(piper, "werewolf-night")
    pick(piper, "NIGHT_PIPER_CHARM")
    piper.wait_for_selector('body[data-mood="day"]')
    piper.click("[data-pin]")
    save(piper, "werewolf-card")


def jubensha(room, save):
    dm = room.sign_in()
    dm.goto("/new/")
    dm.locator(".listing", has_text="末班江轮").click()
    room.code = dm.inner_text(".room-code")
    phones = [room.sit(f"p{number}", name) for number, name in enumerate(NAMES[:6])]
    step = dm.locator("#live-step button[name=actionType]:visible").first
    while (action := step.get_attribute("value")) != "SEARCH":
        press(dm, action)
    for _search in range(3):
        dm.locator("#live-step .pick input:visible").first.check()
        press(dm, "SEARCH")
    # Not the tablet, which shows who did it.
    save(phones[-1], "jubensha-search")


def main(folder):
    def save(page, name):
        page.wait_for_timeout(1000)  # For the change of light between day and night.
        page.screenshot(path=Path(folder) / f"{name}.png")

    chromium = needs.program("chromium", "chromium-browser", "google-chrome")
    with tempfile.TemporaryDirectory() as data, RunningSite(data) as site, sync_playwright() as pw:
        site.serve()
        room = Room(pw.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS), site)
        werewolf(room, save)
        room.close()
        jubensha(room, save)


if __name__ == "__main__":
    main(sys.argv[1])
