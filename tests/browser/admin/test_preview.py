"""The preview's frame, the printed set and the library, in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.scripts_app.studio.scripts import marked

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def studio(site):
    path = site.folder / "marked.yml"
    path.write_text(json.dumps(marked(), ensure_ascii=False), "utf-8")
    return f"/studio/scripts/{site.publish(path)}"


def test_tabs_and_covers_work_in_a_preview_and_no_move_is_sent(room, studio):
    editor = room.sign_in()
    editor.goto(f"{studio}/preview/")
    phone = editor.frame_locator("iframe")
    phone.locator('.tabs [data-tab="book"]').click()
    expect(phone.get_by_text("MARK_p0_secret")).to_be_hidden()
    phone.locator('[data-panel="book"] [data-pin]').click()
    expect(phone.get_by_text("MARK_p0_secret")).to_be_visible()

    editor.get_by_label("自述", exact=True).click()
    editor.wait_for_url("**at=1-talk**")
    expect(phone.locator('[data-panel="book"]')).to_be_visible()
    phone.locator('.tabs [data-tab="table"]').click()
    requests = []
    editor.on("request", lambda request: requests.append(request.url))
    phone.locator('button[value="SPEECH_DONE"]').click()
    expect(phone.locator("#toast")).to_contain_text("这是预览")
    assert requests == []


def test_each_book_act_and_part_starts_a_sheet(room, studio):
    editor = room.sign_in()

    def pages(part):
        editor.goto(f"{studio}/print/?part={part}")
        return len(re.findall(rb"/Type /Page\b", editor.pdf(format="A4")))

    # A front, the book and one act, each far shorter than a page.
    assert (pages("book-p0"), pages("books"), pages("clues")) == (3, 9, 1)
    assert pages("") == 9 + 1 + pages("handbook")


def test_a_host_filters_the_library_and_opens_a_table(room, studio):
    host = room.sign_in()
    host.get_by_role("link", name="剧本库").click()
    host.get_by_role("searchbox").fill("lighthouse")
    host.select_option("[name=players]", "3")
    expect(host.locator("article h2")).to_have_text(["记号"])
    host.get_by_role("button", name="开一桌").click()
    expect(host.locator(".room-code")).to_be_visible()
