"""Takes the manual's pictures: `make screenshots`."""

import random
import sys
import tempfile
from io import BytesIO
from pathlib import Path

import yaml
from PIL import Image

from tests.browser.judge import Judge
from tests.browser.room import (
    TV,
    Room,
    answer_for,
    chromium,
    deal_by_hand,
    open_night,
    press,
)
from tests.rest import RestGame
from tests.running import ROOT, RunningSite
from tests.scripts_app.kits import forms

NAMES = ["阿树", "小满", "老白", "可可", "大川", "南星", "栗子", "阿凯", "米粒"]
CARDS = ["seer", "hunter", "werewolf", "villager", "werewolf", "werewolf", "witch"]
CARDS += ["villager"] * 2
LAPTOP = {"width": 1280, "height": 720}
WIDEST = 1280
KEEP_OPEN = "[data-hold] + [data-pin]"


def first_game(room, token, save):
    """The game that docs/first-game.md follows. Seat 9 has no phone."""
    dm = room.open_table("standard-9")
    seer, hunter = room.sit("p1", NAMES[0]), room.sit("p2", NAMES[1])
    for number in range(3, 9):
        room.sit_unseen(f"p{number}", NAMES[number - 1])
    save(dm, "werewolf-lobby")
    dm.click('[hx-get="seats/9/"]')
    dm.fill("#dialog [name=name]", NAMES[8])
    dm.click("[value=rename]")
    dm.wait_for_selector(".place:not(.taken)", state="detached")
    deal_by_hand(dm, CARDS)
    judge = Judge(room.site, token, dm)

    seer.wait_for_selector(".night-cover")
    save(seer, "werewolf-covered")
    open_night(seer)
    seer.check('.night-card .owed [value="p3"]')
    save(seer, "werewolf-night")
    press(seer, "NIGHT_SEER_CHECK")
    seer.click(".night-cover [data-pin]")
    seer.click(KEEP_OPEN)
    save(seer, "werewolf-card")
    seer.click(KEEP_OPEN)
    for wolf in ("p3", "p5"):
        judge.act("NIGHT_WOLF_KILL", wolf, targetId="p2")
    answer_for(dm, "p6")
    dm.click('[data-pick="p2"]')
    save(dm, "werewolf-dm")
    press(dm, "NIGHT_WOLF_KILL")

    judge.hurry_to("HUNTER_SHOOT")
    hunter.wait_for_selector('[value="HUNTER_SHOOT"]', state="attached")
    save(hunter, "werewolf-out")
    hunter.click(KEEP_OPEN)
    hunter.check('[data-for="HUNTER_SHOOT"] [value="p3"]')
    save(hunter, "werewolf-shot")
    press(hunter, "HUNTER_SHOOT")
    judge.hurry_to("DAY_VOTE")
    for number in (1, 4, 5, 6, 7, 8):
        judge.act("DAY_VOTE", f"p{number}", targetId="p1" if number in (5, 6) else "p5")
    dm.wait_for_selector('.answer-for[data-seat="p8"]', state="detached")
    dm.click('[data-pick="p5"]')
    save(dm, "werewolf-vote")
    press(dm, "DAY_VOTE")

    judge.hurry_to("NIGHT_WOLF_KILL")
    judge.act("NIGHT_WOLF_KILL", "p6", targetId="p1")
    judge.act("NIGHT_WITCH_POISON", "p7", targetId="p6")
    dm.wait_for_selector(".result")
    save(dm, "werewolf-end")


def first_kit(room, token, save):
    """The first steps of docs/first-script.md."""
    script = yaml.safe_load((ROOT / "docs/first-script.yml").read_text())
    files = {
        f"人物剧本/{role['name']}.docx": forms.docx([role["private"], "# 你的秘密", role["secret"]])
        for role in script["roles"]
    }
    files["背景故事.txt"] = script["scene"]["setup"]
    files["真相.docx"] = forms.docx([script["truth"]["narrative"]])
    editor = room.sign_in(LAPTOP)
    editor.goto("/admin/scripts_app/script/import/")
    with tempfile.TemporaryDirectory() as folder:
        kit = forms.written(Path(folder, script["meta"]["title"]), files)
        editor.set_input_files("#kit-folder", kit)
        editor.wait_for_selector(".kit-cast")
    editor.set_viewport_size(LAPTOP | {"height": 1100})
    save(editor, "kit-sorting")


def first_script(room, token, save):
    """The steps from YAML of docs/first-script.md."""

    def submit(page, button):
        with page.expect_navigation():
            page.get_by_role("button", name=button).last.click()

    editor = room.sign_in(LAPTOP)
    editor.get_by_role("link", name="内容后台").click()
    editor.get_by_role("link", name="导入剧本").first.click()
    editor.set_input_files("[name=file]", ROOT / "docs/first-script.yml")
    submit(editor, "预览改动")
    save(editor, "script-import")
    submit(editor, "导入为草稿")
    script_page = editor.url
    editor.locator(".findings a", has=editor.locator(".tag-error")).click()
    editor.get_by_role("checkbox", name="小满").check()
    editor.evaluate("scrollTo(0, 0)")
    save(editor, "script-mend")
    submit(editor, "保存草稿")
    editor.click(".findings summary")
    editor.click(".findings a")
    editor.fill("[name=now]", "你在镇上的电管站上班，明年就退休了。")
    submit(editor, "保存草稿")
    editor.get_by_role("link", name="返回剧本").first.click()
    editor.get_by_role("link", name="预览对局").click()
    editor.wait_for_selector(".studio-device iframe")
    save(editor, "script-preview")
    editor.goto(script_page)
    submit(editor, "保存并发布")
    editor.wait_for_selector(".script-state-published")

    other = editor.context.new_page()
    other.goto(script_page)
    for page, fact in ((editor, "岛上只有一部电台。"), (other, "岛上只有塔顶有信号。")):
        page.click("[data-tab=scene]")
        page.locator("#id_world_facts textarea").first.fill(fact)
        submit(page, "保存草稿")
    save(other, "script-clash")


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

    with tempfile.TemporaryDirectory() as data, RunningSite(data) as site, chromium() as browser:
        site.serve()
        token = site.run("issue_token", "admin")
        for scene in (first_game, jubensha, smash_up, admin, first_script, first_kit):
            room = Room(browser, site)
            scene(room, token, save)
            room.close()


if __name__ == "__main__":
    main(sys.argv[1])
