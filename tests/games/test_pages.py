import random

import pytest

from rules.werewolf.models import RoleConfig
from tests.games.tables import FIRST_NIGHT, FIXED
from tests.in_process import Browser

EVERY_ROLE = ["werewolf", "werewolf", "seer", "doctor", "hunter", "witch", "bodyguard", "cupid"]
EVERY_ROLE += ["vigilante", "idiot", "jester", "piper"]


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
@pytest.mark.slow
def test_whatever_a_seat_may_do_has_a_control_on_its_phone(start_game, seed):
    game = start_game(game="werewolf", roles=EVERY_ROLE, options={"loversNightChat": True})
    rng, checked = random.Random(seed), set()
    while (turn := game.next_prompt()) and ("DAY_VOTE", "day_vote") not in checked:
        seat, prompt = turn
        first = prompt["actions"][0]["actionType"]
        if seat != "dm" and (situation := (first, game.overview()["phase"])) not in checked:
            checked.add(situation)
            view, page = game.view(seat), Browser().get(game.join_urls[seat]).text
            for offered in view["prompts"] + view["extras"]:
                for action in offered["actions"]:
                    assert f'value="{action["actionType"]}"' in page
            assert ('class="timer"' in page) == bool(view["timer"] and view["mood"] == "day")
        game.answer(seat, prompt, rng)
    assert ("DAY_VOTE", "day_vote") in checked


def test_a_night_result_lies_under_the_cover(start_game):
    game = start_game(**FIXED)
    result = game.act(*FIRST_NIGHT[0])["log"][-1]["text"]
    in_the_open, covered = Browser().get(game.join_urls["p2"]).text.split('class="cover"')
    assert result in covered
    assert result not in in_the_open


def test_each_of_a_roles_abilities_has_a_seat_grid_of_its_own_under_its_name(start_game):
    abilities = [{"kind": kind, "targets": 2, "uses": None} for kind in ("check", "protect")]
    RoleConfig.objects.create(
        id="sage", name_zh="贤者", team="village", night_priority=5, abilities=abilities
    )
    game = start_game(
        game="werewolf", roles=["sage", *EVERY_ROLE[:1], *["villager"] * 4], shuffle=False
    )
    page = Browser().get(game.join_urls["p1"]).text
    for action in game.view("p1")["prompts"][0]["actions"][:2]:
        grid = page.split(f'data-for="{action["actionType"]}"')[1].split("</fieldset>")[0]
        assert f"<legend>{action['label']}</legend>" in grid
        # Under one name, the seats ticked in both grids would be sent together.
        assert f'name="{action["actionType"]}.targetIds[]"' in grid
