"""Small games whose cards are known."""

import io
import json

from django.core.management import call_command

from scripts_app.models import Script
from tests.stocking import stock

# p1 wolf, p2 seer, p3 witch, p4 piper
ROLES = ["werewolf", "seer", "witch", "piper", "villager", "villager", "villager"]
FIXED = {"game": "werewolf", "roles": ROLES, "shuffle": False, "options": {"captainEnabled": False}}
FIRST_NIGHT = [
    ("p2", "NIGHT_SEER_CHECK", {"targetId": "p1"}),
    ("p1", "NIGHT_WOLF_KILL", {"targetId": "p5"}),
    ("p3", "NIGHT_SKIP", {}),
    ("p4", "NIGHT_PIPER_CHARM", {"targetIds": ["p6", "p7"]}),
]


def play(game, moves):
    for move in moves:
        game.act(*move)


def living(game):
    return [seat["id"] for seat in game.view("dm")["table"]["seats"] if seat["alive"]]


def kinds(lines):
    return [line["kind"] for line in lines]


def publish(path):
    """Returns the script's id."""
    output = io.StringIO()
    call_command("import_content", str(path), "--publish", "--json", stdout=output)
    return json.loads(output.getvalue())[0]["id"]


def publish_once(path):
    """For a long script that never changes, and so need not be checked for each test."""
    return stock(lambda: publish(path), path, Script)
