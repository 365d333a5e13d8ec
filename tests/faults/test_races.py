"""Several people, or a person and a worker, act on one table at the same moment."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest

from tests.faults.rig.game import at_once, new_key
from tests.faults.rig.thinking import answers_held_back
from tests.faults.rig.venue import postgres_only
from tests.faults.test_real_processes import assert_the_night_resolves_once
from tests.games.tables import FIRST_NIGHT, living, play
from tests.running import eventually

pytestmark = pytest.mark.slow

SEER, WOLF, WITCH, PIPER = FIRST_NIGHT


def statuses(*calls):
    return sorted(response.status_code for response in at_once(*calls))


def test_twelve_seats_voting_at_once_are_all_counted(venue):
    options = {"captainEnabled": False, "dayVoteSealed": True}
    game = venue.game(roles=["werewolf"] + ["villager"] * 11, options=options)
    game.pages += [game.open_page(seat) for seat in game.seats[1:-1]]
    game.act("p1", "NIGHT_SKIP")
    while (move := game.next_move())[1] != "DAY_VOTE":
        game.act(*move)
    # Six against five, so that any lost vote for the wolf would tie it.
    targets = ["p2", "p3", *["p2"] * 4, *["p1"] * 6]
    votes = [
        partial(send, seat, "DAY_VOTE", {"targetId": target})
        for send, seat, target in zip(
            [game.attempt, game.tap] * 6, game.seats, targets, strict=True
        )
    ]
    assert statuses(*votes) == [200] * 6 + [204] * 6
    game.finish()
    assert living(game) == game.seats[1:]
    assert [entry.action_type for entry in game.entries()].count("DAY_VOTE") == 12


def test_a_double_tap_is_one_move(venue):
    game = venue.game()
    assert statuses(*[partial(game.tap, *SEER, key=new_key())] * 2) == [204, 204]
    assert statuses(*[partial(game.attempt, *WOLF, key=new_key())] * 2) == [200, 200]
    # With a new key for each, it is the prompt that can be answered only once.
    assert statuses(*[partial(game.tap, *WITCH)] * 2) == [204, 422]
    assert statuses(*[partial(game.attempt, *PIPER)] * 2) == [200, 409]
    assert_the_night_resolves_once(game)
    # This stays on offer, so nothing but its key keeps it single.
    while not game.view("dm")["timer"]:
        game.act(*game.next_move())
    assert statuses(*[partial(game.tap, "dm", "TIMER_EXTEND", key=new_key())] * 2) == [204, 204]
    game.finish()


def test_two_tablets_take_one_step_between_them(venue):
    game = venue.game()
    game.pages.append(game.open_page("dm"))
    # Each answers for the seer, and names another seat.
    checks = [partial(game.tap, "dm", SEER[1], {"targetId": s}, seat="p2") for s in ("p1", "p3")]
    assert statuses(*checks) == [204, 422]
    play(game, [WOLF, WITCH, PIPER])
    assert_the_night_resolves_once(game)
    for action_type in ("NEXT_STEP", "UNDO"):
        tap = partial(game.tap, "dm", action_type, promptId=game.prompt_id("dm", action_type))
        assert statuses(tap, tap) == [204, 422]
    assert game.view("dm")["phase"] == "day_announce"
    game.finish()


def test_an_undo_racing_dawn_takes_back_exactly_one_step(venue):
    game = venue.game()
    play(game, [SEER, WOLF, WITCH])

    def undo_after(seconds):
        time.sleep(seconds)
        return game.tap("dm", "UNDO")

    for head_start in (0, 0.005, 0.01, 0.02, 0.04, 0.08):
        at_once(partial(game.tap, *PIPER), partial(undo_after, head_start))
        eventually(lambda: not game.jobs())
        assert (game.view("dm")["phase"], game.dawns()) == ("night", 0)
        assert living(game) == game.seats
        # Whichever step it took back, return to the Piper's turn.
        if game.view("p3")["prompts"]:
            game.act(*WITCH)
        elif not game.view("p4")["prompts"]:
            game.act("dm", "UNDO")
    game.act(*PIPER)
    eventually(game.dawns)
    game.finish()


@postgres_only
def test_a_night_undone_while_its_worker_queues_does_not_resolve(venue):
    game = venue.game()
    play(game, [SEER, WOLF, WITCH])
    with ThreadPoolExecutor() as tablet, ExitStack() as locked:
        with venue.worker_frozen():
            game.act(*PIPER)
            locked.enter_context(venue.tables_locked())
            undo = tablet.submit(game.attempt, "dm", "UNDO")
            venue.wait_for_writers(1)
        venue.wait_for_writers(2)
    assert undo.result().status_code == 200
    assert game.view("p4")["prompts"]
    game.act(*PIPER)
    assert_the_night_resolves_once(game)
    game.finish()


def test_an_answer_to_a_turn_that_was_undone_is_dropped(venue):
    game = venue.game(ai_seats=["p1"])
    with answers_held_back(venue.model) as waiting:
        game.act(*SEER)
        eventually(lambda: waiting)
        game.act("dm", "UNDO")
    # The call's cost is stored in the transaction that would have stored its move.
    spent = f"SELECT ai_tokens FROM games_session WHERE id = '{game.stored_id}'"
    eventually(lambda: venue.query(spent)[0][0])
    assert game.moves_of("p1") == []
    with answers_held_back(venue.model) as waiting:
        game.act(*SEER)
        eventually(lambda: waiting)
        game.act("dm", "UNDO")
        game.act(*SEER)
        eventually(lambda: len(waiting) == 2)
    eventually(lambda: game.view("p3")["prompts"])
    game.finish()
    assert game.moves_of("p1").count("NIGHT_WOLF_KILL") == 1
