"""What must hold all through any game, checked on seeded ones."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from django.utils import translation
from jsonschema import Draft202012Validator

from rules.common.translation import to_json, word
from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.draws import Draws
from rules.engines.core.fields import Choice, ChooseSome
from rules.engines.core.prompts import FORCE_STEP, Action, Move
from rules.engines.core.self_play import random_move
from rules.engines.core.wording import Refused
from rules.engines.smashup.content import build_content, build_draft_content
from rules.engines.smashup.engine import SmashUp
from rules.engines.smashup.factions import CARDS
from rules.engines.smashup.scenario import run_scenario
from rules.smashup.bundled import bundled_scenarios
from tests.rules.engines.smashup.playing import (
    JUNGLE,
    LIBRARY,
    MATE,
    REX,
    assert_every_card_is_accounted_for,
    first_move,
    position,
    random_table,
    whole_game,
)

SWEEP = [pytest.param(range(n, n + 50), marks=pytest.mark.slow) for n in range(0, 100, 50)]


@pytest.mark.parametrize("seeds", [range(500, 506), *SWEEP], ids=str)
@pytest.mark.slow
def test_random_games_end_with_every_card_accounted_for_after_every_move(seeds):
    for seed in seeds:
        engine = random_table(seed)
        for _before, _prompt, _move, step in whole_game(engine, seed):
            assert_every_card_is_accounted_for(step.state)
        points = sorted((seat.vp, seat.id) for seat in step.state.seats)
        assert points[-1][0] >= 15 and points[-1][0] > points[-2][0]
        assert engine.result(step.state).winner == points[-1][1]
        assert not engine.prompts(step.state) and not engine.extras(step.state, DM)


@pytest.mark.parametrize(
    "content",
    [
        build_content([["tricksters", "dinosaurs"], ["pirates", "wizards"]]),
        build_content([["pirates", "wizards"]] * 4),
        build_draft_content(4),
    ],
)
def test_players_who_always_take_the_first_option_reach_an_end(content):
    engine = SmashUp(content)
    *_moves, (_before, _prompt, _move, step) = whole_game(engine, 1, first_move)
    assert engine.result(step.state)


@pytest.mark.slow
def test_whatever_a_schema_allows_is_legal_and_the_dm_can_always_force():
    engine, draws = random_table(1), Draws("schemas")
    for state, prompt, _move, _step in whole_game(engine, 1):
        for action in prompt.actions:
            move, draws = random_move(replace(prompt, actions=(action,)), draws)
            Draft202012Validator(action.schema()).validate(move.data)
            assert_every_card_is_accounted_for(engine.apply(state, prompt.actor, move).state)
        assert engine.apply(state, DM, Move(FORCE_STEP)).state != state


@pytest.mark.parametrize(
    "picked", [[], ["a"], ["a", "b"], ["a", "a"], ["a", "b", "c"], ["z"], "a", None], ids=str
)
def test_choosing_some_accepts_just_what_its_schema_allows(picked):
    blank = ChooseSome("picks", tuple(Choice(value, value) for value in "abc"), least=1, most=2)
    action, data = Action("CHOOSE", "", (blank,)), {} if picked is None else {"picks": picked}
    if Draft202012Validator(action.schema()).is_valid(data):
        assert action.check(data).data == data
    else:
        with pytest.raises(Refused):
            action.check(data)


def test_no_prompt_key_is_used_twice():
    keys = [(prompt.actor, prompt.key) for _s, prompt, _m, _step in whole_game(random_table(0), 0)]
    assert len(set(keys)) == len(keys)


@pytest.mark.slow
def test_a_stored_game_plays_on_as_if_never_stored_and_no_move_changes_the_state_it_is_given():
    engine = random_table(2)
    stored = json.dumps(engine.dump(engine.setup("2").state))
    for before, prompt, move, step in whole_game(engine, 2):
        opened = engine.upgrade(json.loads(stored))
        assert opened == before
        assert engine.apply(opened, prompt.actor, move) == step
        # PostgreSQL keeps no order among an object's keys.
        stored = json.dumps(engine.dump(step.state), sort_keys=True)


def test_a_game_stored_in_mid_choice_by_the_first_release_plays_on_though_its_card_has_changed():
    """Dinghy has two minions and one destination chosen. The file is never to be rewritten."""
    stored = json.loads(Path(__file__).with_name("mid_choice_v1.json").read_text())
    engine = SmashUp(build_draft_content(2), [replace(CARDS["pirate_dinghy"], abilities=())])
    state = engine.apply(engine.upgrade(stored), "p1", Move("CHOOSE", {"choice": JUNGLE})).state
    assert {piece.card: piece.base for piece in state.pieces} == {
        REX: "base_tar_pits",
        MATE: JUNGLE,
    }
    assert state.seats[0].discard == ["pirate_dinghy"]


@pytest.mark.parametrize("language", ["zh-hans", "en"])
@pytest.mark.slow
def test_every_line_prompt_and_view_can_be_worded(language):
    engine = random_table(0)
    lines = [line for scenario in bundled_scenarios() for line in run_scenario(scenario).lines]
    with translation.override(language):
        for number, (state, prompt, _move, step) in enumerate(whole_game(engine, 0)):
            lines += [prompt.title, *map(engine.describe, step.events)]
            json.dumps([to_json(prompt), [event.data for event in step.events]])
            if number % 10 == 0:
                json.dumps([to_json(engine.view(state, viewer)) for viewer in ("p1", DM, SCREEN)])
        for line in map(word, lines):
            assert line and "%(" not in line and "_" not in line
            assert line.isascii() == (language == "en"), line


def test_the_view_shows_current_powers_attachments_and_what_can_be_played():
    engine, state = position(
        players={"p1": {"hand": [MATE, MATE, "dino_howl"]}},
        bases=[
            {
                "id": LIBRARY,
                "minions": [f"p1 {REX} + p2 dino_upgrade", f"p2 {MATE}"],
                "actions": ["p1 trickster_enshrouding_mist"],
            }
        ],
    )
    state = engine.apply(state, "p1", Move(f"PLAY:{MATE}", {"base": JUNGLE})).state
    table = engine.view(state, "p1").table
    library = table.bases[0]
    assert (library.total, [(s.seat, s.power) for s in library.sides]) == (
        11,
        [("p1", 9), ("p2", 2)],
    )
    assert [action.card.id for action in library.sides[0].minions[0].attached] == ["dino_upgrade"]
    assert [action.card.id for action in library.actions] == ["trickster_enshrouding_mist"]
    assert (table.limits.minions, [base.value for base in table.limits.only_at]) == (0, [LIBRARY])
    assert [held.action for held in table.hand] == [f"PLAY:{MATE}", "PLAY:dino_howl"]
    assert engine.prompts(state)[0].actions[0].schema()["properties"]["base"]["enum"] == [LIBRARY]
