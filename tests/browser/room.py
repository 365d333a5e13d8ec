"""A DM's tablet, phones and a TV, each in a browser context of its own."""

from contextlib import closing, contextmanager

import httpx
from playwright.sync_api import expect, sync_playwright

from tests import needs
from tests.running import PATIENCE

# Not localhost, so that pages get no secure context, as on a venue's Wi-Fi.
HOST_NAME = "venue.test"
CHROMIUM_FLAGS = [
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-gpu",
    "--disable-software-rasterizer",
]
PHONE = {"width": 360, "height": 740}
TABLET = {"width": 1180, "height": 820}
SMALL_TABLET = {"width": 1024, "height": 768}
UPRIGHT_TABLET = {"width": 768, "height": 1024}
LAPTOP = {"width": 1366, "height": 768}
TV = {"width": 1920, "height": 1080}
# With none, each table page plays a silent video to keep the screen on, which is costly here.
WAKE_LOCK = """
  window.locks = 0;
  navigator.wakeLock = {
    request: async () => (locks++, Object.assign(new EventTarget(), { release: () => locks-- })),
  };
"""

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium():
    """The headless shell if there is one: it opens a page for a third of the work."""
    program = needs.program(
        "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
        with closing(browser):
            yield browser


class Room:
    has_wake_lock = True

    def __init__(self, browser, site):
        self.browser, self.site = browser, site
        self.url = f"http://{HOST_NAME}:{site.port}"
        self.contexts = []
        self.script_errors = []

    def device(self, size, path="/", locale="zh-CN", **settings):
        # Without transitions, whose every frame would be drawn in software.
        settings = {"has_touch": True, "reduced_motion": "reduce", "base_url": self.url} | settings
        context = self.browser.new_context(viewport=size, locale=locale, **settings)
        if self.has_wake_lock:
            context.add_init_script(WAKE_LOCK)
        context.set_default_timeout(PATIENCE * 1000)
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.script_errors.append(str(error)))
        page.goto(path)
        return page

    def sign_in(self, size=TABLET):
        """Returns the admin's home page. Only a site's first sign-in goes through the form."""
        if self.site.signed_in:
            return self.device(size, storage_state=self.site.signed_in)
        dm = self.device(size, "/login/")
        dm.fill("[name=username]", "admin")
        dm.fill("[name=password]", self.site.admin_password)
        dm.get_by_role("button", name="登录").click()
        dm.wait_for_url(f"{self.url}/")
        self.site.signed_in = dm.context.storage_state()
        return dm

    def open_table(self, listing_id):
        """Returns the DM's page, in the lobby."""
        dm = self.sign_in()
        dm.get_by_role("link", name="开一桌").click()
        dm.click(f'[name=listing][value="{listing_id}"]')
        self.code = dm.inner_text(".room-code")
        return dm

    def sit(self, seat_id, name, **settings):
        """Returns the page of a new phone that has taken the seat."""
        phone = self.device(PHONE, f"/r/{self.code}/", **settings)
        phone.fill("#name", name)
        phone.click(f'[name=seat][value="{seat_id}"]')
        phone.wait_for_url("**/seat/")
        return phone

    def sit_unseen(self, seat_id, name):
        """Takes the seat as a phone would, without the cost of a browser."""
        with httpx.Client(base_url=self.site.url, trust_env=False, timeout=30) as phone:
            page = phone.get(f"/r/{self.code}/", follow_redirects=True)
            form = {
                "seat": seat_id,
                "name": name,
                "csrfmiddlewaretoken": phone.cookies["csrftoken"],
            }
            phone.post(f"{page.url}take/", data=form).raise_for_status()

    def big_screen(self, dm):
        return self.device(TV, dm.url.replace("/dm/", "/screen/"))

    def close(self):
        for context in self.contexts:
            context.close()


def press(page, action_type, within="body"):
    """Tap an action's button, confirm if asked, and wait until the server has accepted it."""
    button = page.locator(f'{within} button[value="{action_type}"]:visible').first
    asks = button.get_attribute("data-confirm")
    owed_form = button.evaluate("b => ['owed', 'force'].includes(b.form.dataset.slot) && b.form.id")
    with page.expect_response("**/act/") as answer:
        button.click()
        if asks:
            page.click("#confirm [value=yes]")
    assert answer.value.status == 204, answer.value.text()
    if owed_form:
        expect(page.locator(f"#{owed_form}")).to_have_count(0)


def pick(page, action_type, *values):
    """Choose the values in an action's form, and send it."""
    for value in values:
        page.locator(f'[data-for="{action_type}"] [value="{value}"]:visible').first.check()
    press(page, action_type)


def open_night(phone):
    """Lift the cover over a phone's night, unless it is up already."""
    expect(phone.locator(".night-cover")).to_be_visible()
    if not phone.locator(".night-cover.pinned").count():
        phone.click(".night-cover [data-pin]")


def answer_for(dm, seat_id):
    """Open a seat's form on the tablet."""
    prompt = dm.get_attribute(f'.answer-for[data-seat="{seat_id}"]', "data-prompt")
    dm.click(f'[data-answer-for="{prompt}"]')


def deal_by_hand(dm, cards):
    dm.click('[data-open="by-hand"]')
    for number, card in enumerate(cards, 1):
        dm.check(f'[name="DEAL_BY_HAND.p{number}"][value={card}]')
    press(dm, "DEAL_BY_HAND")
