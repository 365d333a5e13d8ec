import pytest
from PIL import Image
from playwright.sync_api import expect

from scripts_app.provider import BUNDLED
from tests.browser.room import press
from tests.browser.test_jubensha import tab
from tests.scripts_app.kit_script import write_scanned

pytestmark = pytest.mark.slow

PICTURED = """
meta: {id: "b2", title: 照片, genre: drama}
roles: [{id: p1, name: 阿岚}, {id: p2, name: 老柏}]
clues: [{id: c1, title: 合影, holder: p1, picture: photo.png}]
"""


@pytest.fixture(scope="module")
def site(own_site):
    return own_site


def search(page, place):
    page.locator(f'[name="SEARCH.place"][value="{place}"]:visible').check()
    press(page, "SEARCH")


def go_on_to_the_next_search(dm):
    while True:
        dm.wait_for_selector("#live-step .move button:visible")
        if dm.locator('[value="SEARCH"]').count():
            return
        press(dm, "SPEECH_DONE" if dm.locator('[value="SPEECH_DONE"]').count() else "NEXT_STEP")


def share(phone, title, action, target=None):
    card = tab(phone, "clues").locator(".jb-clue", has=phone.get_by_role("heading", name=title))
    if not card.locator("details[open]").count():
        card.locator("summary").click()
    if target:
        card.locator(f'[value="{target}"]').check()
    press(phone, action, within=f"#{card.locator('form').get_attribute('id')}")


def test_a_table_plays_the_six_seat_case_through_its_search_rounds(room, site):
    dm = room.open_table(site.publish(BUNDLED / "last-ferry.yml"))
    ann, bo, cy = (room.sit(f"p{n}", name) for n, name in enumerate(("小红", "小明", "小刚")))
    # The script gives these seats to the AI. Named, they are people for whom the DM answers.
    for role, name in (("乔素芬", "小丽"), ("陆一帆", "小强"), ("罗小川", "小芳")):
        dm.locator("button.place", has_text=role).click()
        dm.fill("#dialog[open] [name=name]", name)
        dm.click("#dialog [value=rename]")
        expect(dm.locator("button.place", has_text=role)).to_contain_text(name)
    press(dm, "DEAL")
    screen = room.big_screen(dm)
    go_on_to_the_next_search(dm)
    expect(ann.locator(".timer")).to_be_visible()

    # A tick outlasts other seats' searches, even one that empties a place.
    ticked = ann.locator('[name="SEARCH.place"][value="行李舱"]')
    ticked.check()
    search(bo, "驾驶台")
    expect(ann.locator(".jb-counts .is-empty")).to_have_count(1)
    expect(ticked).to_be_checked()
    press(ann, "SEARCH")
    expect(ann.locator("#live-prompts .jb-clue h2")).to_have_text("遗体")
    expect(screen.locator(".lines")).to_contain_text("搜了：驾驶台")
    assert "航行日志" not in screen.content() + ann.content()
    expect(tab(dm, "clues").locator("summary", has_text="驾驶台")).to_contain_text(
        "航行日志 → 庞铁生"
    )

    share(bo, "航行日志", "SHOW_CLUE", "p0")
    expect(tab(ann, "clues")).to_contain_text("航行日志")
    share(bo, "航行日志", "GIVE_CLUE", "p2")
    share(cy, "航行日志", "PUBLISH_CLUE")
    expect(screen.locator(".jb-clue h2")).to_have_text("航行日志")

    for phone in (ann, bo, cy):
        tab(phone, "table")
        press(phone, "STOP_SEARCHING")
    expect(dm.locator("[data-answer-for]")).to_have_count(3)
    search(dm, "票房")
    press(dm, "FORCE_STEP")

    press(dm, "NEXT_STEP")
    expect(ann.locator(".jb-whisper")).to_be_visible()
    assert ann.locator(".jb-act").count() == 0
    press(dm, "NEXT_STEP")
    ann.click(".jb-new-act")
    ann.click("[data-pin]")
    expect(ann.locator(".jb-act.is-new")).to_be_visible()
    tab(ann, "table")
    ann.click(".jb-whisper summary")
    ann.check('.jb-whisper [value="p1"]')
    ann.fill(".jb-whisper textarea", "<b>借一步</b>说话")
    press(ann, "WHISPER")
    expect(bo.locator(".jb-whispers")).to_contain_text("<b>借一步</b>说话")
    assert "借一步" not in cy.content() + screen.content()

    go_on_to_the_next_search(dm)
    search(cy, "驾驶台")
    expect(cy.locator("#live-prompts .jb-clue h2")).to_have_text("水手的巡夜本")
    press(dm, "FORCE_STEP")
    expect(cy.locator(".owed")).to_have_count(0)


def test_a_picture_loads_for_its_holder_and_stays_enlarged_through_an_update(room, site):
    Image.new("RGB", (640, 480), "teal").save(site.folder / "photo.png")
    (site.folder / "pictured.yml").write_text(PICTURED, encoding="utf-8")
    dm = room.open_table(site.publish(site.folder / "pictured.yml"))
    phone = room.sit("p1", "小红")
    press(dm, "DEAL")
    tab(phone, "clues").locator(".jb-picture").click()
    expect(phone.locator("#viewer img")).to_have_js_property("naturalWidth", 640)
    tab(dm, "clues").get_by_role("button", name="发给所有人").click()
    expect(phone.locator(".jb-share")).to_have_count(0)
    phone.click("#viewer [data-close]")
    expect(phone.locator("#viewer")).to_be_hidden()


def test_pages_load_as_they_are_read_and_the_screen_plays_sound(room, site):
    dm = room.open_table(site.publish(write_scanned(site.folder, (1654, 2339), seconds=300)))
    phone, fetched = room.sit("p1", "小红"), []
    phone.on("request", lambda request: "/pictures/" in request.url and fetched.append(request.url))
    press(dm, "DEAL")
    press(dm, "TURN_PAGE")
    read_it = phone.get_by_role("button", name="读第 2 页")
    expect(read_it).to_be_visible()
    assert fetched == []

    read_it.click()
    page = phone.locator("#viewer img")
    expect(page).to_have_js_property("naturalWidth", 1654)
    expect(page).to_have_js_property("clientWidth", 860)
    expect(phone.locator("[data-turn=next]")).to_be_disabled()
    press(dm, "TURN_PAGE")
    phone.click("[data-turn=next]")
    expect(phone.locator("#viewer output")).to_have_text("第 3 页")
    phone.click('[data-scale="1"]')
    expect(page).to_have_js_property("clientWidth", 1290)
    phone.click("#viewer .pane")
    expect(page).to_have_js_property("clientWidth", 360)
    press(dm, "UNDO")
    expect(phone.locator("#viewer")).to_be_hidden()

    screen = room.big_screen(dm)
    screen.click("main")
    dm.click("[data-tab=sounds]")
    with screen.expect_response("**/sounds/*/") as part:
        press(dm, "PLAY_SOUND")
    assert part.value.status == 206
    screen.wait_for_function("() => document.querySelector('audio').currentTime > 0")
    press(dm, "STOP_SOUND")
    expect(screen.locator("[data-sound]")).to_have_count(0)
    # Past the first part of the file, which the player has to ask for by itself.
    dm.locator("audio[controls]").evaluate("a => (a.currentTime = 290, a.play())")
    dm.wait_for_function("() => document.querySelector('audio').currentTime > 290.1")
