import pytest
from playwright.sync_api import expect

from tests.browser.room import press
from tests.scripts_app.kit_script import write_scanned

pytestmark = pytest.mark.slow
A4 = (1654, 2339)


@pytest.fixture
def site(own_site):
    return own_site


def test_pages_load_as_they_are_read_and_the_screen_plays_sound(room, site):
    dm = room.open_table(site.publish(write_scanned(site.folder, A4, seconds=300)))
    phone, fetched = room.sit("p1", "小红"), []
    phone.on("request", lambda request: "/pictures/" in request.url and fetched.append(request.url))
    press(dm, "DEAL")
    press(dm, "TURN_PAGE")
    read_it = phone.get_by_role("button", name="读第 2 页")
    expect(read_it).to_be_visible()
    assert fetched == []

    read_it.click()
    page = phone.locator("#viewer img")
    expect(page).to_have_js_property("naturalWidth", A4[0])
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
    screen.wait_for_function("() => Object.values(sessionStorage).some((v) => v.includes('take'))")
    press(dm, "STOP_SOUND")
    expect(screen.locator("[data-sound]")).to_have_count(0)
    # Past the first part of the file, which the player has to ask for by itself.
    dm.locator("audio").evaluate("a => (a.currentTime = 290, a.play())")
    dm.wait_for_function("() => document.querySelector('audio').currentTime > 290.1")
