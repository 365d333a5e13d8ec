"""Plays a whole game over the API, choosing at random for every seat and for the DM.

    TABLESIDE_TOKEN=$(tableside issue_token me) python example_client.py http://localhost:8000

A second argument replaces the body of `POST sessions/`.
"""

import json
import os
import random
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

WEREWOLF = '{"game": "werewolf", "board": "starter-6"}'
TRIES = 5


def call(url: str, token: str, body: object = None) -> Any:
    """GET, or POST the body. Each try has the same key, so nothing is done twice."""
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    headers["Idempotency-Key"] = str(uuid.uuid4())
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    for _try in range(TRIES):
        try:
            with urlopen(request, timeout=30) as reply:
                return json.load(reply)
        except HTTPError as error:
            if error.code == 409:  # A timer or an AI seat got there first. Look again.
                return None
            if error.code < 500 and error.code != 429:
                sys.exit(json.load(error)["detail"])
            time.sleep(int(error.headers.get("Retry-After", 1)))
        except OSError:
            time.sleep(1)
    sys.exit(f"No answer from {url}")


def choose(schema: dict[str, Any]) -> Any:
    """A value that an action's JSON Schema allows."""
    if "enum" in schema:
        return random.choice(schema["enum"])
    if schema["type"] == "object":
        return {name: choose(part) for name, part in schema["properties"].items()}
    if schema["type"] == "array":
        size = random.randint(schema["minItems"], schema["maxItems"])
        return random.sample(schema["items"]["enum"], size)
    return "I have nothing to hide."


def play(site: str, token: str, game: str = WEREWOLF) -> Any:
    session = call(f"{site}/api/v1/sessions/", token, json.loads(game))
    table = f"{site}/api/v1/sessions/{session['id']}"
    seat_tokens = {seat["id"]: seat["token"] for seat in session["seats"]}
    while not (view := call(f"{table}/view/", session["dm_token"]))["result"]:
        owed = view["dm"]["waiting"] or view["prompts"]
        if not owed:  # A worker is resolving the night.
            time.sleep(0.1)
            continue
        prompt = owed[0]
        action = random.choice(prompt["actions"])
        move = {"actionType": action["actionType"], "actionData": choose(action["schema"])}
        mover = seat_tokens.get(prompt.get("seat"), session["dm_token"])
        call(f"{table}/actions/", mover, move | {"promptId": prompt["id"]})
    return view["result"]


if __name__ == "__main__":
    print(json.dumps(play(sys.argv[1].rstrip("/"), os.environ["TABLESIDE_TOKEN"], *sys.argv[2:])))
