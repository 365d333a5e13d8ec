from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Job, Session
from games.services.commands import run_job
from rules.werewolf.models import RoleConfig
from tests.games.tables import FIRST_NIGHT, FIXED, kinds, living, play
from tests.in_process import run_jobs


@pytest.fixture
def game(start_game):
    return start_game(**FIXED)


@pytest.fixture
def clock(monkeypatch):
    """A list holding the time, for the test to move."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])
    return now


def stored_state(game):
    return Session.objects.get(pk=game.id).head.state


def test_the_night_waits_for_its_job_which_takes_effect_once(game):
    play(game, FIRST_NIGHT)
    assert game.view("dm")["phase"] == "night"
    job_id = Job.objects.get().pk
    for _delivery in range(2):
        run_job(job_id)
    assert "p5" not in living(game)
    assert kinds(game.view("dm")["log"]).count("day_broke") == 1


@pytest.mark.slow
def test_undo_restores_each_state_exactly_back_to_the_lobby(game):
    states = []
    for move in FIRST_NIGHT:
        states.append(stored_state(game))
        game.act(*move)
    for state in reversed(states):
        game.act("dm", "UNDO")
        assert stored_state(game) == state
    assert game.act("dm", "UNDO")["status"] == "lobby"
    assert game.attempt("dm", "UNDO").status_code == 409
    assert game.finish()


def test_undo_cancels_a_pending_job(game):
    play(game, FIRST_NIGHT)
    job_id = Job.objects.get().pk
    game.act("dm", "UNDO")
    run_job(job_id)
    assert game.view("p4")["prompts"]


def test_an_undone_night_waits_for_the_dm(game):
    play(game, FIRST_NIGHT)
    run_jobs()
    view = game.act("dm", "UNDO")
    run_jobs()
    assert "p5" in living(game)
    assert view["prompts"][0]["actions"][0]["actionType"] == "RESUME"
    game.act("dm", "RESUME")
    run_jobs()
    assert "p5" not in living(game)


def test_undo_tells_the_dm_who_saw_the_step_and_tells_nobody_else(game):
    bystander = game.view("p5")
    game.act(*FIRST_NIGHT[0])
    assert game.act("dm", "UNDO")["log"][-1]["data"]["seen_by"] == ["p2"]
    assert kinds(game.view("p2")["log"]) == ["night_fell", "taken_back"]
    assert game.view("p5") == bystander
    assert any(line["undone"] for line in game.get("dm", "log/").json()["results"])


def test_a_double_tap_on_undo_takes_back_one_step(game):
    play(game, FIRST_NIGHT[:2])
    undo = next(prompt for prompt in game.view("dm")["extras"] if prompt["slot"] == "undo")
    taps = [game.attempt("dm", "UNDO", promptId=undo["id"]).status_code for _tap in range(2)]
    assert taps == [200, 409]


def test_a_paused_timer_keeps_its_time(clock, game):
    clock[0] += timedelta(seconds=10)
    assert game.act("dm", "TIMER_PAUSE")["timer"]["paused_at"] == 20
    clock[0] += timedelta(hours=1)
    assert game.act("dm", "TIMER_EXTEND")["timer"]["paused_at"] == 50
    deadline = game.act("dm", "TIMER_START")["timer"]["deadline"]
    assert deadline == (clock[0] + timedelta(seconds=50)).isoformat(timespec="milliseconds")


def test_a_timer_that_runs_out_leaves_the_prompt(clock, game):
    clock[0] += timedelta(hours=1)
    run_jobs()
    assert game.view("p2")["prompts"]


def test_an_edit_changes_the_next_game_and_not_a_running_one(start_game, game):
    RoleConfig.objects.filter(pk="seer").update(name_zh="占卜师")
    assert game.view("p2")["table"]["me"]["name"] == "预言家"
    assert start_game(**FIXED).view("p2")["table"]["me"]["name"] == "占卜师"


@pytest.mark.slow
def test_notes_are_for_their_seat_alone(game):
    assert game.act("p5", "SAVE_NOTES", {"text": "三号可疑"})["notes"] == "三号可疑"
    assert game.attempt("dm", "SAVE_NOTES", {"text": ""}, seat="p5").status_code == 409
    game.finish()
    for who in ("dm", "p6"):
        assert "三号可疑" not in game.get(who, "view/").text + game.get(who, "log/").text


@pytest.mark.slow
def test_an_abandoned_game_leaves_the_lobby_its_seats_and_nothing_else(game):
    play(game, FIRST_NIGHT)
    assert game.attempt("p1", "ABANDON").status_code == 409
    for _repeat in range(2):
        game.act("dm", "ABANDON", key="once")
    view = game.view("p1")
    assert (view["status"], view["table"], view["log"], view["timer"]) == ("lobby", None, [], None)
    assert (Job.objects.count(), view["evening"]["scores"]) == (0, [])
    assert game.attempt("dm", "ABANDON").status_code == 409
    game.act("dm", "DEAL")
    assert game.finish()
    assert game.attempt("dm", "ABANDON").status_code == 409
