import json

import pytest

from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.draws import Draws
from rules.engines.core.self_play import random_move
from rules.engines.core.wording import Refused
from tests.rules.engines.jubensha.table import (
    CASE,
    SEATS,
    Table,
    case,
    locked_case,
    two_deaths,
    venue_case,
)

SCRIPTS = {"case": CASE, "drama": case(truth={}), "steps": case(phases=[])}
SCRIPTS |= {"venue": venue_case(), "two deaths": two_deaths()}
SCRIPTS["locked"] = locked_case()
SCRIPTS["judged"] = case(truth={"dm_judges": True})


def wander(table, draws):
    """Take any move on offer, which may be a clue that its seat already has."""
    actor, draws = draws.pick((DM, DM, *SEATS))
    if extras := table.engine.extras(table.state, actor):
        extra, draws = draws.pick(extras)
        move, draws = random_move(extra, draws)
        try:
            table.do(actor, move.type, **move.data)
        except Refused:
            assert move.type in ("RELEASE_CLUE", "HAND_OVER", "TRY_WORD")
    return draws


@pytest.mark.parametrize("with_extras", [False, True])
@pytest.mark.parametrize("shape", SCRIPTS)
def test_random_play_ends_and_every_state_can_be_stored(shape, with_extras):
    for seed in range(10):
        table, draws, answered = Table(SCRIPTS[shape]), Draws(str(seed)), set()
        while table.prompts:
            assert table.owing == [DM] or DM not in table.owing
            prompt, draws = draws.pick(table.prompts)
            assert (prompt.actor, prompt.key) not in answered
            answered.add((prompt.actor, prompt.key))
            move, draws = random_move(prompt, draws)
            table.do(prompt.actor, move.type, **move.data)
            draws = wander(table, draws) if with_extras else draws
            stored = json.loads(json.dumps(table.engine.dump(table.state)))
            assert stored["version"] == 1
            assert table.engine.upgrade(stored) == table.state
        assert all(table.view(viewer)["result"] for viewer in (DM, SCREEN, *SEATS))
        assert "The end" in table.sees(DM)
