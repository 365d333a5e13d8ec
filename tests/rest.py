"""A REST client that knows no game: it only reads views and answers prompts."""

import random


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def example(schema, rng):
    """A value that the JSON Schema of an action allows."""
    if "enum" in schema:
        return rng.choice(schema["enum"])
    if schema["type"] == "object":
        return {name: example(part, rng) for name, part in schema["properties"].items()}
    if schema["type"] == "array":
        size = rng.randint(schema["minItems"], schema["maxItems"])
        return rng.sample(schema["items"]["enum"], size)
    return "说一句话"


def turn_in(view):
    """Someone who owes a move and their prompt, as far as this view tells."""
    if view["result"]:
        return None
    if "dm" in view and (waiting := view["dm"]["waiting"]):
        assert view["prompts"] == []
        return waiting[0]["seat"], waiting[0]
    return (view["seat"] or "dm", view["prompts"][0]) if view["prompts"] else None


class RestGame:
    """`while_waiting` is called when nobody has a prompt, because a worker owes the next step."""

    def __init__(self, http, token, while_waiting=lambda: None, **request):
        self.http, self.while_waiting = http, while_waiting
        response = http.post("/api/v1/sessions/", json=request, headers=bearer(token))
        assert response.status_code == 201, response.text
        started = response.json()
        self.id = started["id"]
        self.url = f"/api/v1/sessions/{self.id}"
        self.join_urls = {seat["id"]: seat["join_url"] for seat in started["seats"]}
        self.seats = list(self.join_urls)
        self.tokens = {seat["id"]: seat["token"] for seat in started["seats"]}
        self.tokens["dm"] = started["dm_token"]

    def get(self, who, route):
        return self.http.get(f"{self.url}/{route}", headers=bearer(self.tokens[who]))

    def view(self, who):
        response = self.get(who, "view/")
        assert response.status_code == 200, response.text
        return response.json()

    def attempt(self, who, action_type, data=None, key=None, **more):
        headers = bearer(self.tokens[who]) | ({"Idempotency-Key": key} if key else {})
        body = {"actionType": action_type, "actionData": data or {}, **more}
        return self.http.post(f"{self.url}/actions/", json=body, headers=headers)

    def act(self, who, action_type, data=None, **more):
        response = self.attempt(who, action_type, data, **more)
        assert response.status_code == 200, response.text
        return response.json()

    def overview(self):
        """The DM's view, for a test that only wants to know where the game stands."""
        return self.view("dm")

    def next_prompt(self):
        """Who moves next and their prompt, or None once the game has ended."""
        for _attempt in range(1000):
            view = self.overview()
            if view["result"]:
                return None
            if turn := turn_in(view):
                return turn
            self.while_waiting()
        raise AssertionError("the game has stalled")

    def answer(self, who, prompt, rng):
        action = rng.choice(prompt["actions"])
        data = example(action["schema"], rng)
        return self.act(who, action["actionType"], data, promptId=prompt["id"])

    def step(self, rng):
        if turn := self.next_prompt():
            self.answer(*turn, rng)
        return bool(turn)

    def play_out(self, seed=0):
        """A move is answered with the mover's view, which often tells who is next."""
        rng, reply = random.Random(seed), None
        for _move in range(3000):
            turn = (reply and turn_in(reply)) or self.next_prompt()
            if not turn:
                return self.view("dm")["result"]
            reply = self.answer(*turn, rng)
        raise AssertionError("the game does not end")
