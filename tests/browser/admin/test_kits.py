"""A new editor takes a venue's scans from a folder to a table."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import faults_of
from tests.browser.room import TABLET
from tests.browser.test_journey_script import counting_taps, taps
from tests.scripts_app.kits import forms

pytestmark = pytest.mark.slow

CAST = ("周岚", "许川", "陆宁", "白露", "沈默", "江南")
# The file chooser's own: the folder, its button, and the browser's question.
TAPS_IN_THE_CHOOSER = 3
# Opening a list is a tap that select_option does not make, and so is choosing from it.
TAPS_IN_A_LIST = 2


def scans():
    files = {f"人物剧本/{name}.pdf": forms.scan([f"{name}{n}" for n in range(3)]) for name in CAST}
    files |= {f"线索/第一轮/书房/{n}.jpg": forms.photograph(f"clue {n}") for n in range(1, 7)}
    return files | {
        "组织者手册.pdf": forms.scan(["handbook", "more"]),
        "真相.jpg": forms.photograph("truth"),
        "IMG_0412.jpg": forms.photograph("background"),
        "IMG_0413.jpg": forms.photograph("a card"),
        "加赠.pdf": b"%PDF-1.4 cut short",
    }


def saved(page):
    expect(page.locator("#kit[aria-busy]")).to_have_count(0)


def test_six_scanned_books_reach_a_qr_code_in_under_twenty_taps(room, tmp_path):
    folder = forms.written(tmp_path / "长街雨（6人）", scans())
    page = counting_taps(room.sign_in(TABLET))
    page.goto("/admin/scripts_app/script/")
    page.locator('a[href$="/script/import/"]').first.click()
    with page.expect_file_chooser() as chooser:
        page.click("#kit-folder")
    chooser.value.set_files(folder)

    expect(page.locator(".kit-cast > li")).to_have_count(6)
    expect(page.locator(".kit-damaged")).to_contain_text("加赠.pdf")
    page.locator('.kit-cast > li:has([value="陆宁"])').get_by_label("凶手").check()
    page.check("#kit-closed")
    background, card = (page.locator(".kit-card", has_text=f"IMG_041{n}") for n in (2, 3))
    expect(background.locator(".kit-audience")).to_have_text("仅主持人可见")
    background.locator("[data-do=use]").select_option("public")
    expect(background.locator(".kit-audience")).to_have_text("所有人可见")

    card.locator(".kit-glance").hover()
    page.mouse.down()
    page.mouse.move(600, 300, steps=3)
    for _move in range(2):
        page.hover('#kit-bins [data-value="clue"]')
    page.mouse.up()
    expect(card.locator("[data-do=use]")).to_have_value("clue")

    book = page.locator(".kit-card", has_text="周岚.pdf")
    book.locator("[data-opens]").click()
    book.locator(".kit-cut").last.click()
    expect(book.locator(".kit-audience").last).to_contain_text("第 2 幕")
    saved(page)
    assert faults_of(page, touch=False) == []

    page.click("[data-do=publish]")
    page.get_by_role("button", name="开一桌").click()
    expect(page.locator(".qr").first).to_be_visible()
    assert taps(page) + TAPS_IN_THE_CHOOSER + TAPS_IN_A_LIST < 20
    for name in CAST:
        expect(page.locator("main")).to_contain_text(name)
