import random

import pytest

from tests.games.tables import FIRST_NIGHT, FIXED
from tests.in_process import Browser

EVERY_ROLE = ["werewolf", "werewolf", "seer", "doctor", "hunter", "witch", "bodyguard", "cupid"]
EVERY_ROLE += ["vigilante", "idiot", "jester", "piper"]


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_whatever_a_seat_may_do_has_a_control_on_its_phone(start_game, seed):
    game = start_game(game="werewolf", roles=EVERY_ROLE, options={"loversNightChat": True})
    rng, checked = random.Random(seed), set()
    while (turn := game.next_prompt()) and ("DAY_VOTE", "day_vote") not in checked:
        seat, prompt = turn
        first = prompt["actions"][0]["actionType"]
        if seat != "dm" and (situation := (first, game.view("dm")["phase"])) not in checked:
            checked.add(situation)
            view, page = game.view(seat), Browser().get(game.join_urls[seat]).text
            for offered in view["prompts"] + view["extras"]:
                for action in offered["actions"]:
                    assert f'value="{action["actionType"]}"' in page
            assert ('class="timer"' in page) == bool(view["timer"] and view["mood"] == "day")
        game.step(rng)
    assert ("DAY_VOTE", "day_vote") in checked


def test_a_night_result_lies_under_the_cover(start_game):
    game = start_game(**FIXED)
    result = game.act(*FIRST_NIGHT[0])["log"][-1]["text"]
    in_the_open, covered = Browser().get(game.join_urls["p2"]).text.split('class="cover"')
    assert result in covered
    assert result not in in_the_open
