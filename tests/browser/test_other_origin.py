"""A page on another loopback origin runs the manual's own examples."""

import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.room import HOST_NAME, PHONE
from tests.games.tables import FIXED
from tests.rest import RestGame, bearer
from tests.running import ROOT, served

pytestmark = pytest.mark.slow

# Shows the seat's prompt as a button for each action, which sends its first legal values.
APP = """
function play(table, token) {
  follow(table, token, (view) => {
    const actions = view.prompts.flatMap((prompt) => prompt.actions);
    document.querySelector("h1").textContent = view.result ? "ended" : view.phase;
    document.querySelector("p").replaceChildren(...actions.map(({ actionType, schema }) => {
      const fields = Object.entries(schema.properties);
      const actionData = Object.fromEntries(fields.map(([name, f]) => [name, f.enum?.[0] ?? ""]));
      const onclick = () => move(table, token, { actionType, actionData });
      return Object.assign(document.createElement("button"), { textContent: actionType, onclick });
    }));
  }).catch((error) => (document.querySelector("h1").textContent = error.message));
}
// Stands in for WeChat's.
const wx = {
  async request({ url, method, header, data, success }) {
    const headers = { "Content-Type": "application/json", ...header };
    const reply = await fetch(url, { method, headers, body: JSON.stringify(data) });
    const body = await reply.json().catch(() => "");
    success({ statusCode: reply.status, header: Object.fromEntries(reply.headers), data: body });
  },
};
"""
ASK = """async ([url, request]) => {
  const reply = await fetch(url, request).catch(() => null);
  return reply && { status: reply.status, ...Object.fromEntries(reply.headers) };
}"""


@contextmanager
def app_server(folder):
    """Gives the origin that serves the page."""
    examples = re.findall(r"```js\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL)
    script = "".join(each for each in examples if "?wait=" in each) + APP
    (folder / "index.html").write_text(f"<h1></h1><p></p><script>{script}</script>", "utf-8")
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://{HOST_NAME}:{server.server_port}"
        finally:
            server.shutdown()


@pytest.fixture(scope="module")
def listed(tmp_path_factory):
    with app_server(tmp_path_factory.mktemp("app")) as origin:
        yield origin


@pytest.fixture(scope="module")
def site(tmp_path_factory, listed):
    origins = f"https://app.example.com, {listed}/"
    with served(tmp_path_factory.mktemp("cors"), TABLESIDE_CORS_ORIGINS=origins) as site:
        yield site


@pytest.fixture
def game(site):
    return RestGame(site.http, site.token, **FIXED)


@pytest.fixture
def page(room, listed):
    return room.device(PHONE, listed)


def test_a_listed_page_plays_a_seat(room, page, game):
    page.evaluate(
        "([table, token]) => play(table, token)", [room.url + game.url, game.tokens["p1"]]
    )
    expect(page.locator("h1")).to_have_text("night")
    game.act("p2", "NIGHT_SEER_CHECK", {"targetId": "p1"})
    page.click("text=NIGHT_WOLF_KILL")
    expect(page.locator("button")).to_have_count(0)
    assert game.next_prompt()[0] == "p3"
    game.act("p3", "NIGHT_SKIP")
    game.act("p4", "NIGHT_PIPER_CHARM", {"targetIds": ["p6", "p7"]})
    expect(page.locator("h1")).not_to_have_text("night")
    game.http.post(f"{game.url}/seats/p1/reissue/", headers=bearer(game.tokens["dm"]))
    expect(page.locator("h1")).to_have_text(game.get("p1", "view/").json()["detail"])


def test_a_listed_page_sends_and_reads_the_apis_headers(room, page, game):
    def ask(route, headers=(), **request):
        headers = bearer(game.tokens["p2"]) | {"Content-Type": "application/json"} | dict(headers)
        return page.evaluate(ASK, [f"{room.url}{game.url}/{route}", request | {"headers": headers}])

    move = {"method": "POST", "body": '{"actionType": "SAVE_NOTES"}'}
    first, again = (ask("actions/", {"Idempotency-Key": "one"}, **move) for _try in range(2))
    assert (again["idempotent-replayed"], again["etag"]) == ("true", first["etag"])
    assert ask("view/?wait=1", {"If-None-Match": first["etag"]})["status"] == 304
    assert ask("stream/")["content-type"].startswith("text/event-stream")
    assert ask("sounds/none/", {"Range": "bytes=-5", "If-Match": "*"})["status"] == 404
    assert ask("actions/", method="POST", body=" " * 300_000)["status"] == 413
    assert ask("view/", {"Authorization": "Bearer wrong"})["www-authenticate"] == "Bearer"
    assert ask("view/", credentials="include") is None
    assert page.evaluate(ASK, [f"{room.url}/t/{game.id}/screen/", {}]) is None


def test_the_mini_programs_example_hears_of_a_rename(room, page, game):
    story = """async ([table, dm, seat]) => {
      const next = nextView(table, seat, (await nextView(table, seat, "")).etag);
      await rename(table, dm, "p3", "Qing");
      return (await next).view.seats[2].name;
    }"""
    tokens = [game.tokens["dm"], game.tokens["p6"]]
    assert page.evaluate(story, [room.url + game.url, *tokens]) == "Qing"


def test_a_page_that_is_not_listed_can_neither_read_nor_move(room, game, tmp_path):
    before = game.view("dm")
    with app_server(tmp_path) as unlisted:
        page = room.device(PHONE, unlisted)
    assert page.evaluate(ASK, [f"{room.url}{game.url}/screen/view/", {}]) is None
    check = {"actionType": "NIGHT_SEER_CHECK", "actionData": {"targetId": "p1"}}
    sent = [room.url + game.url, game.tokens["p2"], check]
    assert (
        page.evaluate("(sent) => move(...sent).catch((error) => error.name)", sent) == "TypeError"
    )
    assert game.view("dm") == before
