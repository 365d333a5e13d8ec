"""A game whose every move goes in a ledger, watched on a tablet, two phones and a big screen."""

import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx

from tests.faults.rig.ledger import Ledger, Stored
from tests.faults.rig.pages import OpenPage
from tests.games.tables import kinds
from tests.rest import RestGame
from tests.running import eventually


def new_key():
    return uuid.uuid4().hex


def at_once(*calls):
    """Their results, in order."""
    start = threading.Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: (start.wait(), call())[1], calls))


class WatchedGame(RestGame):
    def __init__(self, venue, **request):
        super().__init__(venue.site.http, venue.token, lambda: time.sleep(0.05), **request)
        self.venue, self.path, self.stored_id = venue, f"/t/{self.id}", uuid.UUID(self.id).hex
        self.ai_seats = request.get("ai_seats", [])
        people = [seat for seat in self.seats if seat not in self.ai_seats]
        self.ledger = Ledger(["dm", *people])
        self.pages = [self.open_page(who) for who in ("dm", "screen", people[0], people[-1])]
        self.pages_catch_up()

    def cookies(self, who):
        if who in self.seats:
            return {"seat": self.tokens[who]}
        return self.venue.host_cookies if who == "dm" else {}

    def page_path(self, who):
        return f"{self.path}/{'seat' if who in self.seats else who}/"

    def open_page(self, who):
        return OpenPage(self.venue.site, self.page_path(who), self.cookies(who))

    def attempt(self, who, action_type, data=None, key=None, **more):
        """A move over REST. None if no answer came."""
        key, response = key or new_key(), None
        with suppress(httpx.NetworkError, httpx.RemoteProtocolError):
            response = super().attempt(who, action_type, data, key, **more)
        self.ledger.note(who, key, action_type, response and response.status_code)
        return response

    def tap(self, who, action_type, data=None, key=None, **more):
        """A move as a page sends it."""
        key, csrf = key or new_key(), new_key()
        form = {"actionType": action_type, **more}
        for name, value in (data or {}).items():
            form[f"data.{name}[]" if isinstance(value, list) else f"data.{name}"] = value
        cookies = self.cookies(who) | {"csrftoken": csrf}
        headers = {"HX-Request": "true", "Idempotency-Key": key, "X-CSRFToken": csrf}
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in cookies.items())
        response = self.http.post(f"{self.page_path(who)}act/", data=form, headers=headers)
        self.ledger.note(who, key, action_type, response.status_code)
        return response

    def insist(self, who, action_type, data=None, key=None):
        """As a client should: the same key again, for as long as the answer is 503."""
        key = key or new_key()
        response = eventually(
            lambda: (r := self.attempt(who, action_type, data, key)).status_code != 503 and r
        )
        assert response.status_code == 200, response.text

    def prompt_id(self, who, action_type):
        view = self.view(who)
        offers = [*view["prompts"], *view["extras"]]
        return next(o["id"] for o in offers for a in o["actions"] if a["actionType"] == action_type)

    def rows(self, query):
        return self.venue.query(query.replace("OURS", f"session_id = '{self.stored_id}'"))

    def entries(self):
        columns = "id, number, parent_id, sender, action_type, retry_key, state IS NOT NULL"
        rows = self.rows(f"SELECT {columns} FROM games_entry WHERE OURS ORDER BY id")
        return [Stored(*row) for row in rows]

    def moves_of(self, sender):
        return [entry.action_type for entry in self.entries() if entry.sender == sender]

    def jobs(self):
        return [job_id for (job_id,) in self.rows("SELECT id FROM games_job WHERE OURS")]

    def dawns(self):
        """Those that stand."""
        lines = self.get("dm", "log/").json()["results"]
        return kinds(line for line in lines if not line.get("undone")).count("day_broke")

    def pages_catch_up(self):
        for page in self.pages:
            eventually(page.is_current)

    def next_move(self):
        """The next that a person owes, or None at the end."""

        def persons_turn():
            turn = self.next_prompt()
            return [turn] if turn is None or turn[0] not in self.ai_seats else None

        [turn] = eventually(persons_turn)
        return turn and (turn[0], *_against_the_first_seat(turn[1]))

    def finish(self):
        """What must hold after every fault."""
        self.pages_catch_up()
        while move := self.next_move():
            self.act(*move)
        assert self.view("dm")["result"]["winner"]
        assert not (faults := self.ledger.faults(self.entries())), faults
        self.pages_catch_up()


def _against_the_first_seat(prompt):
    """The wolves sit first, so that the game is short."""
    action = prompt["actions"][0]
    return action["actionType"], {
        name: _first(schema) for name, schema in action["schema"]["properties"].items()
    }


def _first(schema):
    if schema.get("type") == "array":
        return schema["items"]["enum"][: schema["minItems"]]
    return schema["enum"][0] if "enum" in schema else "过"
