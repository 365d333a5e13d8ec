"""Plays a whole game over the API, choosing at random for every seat and for the DM.

    TABLESIDE_TOKEN=$(tableside issue_token me) python example_client.py http://localhost:8000

Each move goes to standard error, and the result to standard output.
"""

import argparse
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
        print(view["phase_label"], prompt.get("seat", "DM"), move, file=sys.stderr)
        call(f"{table}/actions/", mover, move | {"promptId": prompt["id"]})
    return view["result"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play a whole game at random.")
    parser.add_argument("site", help="such as http://localhost:8000")
    parser.add_argument("game", nargs="?", default=WEREWOLF, help="the body of POST sessions/")
    given = parser.parse_args()
    if not (account_token := os.environ.get("TABLESIDE_TOKEN")):
        parser.error("set TABLESIDE_TOKEN to a token from `tableside issue_token NAME`")
    print(json.dumps(play(given.site.rstrip("/"), account_token, given.game), ensure_ascii=False))
