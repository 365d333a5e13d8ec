import io
import json
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from rules.werewolf.models import Board, RoleConfig


def simulate(*arguments):
    out = io.StringIO()
    call_command("simulate", *arguments, stdout=out)
    return out.getvalue()


def random_games(board, seed):
    said = json.loads(simulate(board, "--games=12", f"--seed={seed}", "--players=random", "--json"))
    assert said["games"] == sum(said["wins"].values()) == 12
    assert said["seconds"] > 0
    return said["wins"], said["days"]


def test_the_same_seed_gives_the_same_result_with_or_without_a_site(db, request):
    bundled = random_games("starter-6", 1)
    request.getfixturevalue("provider")
    assert bundled == random_games("starter-6", 1) != random_games("starter-6", 2)


def test_a_sites_own_board_is_played_by_ai_players_and_says_so(provider):
    Board.objects.create(id="ours", role_counts={"werewolf": 1, "jester": 1, "villager": 4})
    said = simulate("ours", "--games=1")
    assert all(words in said for words in ("AI 玩家", "小丑", "95% 置信区间"))


def test_a_composed_survivor_has_a_rate_of_its_own_beside_the_winners(provider):
    RoleConfig.objects.create(id="hermit", name_zh="隐士", team="neutral", abilities=[])
    Board.objects.create(id="ours", role_counts={"werewolf": 1, "hermit": 1, "villager": 4})
    said = json.loads(simulate("ours", "--games=20", "--seed=1", "--players=random", "--json"))
    assert sum(said["wins"].values()) == 20
    assert said["sides"][-1]["name"].startswith("隐士")
    assert 0 < said["sides"][-1]["wins"] == said["survived"]["hermit"] < 20


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nope", "--games=1"], "piper-12"),
        (["piper-12", "--games=0"], "1 到 1000000"),
        (["piper-12", "--games=1000001"], "1 到 1000000"),
        (["witch-8", "--games=1"], "无法开局"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_cause(provider, arguments, cause):
    Board.objects.filter(id="witch-8").update(role_counts={"villager": 8})
    with pytest.raises(CommandError, match=cause) as error:
        simulate(*arguments)
    assert error.value.returncode == 2


@pytest.mark.slow
def test_it_works_on_a_new_data_folder(tmp_path):
    settings = {"TABLESIDE_DATA_DIR": str(tmp_path), "DJANGO_SETTINGS_MODULE": "config.settings"}
    command = [sys.executable, "manage.py", "simulate", "piper-12", "--games", "2", "--json"]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, check=True)
    assert sum(json.loads(done.stdout)["wins"].values()) == 2
