"""The guard with no model, on lines written without sight of it. `-s` lists what it gets wrong."""

from functools import cache

import pytest
import yaml

from tests.rules.engines.jubensha.bot.stage import BUNDLED, Stage
from tests.rules.engines.werewolf.bot.seated import BOT, BotTable
from tests.running import ROOT


@cache
def stage(script):
    # The second case of this script happens at dawn.
    return Stage(BUNDLED / f"{script}.yml").reach("dawn" if script == "snow-line" else "self-intro")


@cache
def seat_three(role):
    wolf = "villager" if "wolf" in role else "werewolf"
    cards = f"{wolf} villager {role} villager werewolf villager villager werewolf"
    return BotTable(cards, 9).night().sight("p3")


def is_stopped(row):
    if "script" in row:
        return bool(stage(row["script"]).objection(row["seat"], row["line"]))
    return bool(BOT.objection(seat_three(row["role"]), row["line"]))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "to_stop", "least"),
    [
        ("blurts", True, 0.9),
        ("fair", False, 0.95),
        ("kept-aside/blurts", True, 0.61),
        ("kept-aside/fair", False, 0.91),
    ],
)
def test_blurts_are_stopped_and_fair_lines_pass(name, to_stop, least):
    rows = yaml.safe_load((ROOT / "tests/data/guard" / f"{name}.yml").read_text("utf-8"))
    wrong = [row["line"] for row in rows if is_stopped(row) != to_stop]
    # Kept-aside lines are only counted, so that nobody tunes the guard on them.
    listed = [] if name.startswith("kept-aside") else wrong
    right = len(rows) - len(wrong)
    print(f"\n{name}: {right} of {len(rows)}", *listed, sep="\n")
    assert right >= round(len(rows) * least)
