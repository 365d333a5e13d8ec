"""Leaves games at chosen moments. make.py runs it with a release's code and test helpers."""

import io
import json
import random
import sys
from pathlib import Path

import django

django.setup()

from django.contrib.auth.models import User  # noqa: E402
from django.core.management import call_command, get_commands  # noqa: E402
from facts import facts  # noqa: E402
from PIL import Image  # noqa: E402

import games  # noqa: E402
from games.models import Job  # noqa: E402
from games.registry import GAMES  # noqa: E402
from games.services import seating, sessions, site  # noqa: E402
from games.tasks import run_job, run_slow_job  # noqa: E402
from rules.werewolf.models import Board, RoleConfig  # noqa: E402
from tests.games.tables import FIRST_NIGHT, FIXED, play, publish  # noqa: E402
from tests.in_process import Browser  # noqa: E402
from tests.rest import RestGame  # noqa: E402

ROLE, RULES, DELETED_BOARD = "seer", "每晚查验一人。本店规矩：只告诉好人或狼人。", "witch-9"
CLUB_BOARD = "club-knight-12"
DECKS = [["tricksters", "dinosaurs"], ["pirates", "wizards"]]


class Stage:
    def __init__(self):
        site.prepare()
        self.http, self.token = Browser(), site.issue_token("host")

    def start(self, **request):
        game = RestGame(self.http, self.token, **request)
        game.while_waiting = lambda: work_for(game)
        return game

    def lobby(self, **request):
        game = RestGame.__new__(RestGame)
        session_id = sessions.open_lobby(User.objects.get(), request["game"], request)
        game.http, game.id = self.http, str(session_id)
        game.url, game.tokens = f"/api/v1/sessions/{session_id}", {"dm": self.token}
        for number, seat in enumerate(game.view("dm")["seats"], 1):
            game.tokens[seat["id"]] = seating.take(session_id, seat["id"], f"玩家{number}")
        return game

    def until(self, moment, **request):
        """Random play can end a game before the moment comes, so it may take a few deals."""
        for seed in range(20):
            game, rng = self.start(**request), random.Random(seed)
            while not moment(game):
                if not game.step(rng):
                    break
            else:
                return game
            sessions.close(game.id)
        raise AssertionError(f"{request} never came to {moment.__name__}")


def work_for(game):
    """Only this table's jobs: another's is meant to stay pending."""
    for job in Job.objects.filter(session=game.id).order_by("pk"):
        (run_slow_job if job.kind in ("turn", "audit") else run_job)(job.pk)


def owed(game):
    """For each prompt that a seat owes, its action types."""
    waiting = game.view("dm")["dm"]["waiting"]
    return [" ".join(action["actionType"] for action in prompt["actions"]) for prompt in waiting]


def in_mid_vote(game):
    """Casts the first ballot as soon as there is a vote."""

    def is_voting():
        return any("VOTE" in actions for actions in owed(game))

    return is_voting() and game.step(random.Random(0)) and is_voting()


def in_mid_election(game):
    return "captain" in game.view("dm")["phase"] and len(owed(game)) == 2


def in_mid_choice(game):
    """A card's effect has stopped to ask: the hint is that card's text."""
    waiting = game.view("dm")["dm"]["waiting"]
    return any(each["hint"] and each["actions"][0]["actionType"] == "CHOOSE" for each in waiting)


def has_ended(game):
    return game.view("dm")["result"]


def script_with_a_picture():
    text = Path("scripts_app/bundled/first-of-summer.yml").read_text()
    text = text.replace("  id: tableside-", "  id: pictured-", 1)
    text = text.replace("  - id: p0\n", "  - id: p0\n    picture: face.png\n", 1)
    Path("pictured.yml").write_text(text)
    Image.radial_gradient("L").resize((24, 24)).save("face.png")
    return publish("pictured.yml")


def saved_games(stage):
    werewolf = {"game": "werewolf", "board": "starter-6", "options": {"captainEnabled": False}}
    jubensha = {"game": "jubensha", "script": script_with_a_picture(), "ai_seats": []}
    for name, request in (("werewolf", werewolf), ("jubensha", jubensha)):
        yield f"{name} in the lobby", stage.lobby(**request)
        yield f"{name} in mid-vote", stage.until(in_mid_vote, **request)
        yield f"{name} ended", stage.until(has_ended, **request)

    night = stage.start(**FIXED)
    night.act("p2", "SAVE_NOTES", {"text": "一号像狼"})
    play(night, FIRST_NIGHT[:2])
    night.act("dm", "UNDO")
    play(night, FIRST_NIGHT[1:])
    assert Job.objects.filter(session=night.id, kind="rules").exists()
    yield "werewolf in mid-night with a job pending", night

    def with_a_turn_pending(game):
        return Job.objects.filter(session=game.id, kind="turn").exists()

    with_ai = jubensha | {"ai_seats": ["p1"]}
    yield "jubensha with an AI turn pending", stage.until(with_a_turn_pending, **with_ai)
    yield "werewolf on a deleted board", stage.start(game="werewolf", board=DELETED_BOARD)

    if Board.objects.filter(pk=CLUB_BOARD).exists():
        club = {"game": "werewolf", "board": CLUB_BOARD}
        yield "club werewolf in mid-election", stage.until(in_mid_election, **club)
    if "smashup" in GAMES:
        yield "smashup in mid-choice", stage.until(in_mid_choice, game="smashup", decks=DECKS)


def main(folder):
    assert Path(games.__file__).is_relative_to(Path.cwd().resolve()), "not the release's code"
    stage = Stage()
    role = RoleConfig.objects.get(pk=ROLE)
    role.rules_zh = RULES
    role.save()
    saved = dict(saved_games(stage))
    Board.objects.get(pk=DELETED_BOARD).delete()
    record = {
        "account_token": stage.token,
        "edited_role": {"id": ROLE, "rules_zh": RULES},
        "deleted_board": DELETED_BOARD,
        "games": {
            name: {"id": game.id, "tokens": game.tokens, "facts": facts(game)}
            for name, game in saved.items()
        },
    }
    (folder / "saved.json").write_text(json.dumps(record, ensure_ascii=False, indent=1) + "\n")
    if "backup" in get_commands():
        call_command("backup", folder / "backup.zip", stdout=io.StringIO())
    print("\n".join(saved))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
