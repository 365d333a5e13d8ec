"""What must hold all through games under club rules, checked on seeded random ones."""

import json
import random

import pytest

from rules.engines.core.actors import DM, SYSTEM
from rules.engines.core.draws import Draws
from rules.engines.core.self_play import random_move
from rules.werewolf.bundled import bundled_boards
from tests.rules.engines.werewolf.playing import Table, in_chinese

BOARDS = [board for board in bundled_boards().values() if board.options]
VARIED = {
    "wolvesWinBy": ["either_group", "both_groups"],
    "captainBeforeDeaths": [True, True, False],
    "captainLostOnSelfReveal": ["first", "second"],
    "captainVoters": ["never_stood", "everyone"],
    "dayVoteSealed": [True, True, False],
}
MOST_MOVES = 5000


def random_club_table(chance):
    board = chance.choice(BOARDS)
    deal = board.cards + chance.sample(["knight", "knight", "white_wolf_king", "cupid", "idiot"], 2)
    chance.shuffle(deal)
    options = board.options | {name: chance.choice(values) for name, values in VARIED.items()}
    return Table(" ".join(deal), len(deal), captainEnabled=True, **options)


def check_a_random_game(seed):
    chance, draws = random.Random(seed), Draws(str(seed))
    table, answered = random_club_table(chance), set()
    engine = table.engine
    for _ in range(MOST_MOVES):
        if table.result:
            break
        owed = engine.prompts(table.state)
        assert not answered & {(p.actor, p.key) for p in owed}, "a prompt key was used twice"
        anyone = chance.choice([DM, DM, DM, *table.seats])
        extras = table.extras_short_of_ending(anyone) if chance.random() < 0.2 else ()
        if not (extras or owed):
            table.do(SYSTEM, engine.due(table.state).move.type)
            continue
        prompt = chance.choice(extras or owed)
        move, draws = random_move(prompt, draws)
        table.do(prompt.actor, move.type, **move.data)
        if not extras:
            answered.add((prompt.actor, prompt.key))
        assert engine.upgrade(json.loads(json.dumps(engine.dump(table.state)))) == table.state
        assert engine.view(table.state, DM).cue or table.owing == [DM]
    assert table.result, "the game did not end"
    dead = set()
    for event in table.events:
        assert "%(" not in in_chinese(engine.describe(event))
        if event.kind in ("death_cause", "dm_killed"):
            assert event.data["seat"] not in dead, "a seat died twice"
            dead.add(event.data["seat"])
        elif event.data.get("penalty", "").startswith("out") and event.audience.public:
            dead.add(event.data["offender"])
        elif event.kind == "dm_revived":
            dead.remove(event.data["seat"])
    assert dead == set(table.dead)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.slow
def test_any_moves_at_all_end_the_game_with_no_second_death_or_reused_key(seed):
    check_a_random_game(seed)


@pytest.mark.slow
def test_the_same_holds_over_many_games():
    for seed in range(100, 150):
        check_a_random_game(seed)
