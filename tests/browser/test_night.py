"""Every phone is recorded through a night, and compared with a villager's."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import pick
from tests.rest import RestGame, bearer
from tests.running import eventually

pytestmark = pytest.mark.slow

CARDS = ["werewolf", "seer", "witch", "villager", "villager", "villager"]
NAMES = ["阿青", "老白", "小陈", "Momo", "大刘", "七七"]
# Nobody dies, so that no phone has a public reason to differ.
STEPS = [
    ("预言家", ["NIGHT_SEER_CHECK"]),
    ("狼人", ["NIGHT_WOLF_KILL"]),
    ("女巫", ["NIGHT_WITCH_SAVE", "NIGHT_SKIP"]),
]
# Notes each change of what is drawn, and of what lies under the night's cover, with its moment.
RECORDER = """() => {
  const drawn = () => [...document.querySelectorAll("body *:not(.heading small, .unseen)")]
    .filter((element) => element.getClientRects().length)
    .map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const words = [...element.childNodes].map((node) => node.nodeValue ?? "").join("").trim();
      const box = element.closest(".heading") ? [] : [x, y, width, height].map(Math.round);
      const classes = element.className.replace?.(/ ?(mine|htmx-\\w+)/g, "");
      return [element.tagName, classes, words, ...box].join(" ");
    }).join("\\n");
  const covered = () => document.querySelector(".night-cover .covered")?.textContent ?? "";
  const last = {};
  window.tape = [];
  const note = (always) => {
    for (const [part, look] of Object.entries({ drawn: drawn(), covered: covered() })) {
      if (always || look !== last[part]) tape.push([window.moment, part, (last[part] = look)]);
    }
  };
  window.begin = (moment) => ((window.moment = moment), note(true));
  new MutationObserver(() => window.moment && note(false))
    .observe(document.body, { subtree: true, childList: true, attributes: true });
}"""
UNSCROLL = "(panes) => panes.forEach((pane) => (pane.scrollTop = 0))"
# For a change that should not come to have come.
STRAY_FRAME_MS = 150


class Recording:
    def __init__(self, room, *settings):
        options = {"captainEnabled": False, "nightActionTime": 3600}
        game = RestGame(
            room.site.http, room.site.admin_token, game="werewolf", roles=CARDS, options=options
        )
        self.room, self.game, self.moments = room, game, []
        room.code = game.act("dm", "UNDO")["room_code"]
        for setting in settings:
            game.act("dm", setting)
        self.phones = {}
        for seat, name in zip(game.seats, NAMES, strict=True):
            self.ask("POST", f"seats/{seat}/free/")
            self.phones[seat] = room.sit(seat, name)
        game.act("dm", "DEAL")
        self.seat_of = {p.text_content(".my-card h2"): seat for seat, p in self.phones.items()}
        [self.villager] = (s for role, s in self.seat_of.items() if role not in dict(STEPS))
        for phone in self.phones.values():
            phone.evaluate(RECORDER)

    def ask(self, method, route, **body):
        url, headers = f"{self.game.url}/{route}", bearer(self.game.tokens["dm"])
        self.game.http.request(method, url, json=body, headers=headers).raise_for_status()

    def begin(self, moment):
        self.phones[self.villager].wait_for_timeout(STRAY_FRAME_MS)
        self.moments.append(moment)
        for phone in self.phones.values():
            phone.evaluate("(moment) => begin(moment)", moment)

    def differing(self, part):
        """The seats whose phones differed from the villager's, in each moment that any did."""
        tapes = {seat: phone.evaluate("tape") for seat, phone in self.phones.items()}
        found = {}
        for moment in self.moments:
            looks = {
                seat: [look for *where, look in tape if where == [moment, part]]
                for seat, tape in tapes.items()
            }
            if seats := [seat for seat in looks if looks[seat] != looks[self.villager]]:
                found[moment] = seats
        return found


def next_call(table):
    """Cuts short the silence before it."""

    def unspoken():
        table.room.site.query(
            "UPDATE games_job SET not_before = '2000-01-01 00:00:00' WHERE key LIKE '%silence'"
        )
        call = table.game.view("dm")["narration"]["call"]
        return None if call["heard"] else call

    return eventually(unspoken)


def watch_the_dawn(table):
    for phone in table.phones.values():
        expect(phone.locator("body")).to_have_attribute("data-mood", "day")
    table.begin("day")


def test_in_a_narrated_night_only_the_called_roles_phone_differs(room):
    table = Recording(room, "NARRATE")
    table.begin("reading the cards")
    table.ask("POST", "narration/heard/", number=next_call(table)["number"])
    for role, moves in STEPS:
        phone = table.phones[table.seat_of[role]]
        table.begin(f"calling {role}")
        call = next_call(table)
        assert f"{role}请睁眼" in call["lines"][-1]
        table.begin(f"{role} awake")
        table.ask("POST", "narration/heard/", number=call["number"])
        for move in moves:
            pick(phone, move, *([] if role == "女巫" else [table.villager]))
        expect(phone.locator(".decoy")).to_be_visible()
        # Playwright scrolls as it waits for a new form to take taps.
        phone.eval_on_selector_all("html, body, main, [data-panel]", UNSCROLL)
    table.begin("dawn")
    table.ask("POST", "narration/heard/", number=next_call(table)["number"])
    watch_the_dawn(table)
    assert table.differing("drawn") == {f"{role} awake": [table.seat_of[role]] for role, _ in STEPS}


def test_in_a_dms_night_phones_differ_only_under_the_called_roles_cover(room):
    table = Recording(room)
    for role, moves in STEPS:
        seat = table.seat_of[role]
        table.phones[seat].wait_for_selector(".owed", state="attached")
        table.begin(role)
        for move in moves:
            data = {} if role == "女巫" else {"targetId": table.villager}
            table.game.act("dm", move, data, seat=seat)
        table.phones[seat].wait_for_selector(".owed", state="detached")
    watch_the_dawn(table)
    assert table.differing("drawn") == {}
    # An answer puts one role to sleep and calls the next.
    seer, wolf, witch = (table.seat_of[role] for role, _moves in STEPS)
    called = {"预言家": {seer, wolf}, "狼人": {wolf, witch}, "女巫": {witch}}
    assert {role: set(seats) for role, seats in table.differing("covered").items()} == called
