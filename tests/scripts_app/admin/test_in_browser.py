import pytest
from django.conf import settings
from playwright.sync_api import expect, sync_playwright

from tests import needs
from tests.scripts_app.admin.pages import page_of
from tests.scripts_app.scripts import LIGHTHOUSE, UNTIDY, exported, imported, load

pytestmark = pytest.mark.slow


@pytest.fixture
def page(live_server, editor, monkeypatch):
    # Playwright runs an event loop in this thread, which Django takes for async code.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    name = settings.SESSION_COOKIE_NAME
    cookie = {"name": name, "value": editor.cookies[name].value, "url": live_server.url}
    chromium = needs.program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        size = {"width": 1180, "height": 1600}
        context = browser.new_context(base_url=live_server.url, locale="en", viewport=size)
        context.add_cookies([cookie])
        yield context.new_page()
        browser.close()


def press(page, button):
    with page.expect_navigation():
        page.get_by_role("button", name=button).click()
    expect(page.locator(".errornote")).to_have_count(0)


def drag(page, handle, above):
    start, end = handle.bounding_box(), above.bounding_box()
    page.mouse.move(start["x"] + 8, start["y"] + 8)
    page.mouse.down()
    page.mouse.move(end["x"] + 8, end["y"] + 2, steps=15)
    page.mouse.up()


def test_saving_untouched_pages_changes_nothing(page):
    script = imported(UNTIDY)
    for part in (script, script.roles.first()):
        page.goto(page_of(part))
        press(page, "Save and continue editing")
        expect(page.get_by_text("changed successfully")).to_be_visible()
    assert load(exported(script)) == load(UNTIDY)


def test_an_editor_drags_adds_and_publishes(page):
    script = imported()
    page.goto(page_of(script))
    page.locator("#id_meta_red_herrings .texts-add").click()
    page.keyboard.type("one\ntwo")
    handles = page.locator("#id_meta_red_herrings .texts-handle:visible")
    drag(page, handles.nth(1), above=handles.nth(0))

    page.get_by_role("tab", name="Clues").click()
    handles = page.locator("#clues-group .original .cursor-move")
    drag(page, handles.nth(1), above=handles.nth(0))

    page.get_by_role("tab", name="Truth").click()
    page.locator("#truth_timeline-group .add-row").click()
    page.locator("[name=truth_timeline-1-doing]").fill("下塔")
    page.locator("#truth_timeline-group .texts-add:visible").click()
    page.keyboard.type("gull")
    press(page, "Save and publish")

    script.refresh_from_db()
    document = script.live.document
    assert document["meta"]["red_herrings"] == ["one\ntwo", "SECRET-herring"]
    assert [clue["id"] for clue in document["clues"]] == ["c2", "c1"]
    assert document["truth"]["timeline"][1] == {"doing": "下塔", "witness": ["gull"]}
    expect(page.get_by_role("tab", name="Truth")).to_have_attribute("aria-selected", "true")


def test_a_script_with_more_fields_than_django_allows_saves_on_enter_unpublished(page):
    script = imported(LIGHTHOUSE + "".join(f"  - {{id: x{n}}}\n" for n in range(150)))
    page.goto(page_of(script))
    page.locator("[name=meta_title]").fill("渡口")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    script.refresh_from_db()
    assert (script.meta_title, script.clues.count(), script.live) == ("渡口", 152, None)
