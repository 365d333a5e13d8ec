"""Games of one night, to play again and again."""

from copy import copy

from django.contrib.auth.models import User

from tests.in_process import Browser, run_jobs
from tests.rest import bearer

# The wolves' first kill wins.
CARDS = ["werewolf", "seer", "villager", "werewolf", "werewolf", "villager", "villager"]
SHORT = {"game": "werewolf", "roles": CARDS, "shuffle": False, "options": {"captainEnabled": False}}


def wolf_wins(game, wolf="p1"):
    pack = [wolf, "p4", "p5"]
    game.act("dm", "NIGHT_SKIP", seat="p2")
    for seat in pack:
        game.act("dm", "NIGHT_WOLF_KILL", {"targetId": "p2"}, seat=seat)
    run_jobs()
    assert game.view("dm")["result"]["winning_seats"] == pack
    return game


def deal(game, cards=CARDS):
    game.act("dm", "DEAL_BY_HAND", dict(zip(game.seats, cards, strict=True)))
    return game


def ask_again(game, who="dm", **body):
    return game.http.post(f"{game.url}/again/", json=body, headers=bearer(game.tokens[who]))


def again(game, **body):
    """The next game, with the same tokens."""
    response = ask_again(game, **body)
    assert response.status_code == 201, response.text
    following = copy(game)
    following.id = response.json()["id"]
    following.url = f"/api/v1/sessions/{following.id}"
    return following


def phone_at(game, seat):
    phone = Browser()
    phone.get(game.join_urls[seat])
    return phone


def owners_tablet():
    """Signed in as the account that `start_game` opens its tables with."""
    owner = User.objects.get(username="integrator")
    owner.set_password("pw")
    owner.save()
    return Browser().sign_in("integrator", "pw")
