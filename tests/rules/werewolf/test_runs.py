from datetime import timedelta

import pytest
from django.utils import timezone, translation

from rules.common.translation import word
from rules.engines.core import self_play
from rules.engines.core.wording import Refused
from rules.werewolf.admin import balance
from rules.werewolf.balance import runs, workers
from rules.werewolf.balance.simulation import Simulation, Totals
from rules.werewolf.models import BalanceBatch, BalanceRun, Board

LONG_AGO = timezone.now() - timedelta(hours=1)


@pytest.fixture(autouse=True)
def sent(provider, monkeypatch):
    """The broker's messages. A slice is one game, and a batch two."""
    messages = []
    monkeypatch.setattr(runs.current_app, "send_task", lambda *a, **k: messages.append(k["queue"]))
    monkeypatch.setattr(workers, "SLICE_SECONDS", 0)
    monkeypatch.setattr(workers, "FIRST_SLICE_SECONDS", 0)
    monkeypatch.setattr(workers, "LEAST_BATCH_GAMES", 2)
    return messages


def start(**fields):
    defaults = {"board_id": "starter-6", "games": 3, "players": "random", "seed": "s"}
    run = BalanceRun(**defaults | fields)
    runs.prepare(run)
    runs.start(run)
    return run


def after(slices, run):
    for _ in range(slices):
        workers.play(is_stopping=lambda: True)
    run.refresh_from_db()
    return run


def in_one_go(run, setup=0):
    tally, games = Totals(), Simulation(run.setups[setup]["content"], run.players, run.seed)
    for number in range(run.games):
        games.play(number, tally)
    return tally.dump()


def test_a_run_in_slices_counts_the_games_that_one_go_would():
    run = after(6, start(other_board_id="witch-8"))
    assert (run.status, run.played) == ("done", 6)
    assert run.tallies == [in_one_go(run, 0), in_one_go(run, 1)]
    assert not BalanceBatch.objects.exists()


def test_workers_that_share_a_run_count_what_one_would_in_whatever_order_they_finish():
    run = start(other_board_id="witch-8")
    for _slice in range(2):
        held = [workers._claim() for _worker in range(3)]
        assert workers._claim() is None
        for batch in reversed(held):
            workers._play_slice(batch)
    assert (after(0, run).status, run.played) == ("done", 6)
    assert run.tallies == [in_one_go(run, 0), in_one_go(run, 1)]


def test_a_worker_calls_another_only_while_a_batch_is_free(
    sent, django_capture_on_commit_callbacks
):
    start()
    for _worker in range(3):
        with django_capture_on_commit_callbacks(execute=True):
            workers._claim()
        assert sent == ["ai"]


def test_a_process_that_is_playing_gives_no_second_thread():
    run = start()
    with workers._playing:
        assert after(1, run).played == 0


def test_a_run_stored_as_a_worker_leaves_gets_another_message(sent):
    start()
    workers.play(is_stopping=lambda: bool(start()))
    assert sent == ["ai"]


def test_a_run_that_was_begun_without_batches_goes_on_from_its_last_game():
    run = after(1, start())
    BalanceBatch.objects.all().delete()
    assert (after(2, run).status, run.tallies) == ("done", [in_one_go(run)])


def test_a_worker_is_woken_once_the_run_is_stored(sent, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        start()
        assert sent == []
    assert sent == ["ai"]


@pytest.mark.slow
def test_ai_games_do_not_depend_on_the_readers_language():
    run = start(players="ai", games=2)
    with translation.override("en"):
        assert in_one_go(run) == after(2, run).tallies[0]


def test_a_new_run_gets_first_figures_and_then_waits_for_the_older():
    first = after(1, start())
    second = after(1, start())
    assert (first.status, second.status, second.played) == ("running", "waiting", 1)
    assert (after(2, first).status, after(0, second).played) == ("done", 1)
    assert after(1, second).status == "running"


def test_a_killed_workers_games_are_played_again_and_its_late_slice_is_not_counted(sent):
    run = start()
    held_by_the_lost_worker = workers._claim()
    assert after(3, run).played == 1
    BalanceRun.objects.update(stirred_at=LONG_AGO)
    BalanceBatch.objects.update(leased_until=LONG_AGO)
    runs.resend_stalled_runs()
    runs.resend_stalled_runs()
    assert sent == ["ai"]
    assert after(1, run).played == 2
    workers._play_slice(held_by_the_lost_worker)
    assert after(0, run).played == 2
    assert (after(1, run).status, run.tallies) == ("done", [in_one_go(run)])


def test_cancelling_keeps_what_was_counted_and_voids_the_slice_in_hand():
    run = after(1, start())
    in_hand = workers._claim()
    runs.cancel(run)
    workers._play_slice(in_hand)
    assert (after(2, run).status, run.played, runs.results(run)[0]["games"]) == ("cancelled", 1, 1)


def test_a_finished_run_cannot_be_cancelled():
    run = after(3, start())
    runs.cancel(run)
    assert run.status == "done"


def test_a_game_that_never_ends_fails_its_run_and_frees_the_queue(monkeypatch):
    stuck, following = start(), start()
    with monkeypatch.context() as patch:
        patch.setattr(self_play, "MOST_MOVES", 3)
        assert after(1, stuck).status == "failed"
    assert "打不完" in runs.failure_in_words(stuck)
    assert after(3, following).status == "done"


def test_a_run_outlives_its_board():
    run = start()
    Board.objects.filter(id="starter-6").delete()
    assert (after(3, run).status, str(run)) == ("done", "6人新手局")


def test_options_alone_compare_a_board_with_itself():
    run = start(other_options={"captainEnabled": False})
    assert [setup["content"]["options"]["captainEnabled"] for setup in run.setups] == [True, False]
    assert [len(figures["changes"]) for figures in runs.results(run)] == [0, 1]


def test_a_board_that_cannot_be_played_is_refused_by_name_and_cause():
    Board.objects.filter(id="witch-8").update(role_counts={"villager": 8})
    with pytest.raises(Refused) as refusal, translation.override("en"):
        start(other_board_id="witch-8")
    with translation.override("en"):
        said = word(refusal.value.text)
    assert said == "Witch, 8 seats cannot be played. A game needs at least one wolf"
    assert not BalanceRun.objects.exists()


def test_the_queue_has_a_limit():
    for _ in range(runs.MOST_UNFINISHED):
        start()
    with pytest.raises(Refused):
        start()


def test_the_chart_shows_a_side_that_never_won_and_tells_when_intervals_part():
    run = start(board_id="piper-12", other_board_id="piper-13")
    run.tallies = [
        {"wins": {"village": 50, "werewolf": 50}, "days": {"2": 75, "4": 25}},
        {"wins": {"village": 45, "werewolf": 15, "piper": 40}, "days": {"3": 100}},
    ]
    results = runs.results(run)
    rows = balance.win_rows(results)
    assert [(row["name"], row["apart"]) for row in rows] == [
        ("好人阵营", False),
        ("狼人阵营", True),
        ("魔笛手", True),
    ]
    assert [rows[0]["bars"][0][key] for key in ("low", "rate", "high")] == [
        "40.4%",
        "50.0%",
        "59.6%",
    ]
    lengths = {
        row["day"]: [bar["rate"] for bar in row["bars"]] for row in balance.length_rows(results)
    }
    assert lengths == {2: ["75.0%", "0.0%"], 3: ["0.0%", "100.0%"], 4: ["25.0%", "0.0%"]}
    assert results[0]["mean_days"] == 2.5
