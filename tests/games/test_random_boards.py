"""Random legal moves on random boards of all roles, through the host."""

import random

import pytest

from games.models import LoggedEvent, Session
from rules.werewolf.bundled import bundled_roles
from tests.rules.engines.werewolf.test_engine import random_options

SEATS = 10
HANDS = range(0, len(bundled_roles()), SEATS - 2)


def stored(game):
    return Session.objects.get(pk=game.id).head


def play_with_undos(start_game, seed, first):
    chance = random.Random(f"{seed} {first}")
    # Between them, one seed's hands hold every role.
    every_role = random.Random(seed).sample(list(bundled_roles()), len(bundled_roles()))
    roles = ["werewolf", *every_role[first : first + SEATS - 2]]
    roles += ["villager"] * (SEATS - len(roles))
    game = start_game(game="werewolf", roles=roles, options=random_options(chance))
    undone = 0
    while game.next_prompt():
        if chance.random() >= 0.1:
            game.step(chance)
            continue
        before = stored(game)
        tables = [game.view(viewer)["table"] for viewer in ("dm", "p1")]
        game.step(chance)
        if stored(game) != before:
            game.act("dm", "UNDO")
            undone += 1
            assert stored(game).state == before.state
            assert [game.view(viewer)["table"] for viewer in ("dm", "p1")] == tables
    deaths = LoggedEvent.objects.filter(kind="death_cause", undone=False, session=game.id)
    dead = [seat["id"] for seat in game.view("dm")["table"]["seats"] if not seat["alive"]]
    assert sorted(event.data["seat"] for event in deaths) == sorted(dead)
    return undone


@pytest.mark.slow
def test_every_game_ends_nobody_dies_twice_and_undo_is_exact(start_game):
    assert sum(play_with_undos(start_game, 0, first) for first in HANDS) > len(HANDS)
