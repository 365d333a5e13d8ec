from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.layout import check_page
from tests.browser.room import PHONE, pick, press
from tests.games.evenings import SHORT
from tests.rest import RestGame

pytestmark = pytest.mark.slow

# Keeps the lines that were spoken to their end. One that holds `stallAt` never gets there.
VOICE = """
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
window.spoken = () => JSON.parse(localStorage.spoken || "[]");
speechSynthesis.getVoices = () => [{ lang: localStorage.voice || "en-GB", localService: true }];
speechSynthesis.speak = (line) => {
  if (!line.text) return;
  if (localStorage.needsTap) return line.onerror({ error: "not-allowed" });
  line.onstart();
  if (line.text.includes(localStorage.stallAt)) return void (window.stalled = true);
  setTimeout(() => {
    localStorage.spoken = JSON.stringify([...spoken(), line.text]);
    line.onend();
  }, 200);
};
"""


def test_the_tablet_narrates_a_night_and_everyone_plays_again(room):
    game = RestGame(room.site.http, room.site.admin_token, **SHORT)
    room.code = game.act("dm", "UNDO")["room_code"]
    tablet = room.sign_in()
    tablet.add_init_script(VOICE)
    tablet.goto(f"/t/{game.id}/dm/")
    phones = []
    for number, name in enumerate(
        ["阿青", "老白", "法官小陈", "Momo", "大刘", "七七", "欧阳"], start=1
    ):
        tablet.click(f'[hx-get="seats/{number}/"]')
        tablet.click("[value=free]")
        tablet.click("#confirm [value=yes]")
        expect(tablet.locator("#dialog")).to_be_hidden()
        phones.append(room.sit(f"p{number}", name))
    screen = room.big_screen(tablet)

    press(tablet, "NARRATE")
    expect(tablet.locator("[data-no-voice]:visible")).to_contain_text("没有中文语音")
    tablet.evaluate("localStorage.voice = 'zh-CN'; localStorage.stallAt = '狼人请睁眼'")
    tablet.evaluate("speechSynthesis.onvoiceschanged()")
    expect(tablet.locator("[data-no-voice]")).to_be_hidden()
    press(tablet, "DEAL")
    roles = {phone: phone.text_content(".my-card h2") for phone in phones}
    [seer] = [phone for phone in phones if roles[phone] == "预言家"]
    pack = [phone for phone in phones if roles[phone] == "狼人"]
    wolf = pack[0]

    seer.wait_for_selector(".owed")
    press(seer, "NIGHT_SKIP")
    assert not wolf.locator(".owed").count()
    tablet.wait_for_function("() => window.stalled")
    assert not tablet.locator(".role, .waiting, .is-private").count()
    tablet.evaluate("delete localStorage.stallAt; localStorage.needsTap = 'yes'")
    tablet.reload()
    expect(tablet.locator("[data-allow-voice]")).to_be_visible()
    tablet.evaluate("delete localStorage.needsTap")
    tablet.click("[data-allow-voice]")
    for phone in pack:
        pick(phone, "NIGHT_WOLF_KILL", f"p{phones.index(seer) + 1}")

    headline = wolf.inner_text(".result h2")
    tablet.wait_for_function("(last) => spoken().at(-1) === last", arg=headline)
    calls = ["身份已发", "天黑", "预言家请睁眼", "预言家请闭眼", "狼人请睁眼", "狼人请闭眼", "天亮"]
    for call, line in zip([*calls, "昨", headline], tablet.evaluate("spoken()"), strict=True):
        assert call in line
    tablet.click('[data-tab="scores"]')

    tablet.get_by_role("button", name="再来一局").dblclick()
    for page in (tablet, screen, *phones):
        expect(page.locator("h1")).to_contain_text("入座")
        expect(page.locator(".scores tbody tr")).to_have_count(7)
    assert len({page.url.split("/")[4] for page in (tablet, screen, *phones)} - {game.id}) == 1
    expect(wolf.locator(".scores .mine td")).to_have_text(["1", "1", "1", "3"])
    wolf.get_by_role("link", name="回看上一局").click()
    wolf.get_by_role("link", name="进入下一局").click()
    press(tablet, "DEAL")
    expect(wolf.locator(".my-card")).to_be_attached()


def test_a_kept_seat_asks_first_and_moves_to_a_new_phone_under_the_narrator(room):
    tablet = room.open_table("starter-6")
    tablet.tap('[hx-get="seats/2/"]')
    tablet.fill("#dialog [name=name]", "阿青")
    tablet.tap("[value=rename]")
    old = room.device(PHONE, f"/r/{room.code}/")
    old.tap('[name=seat][value="p2"][data-confirm]')
    expect(old.locator("#confirm")).to_contain_text("留给阿青")
    old.tap("#confirm [value=yes]")
    old.wait_for_url("**/seat/")
    press(tablet, "NARRATE")
    press(tablet, "DEAL")

    tablet.get_by_text("给玩家换手机").tap()
    tablet.tap('[value="reissue"]:has-text("阿青")')
    tablet.tap("#confirm [value=yes]")
    new = room.device(PHONE, urlsplit(tablet.inner_text("[data-seat-link]")).path)
    check_page(new)
    new.tap("[data-accept]")
    expect(new.locator(".heading")).to_contain_text("阿青")
    expect(old.locator("main")).to_contain_text("给玩家换手机")
    expect(tablet.locator("aside")).to_contain_text("换手机。")
