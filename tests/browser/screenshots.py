"""Takes the README's pictures: `make screenshots`."""

import random
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests import needs
from tests.browser.judge import Judge
from tests.browser.room import (
    CHROMIUM_FLAGS,
    TV,
    Room,
    answer_for,
    deal_by_hand,
    open_night,
    pick,
    press,
)
from tests.browser.test_werewolf import CARDS
from tests.rest import RestGame
from tests.running import RunningSite

NAMES = ["阿树", "小满", "老白", "可可", "大川", "南星"]
NAMES += ["栗子", "阿凯", "米粒", "乌梅", "石头", "小舟"]
LAPTOP = {"width": 1280, "height": 720}
WIDEST = 1280


def werewolf(room, token, save):
    dm = room.open_table("piper-12")
    piper = room.sit("p1", NAMES[0])
    for number, name in enumerate(NAMES[1:], 2):
        room.sit_unseen(f"p{number}", name)
    dm.wait_for_selector(".place:not(.taken)", state="detached")
    deal_by_hand(dm, CARDS)
    judge = Judge(room.site, token, dm)
    judge.act("NIGHT_SEER_CHECK", "p2", targetId="p3")
    judge.act("NIGHT_DOCTOR_PROTECT", "p8", targetId="p2")
    for wolf in ("p3", "p5"):
        judge.act("NIGHT_WOLF_KILL", wolf, targetId="p10")
    answer_for(dm, "p6")
    dm.click('[data-pick="p10"]')
    save(dm, "werewolf-dm")
    press(dm, "NIGHT_WOLF_KILL")
    judge.hurry_to("NIGHT_PIPER_CHARM")
    open_night(piper)
    for seat in ("p2", "p5"):
        piper.check(f'.night-card .owed [value="{seat}"]')
    save(piper, "werewolf-night")
    pick(piper, "NIGHT_PIPER_CHARM")
    piper.wait_for_selector('body[data-mood="day"]')
    piper.click("[data-hold] + [data-pin]")
    save(piper, "werewolf-card")


def jubensha(room, token, save):
    dm = room.sign_in()
    dm.goto("/new/")
    dm.locator(".listing", has_text="末班江轮").click()
    room.code = dm.inner_text(".room-code")
    for number, name in enumerate(NAMES[:5]):
        room.sit_unseen(f"p{number}", name)
    phone = room.sit("p5", NAMES[5])
    judge = Judge(room.site, token, dm)
    judge.act("DEAL")
    judge.hurry_to("SEARCH")
    phone.wait_for_selector('[value="SEARCH"]')
    # Not the tablet, which shows who did it.
    save(phone, "jubensha-search")


def smash_up(room, token, save):
    game, rng = RestGame(room.site.http, token, game="smashup", players=3), random.Random(1)
    for _move in range(45):
        game.step(rng)
    save(room.device(TV, f"/t/{game.id}/screen/"), "smashup-screen")


def admin(room, token, save):
    editor = room.sign_in(LAPTOP)
    editor.goto("/admin/rules/roleconfig/")
    save(editor, "admin-roles")


def main(folder):
    def save(page, name):
        page.wait_for_timeout(1000)  # For the change of light between day and night.
        picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
        picture.thumbnail((WIDEST, WIDEST))
        # A palette keeps the files small.
        picture.quantize(method=Image.Quantize.MAXCOVERAGE).save(Path(folder) / f"{name}.png")

    chromium = needs.program("chromium", "chromium-browser", "google-chrome")
    with tempfile.TemporaryDirectory() as data, RunningSite(data) as site, sync_playwright() as pw:
        site.serve()
        token = site.run("issue_token", "admin")
        browser = pw.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        for scene in (werewolf, jubensha, smash_up, admin):
            room = Room(browser, site)
            scene(room, token, save)
            room.close()


if __name__ == "__main__":
    main(sys.argv[1])
