"""What real phones and tablets do to a page: sleep, hide it, go Back to it, or lack features."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import PHONE, TABLET, WAKE_LOCK, press

pytestmark = pytest.mark.slow

# A headless browser shows every tab, and keeps no page for Back.
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
WATCH_STREAMS = """
  const streams = [];
  window.EventSource = class extends EventSource {
    constructor(...given) { super(...given); streams.push(this); }
  };
  window.openStreams = () => streams.filter((stream) => stream.readyState !== stream.CLOSED).length;
"""
WATCH_VIDEO = """
  const play = HTMLMediaElement.prototype.play;
  HTMLMediaElement.prototype.play = function () { window.video = this; return play.call(this); };
"""
# As Safari does, it drops in silence what no tap has allowed.
SPEECH_AFTER_A_TAP = """
  let tapped = false;
  addEventListener("click", () => (tapped = true), true);
  window.spoken = [];
  speechSynthesis.speak = ({ text }) => tapped && text && spoken.push(text);
"""
# What iOS 14 or Chromium 80 lacks, as far as a script can take it away.
OLDEST_SUPPORTED = """
  for (const name of ["show", "showModal", "close"]) delete HTMLDialogElement.prototype[name];
  delete window.HTMLDialogElement;
  delete SubmitEvent.prototype.submitter;
  delete Element.prototype.replaceChildren;
  delete Array.prototype.at;
  CSS.supports = () => false;
"""
BOXES = """async () => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  return [...document.querySelectorAll("#live-page *")].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x, y, width, height];
  });
}"""


def reload_with(page, *scripts):
    for script in scripts:
        page.add_init_script(script)
    page.reload()


def test_a_table_page_keeps_the_screen_on_while_it_is_shown(room):
    room.has_wake_lock = False
    dm = room.open_table("standard-9")
    reload_with(dm, WATCH_VIDEO)
    assert not dm.evaluate("isSecureContext")
    dm.click(".room-code")
    dm.wait_for_function("() => window.video?.currentTime > 0 && !video.paused")
    dm.evaluate(SET_HIDDEN, True)
    assert dm.evaluate("video.paused")

    reload_with(dm, WAKE_LOCK)
    dm.wait_for_function("() => locks === 1")
    dm.evaluate(SET_HIDDEN, True)
    assert dm.evaluate("locks") == 0
    dm.evaluate(SET_HIDDEN, False)
    dm.wait_for_function("() => locks === 1")


def test_a_hidden_tab_holds_no_stream_and_catches_up_when_shown(room):
    dm = room.open_table("standard-9")
    dm.clock.install()
    reload_with(dm, WATCH_STREAMS)
    dm.wait_for_function("() => openStreams() === 1")
    dm.evaluate(SET_HIDDEN, True)
    dm.evaluate("dispatchEvent(new Event('online'))")
    dm.clock.fast_forward("02:00")
    assert dm.evaluate("openStreams()") == 0

    room.sit_unseen("p1", "阿树")
    dm.evaluate(SET_HIDDEN, False)
    expect(dm.locator(".place.taken")).to_contain_text("阿树")
    expect(dm.locator("#offline")).to_be_hidden()
    assert dm.evaluate("openStreams()") == 1

    reload_with(dm, "Object.defineProperty(document, 'hidden', { value: true })")
    assert dm.evaluate("openStreams()") == 0


def test_back_shows_no_secret_until_the_server_has_been_asked(room):
    dm = room.open_table("standard-9")
    phone = room.sit("p1", "阿树")
    press(dm, "DEAL")
    phone.locator("[data-pin]").last.click()
    for page, secret in ((phone, ".my-card"), (dm, '[data-pick="p1"] .role')):
        expect(page.locator(secret)).to_be_visible()
        page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
        assert not page.locator(secret).is_visible()
        with page.expect_navigation():
            page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
        expect(page.locator(".heading")).to_be_visible()
    expect(phone.locator(".my-card")).to_be_hidden()


def test_after_a_reload_lines_wait_for_the_tap_that_lets_them_be_read(room):
    dm = room.sign_in()
    dm.add_init_script(SPEECH_AFTER_A_TAP)
    dm.goto("/new/")
    dm.locator(".listing", has_text="立夏开坛").click()
    press(dm, "HOLD_AI_LINES")
    dm.click("[data-aloud]")
    for action in ("DEAL", "NEXT_STEP", "SPEECH_DONE"):
        press(dm, action)
    dm.fill('[data-slot="line"] textarea', "我是鲁大有。")
    screen = dm.context.new_page()
    screen.add_init_script(SPEECH_AFTER_A_TAP)
    screen.goto(dm.url.replace("/dm/", "/screen/"))
    press(dm, "APPROVE_LINE")
    expect(screen.locator("[data-line]", has_text="我是鲁大有。")).to_be_attached()

    screen.click("#allow-aloud")
    assert any("我是鲁大有。" in text for text in screen.evaluate("spoken"))
    expect(screen.locator("#allow-aloud")).to_be_hidden()
    expect(screen.locator("[data-aloud]")).to_have_attribute("aria-pressed", "true")


def test_the_oldest_supported_browser_confirms_an_undo_and_opens_the_menu(room):
    dm = room.open_table("standard-9")
    reload_with(dm, OLDEST_SUPPORTED)
    expect(dm.locator("#too-old")).to_be_hidden()
    dm.click('[data-open="menu"]')
    expect(dm.locator("#menu")).to_be_visible()
    expect(dm.locator("#menu .abandon")).to_be_hidden()  # By a rule with :has().
    dm.click("#menu [data-close]")
    press(dm, "DEAL")

    sent = []
    dm.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    dm.click("#live-undo button")
    dm.click('#confirm [value=""]')
    expect(dm.locator("#confirm")).to_be_hidden()
    assert sent == []
    press(dm, "UNDO")
    expect(dm.locator(".room-code")).to_be_visible()


def test_the_legacy_styles_lay_a_page_out_as_the_modern_ones_do(room):
    def layouts():
        for size in (PHONE, TABLET):
            dm.set_viewport_size(size)
            yield from dm.evaluate(BOXES)

    dm = room.open_table("standard-9")
    press(dm, "DEAL")
    press(dm, "TIMER_PAUSE")
    dm.reload()
    modern = list(layouts())
    reload_with(dm, OLDEST_SUPPORTED)
    expect(dm.locator('link[href*="legacy/werewolf"]')).to_be_attached()
    assert list(layouts()) == pytest.approx(modern, abs=1)


def test_an_older_browser_is_told_so(room):
    phone = room.device(PHONE)
    expect(phone.locator("#too-old")).to_be_hidden()
    reload_with(phone, OLDEST_SUPPORTED, "delete Intl.RelativeTimeFormat")
    expect(phone.locator("#too-old")).to_contain_text("iOS 14")
    expect(phone.locator("#too-old")).to_be_visible()
