"""The main pages of each kind work under the content security policy."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.room import PHONE, TABLET, TV, Room, chromium, press
from tests.rest import RestGame
from tests.running import RunningSite

pytestmark = pytest.mark.slow

ADMIN_PAGES = [
    "/admin/",
    "/admin/scripts_app/script/",
    "/admin/scripts_app/script/1/change/",
    "/admin/scripts_app/script/1/history/",
    "/admin/scripts_app/role/1/change/",
    "/admin/rules/board/starter-6/change/",
    "/admin/rules/roleconfig/seer/change/",
    "/admin/rules/roleconfig/seer/document/",
    "/admin/rules/scenario/1/change/",
    "/admin/rules/balancerun/add/",
    "/admin/rules/audit/",
    "/admin/rules/audit/dashboard/",
    "/admin/rules/cell/add/",
    "/admin/auth/user/1/change/",
    *(f"/studio/scripts/1/{page}/" for page in ("books", "map", "plays")),
]


class WatchedRoom(Room):
    # The policy must allow the video that stands in for one.
    has_wake_lock = False

    def __init__(self, browser, site):
        super().__init__(browser, site)
        self.violations = []

    def device(self, size, path="/", **settings):
        page = super().device(size, "about:blank", **settings)
        page.context.expose_function("violated", lambda what: self.violations.append(what))
        page.context.add_init_script(
            "addEventListener('securitypolicyviolation', (event) =>"
            " violated(`${event.effectiveDirective} ${event.blockedURI} ${event.documentURI}`))"
        )
        visit(page, path)
        return page


def visit(page, path):
    response = page.goto(path)
    assert response.ok and "content-security-policy" in response.headers, path
    # Long enough for deferred scripts, and for a stream's first frame.
    page.wait_for_timeout(200)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with chromium() as browser, RunningSite(tmp_path_factory.mktemp("site")) as site:
        site.past_set_up().serve()
        yield browser, site


@pytest.fixture
def room(served):
    room = WatchedRoom(*served)
    yield room
    room.close()
    assert (room.violations, room.script_errors) == ([], [])


def test_a_table_is_opened_joined_and_dealt(room):
    dm = room.open_table("starter-6")
    phone = room.sit("p1", "阿青")
    room.big_screen(dm)
    press(dm, "DEAL")
    seats = dm.locator(".ring .at")
    expect(seats).to_have_count(6)
    assert len({(box["x"], box["y"]) for box in (s.bounding_box() for s in seats.all())}) == 6
    expect(phone.locator(".cover").first).to_be_visible()


@pytest.mark.parametrize(
    "game",
    [
        {"game": "jubensha", "script": "1", "ai_seats": []},
        {"game": "smashup", "decks": [["tricksters", "dinosaurs"], ["pirates", "wizards"]]},
    ],
)
def test_the_other_games_show_on_every_device(room, game):
    started = RestGame(room.site.http, room.site.admin_token, **game)
    visit(room.sign_in(), f"/t/{started.id}/dm/")
    room.device(PHONE, f"/join/{started.tokens[started.seats[0]]}/")
    room.device(TV, f"/t/{started.id}/screen/")


def test_the_admin_and_the_studio_work(room):
    room.device(TABLET, "/admin/login/")
    editor = room.sign_in()
    for path in ADMIN_PAGES:
        visit(editor, path)
    visit(editor, "/studio/scripts/1/preview/")
    expect(editor.frame_locator("iframe").locator("body.at-table")).to_be_visible()

    visit(editor, "/studio/scripts/1/print/")
    editor.evaluate("() => { window.print = () => (document.title = 'printed') }")
    editor.click(".toolbar button")
    expect(editor).to_have_title("printed")

    visit(editor, "/library/")
    editor.locator("select").first.select_option(index=1)
    expect(editor).to_have_url(re.compile(r"/library/\?"))

    script = editor.request.get(
        f"{room.site.url}/api/v1/scripts/1/export/",
        headers={"Authorization": f"Bearer {room.site.admin_token}"},
    )
    visit(editor, "/admin/scripts_app/script/import/")
    upload = {"name": "script.yml", "mimeType": "text/yaml", "buffer": script.body()}
    editor.set_input_files("[name=file]", upload)
    editor.locator("form:has([name=file]) button").first.click()
    with editor.expect_navigation():
        editor.select_option("#into", index=0)


def test_the_api_is_browsed_and_tried(room):
    page = room.device(TABLET, "/api/v1/docs/")
    page.click('.opblock-tag[data-tag="games"]')
    page.locator(".opblock-summary-control").first.click()
    page.click(".try-out__btn")
    page.click(".execute")
    expect(page.locator(".live-responses-table")).to_contain_text("401")


def test_script_that_got_into_a_page_would_not_run(room):
    page = room.device(PHONE)
    page.evaluate(
        """() => {
            const script = document.createElement('script');
            script.textContent = 'document.title = "ran"';
            document.body.append(script);
        }"""
    )
    page.wait_for_timeout(500)
    assert page.title() != "ran"
    assert room.violations.pop().startswith("script-src-elem inline")
