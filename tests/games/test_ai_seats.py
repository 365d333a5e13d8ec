"""The host's side of AI seats: waking, handing over, approval, and tables with no DM."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Job, Session
from games.registry import GAMES
from games.services import jobs
from games.services.site import HOSTS
from rules.engines.core.prompts import Move
from scripts_app.provider import BUNDLED
from tests.games.tables import FIRST_NIGHT, FIXED, kinds, play, publish_once
from tests.in_process import Browser, run_jobs

SEATS = [f"p{number}" for number in range(1, 8)]


def settle():
    """Run jobs until the table waits for a person."""
    for _round in range(2000):
        if not run_jobs():
            return
    raise AssertionError("the jobs never run out")


def actions(prompts):
    return [action["actionType"] for prompt in prompts for action in prompt["actions"]]


@pytest.fixture
def case(start_game):
    script = publish_once(BUNDLED / "first-of-summer.yml")
    return lambda **more: start_game(game="jubensha", script=script, **more)


@pytest.mark.slow
def test_a_table_of_ai_seats_with_no_dm_plays_itself(start_game):
    game = start_game(**FIXED, ai_seats=SEATS, auto_host=True)
    settle()
    assert game.view("p1")["result"]


def test_a_scripts_ai_roles_are_the_default(case):
    assert [seat["ai"] for seat in case().view("p0")["seats"]] == [False, True, True, True]
    assert case(ai_seats=[]).view("p0")["ai_kind"] is None


def test_a_seat_changes_hands_in_mid_game(start_game):
    game = start_game(**FIXED)
    game.act("dm", "SEAT_TO_AI", {"seatId": "p2"})
    game.act("dm", "SEAT_TO_AI", {"seatId": "p1"})
    run_jobs()
    game.act("dm", "SEAT_TO_PERSON", {"seatId": "p1"})
    settle()
    assert "seer_checked" in kinds(game.view("p2")["log"])
    assert game.view("p1")["prompts"]


def test_a_late_answer_to_an_old_prompt_is_dropped(start_game, monkeypatch):
    game = start_game(**FIXED, ai_seats=["p2"])
    bot = GAMES["werewolf"].bot

    def think_while_the_dm_answers(*arguments, decide=bot.decide):
        game.act("dm", "NIGHT_SKIP", seat="p2")
        return decide(*arguments)

    monkeypatch.setattr(bot, "decide", think_while_the_dm_answers)
    settle()
    assert kinds(game.view("p2")["log"]) == ["night_fell", "night_passed"]


@pytest.mark.parametrize("fault", [lambda *_: 1 / 0, lambda *_: Move("NIGHT_SEER_CHECK")])
def test_a_bot_that_fails_or_moves_illegally_does_not_hang_the_table(
    start_game, monkeypatch, fault
):
    monkeypatch.setattr(GAMES["werewolf"].bot, "decide", fault)
    game = start_game(**FIXED, ai_seats=["p2"])
    settle()
    assert game.view("p1")["prompts"]


def test_a_turn_whose_worker_died_is_taken_when_its_lease_ends(start_game):
    game = start_game(**FIXED, ai_seats=["p2"])
    job = jobs.claim(Job.objects.get().pk, seconds=60)
    assert jobs.claim(job.pk, seconds=60) is None
    Job.objects.update(leased_until=timezone.now() - timedelta(seconds=1))
    settle()
    assert game.view("p1")["prompts"]


def test_an_undone_ai_move_waits_for_the_dm(start_game):
    game = start_game(**FIXED, ai_seats=["p2"])
    settle()
    game.act("dm", "UNDO")
    settle()
    assert actions(game.view("dm")["prompts"]) == ["RESUME"]
    game.act("dm", "RESUME")
    settle()
    assert game.view("p1")["prompts"]


def held_lines(game):
    return [prompt for prompt in game.view("dm")["extras"] if prompt["slot"] == "line"]


def said(game, seat):
    lines = game.get("p0", "log/").json()["results"]
    return [line["data"].get("text") for line in lines if line["data"].get("seat") == seat]


@pytest.mark.slow
def test_the_dm_approves_edits_retries_or_skips_each_line(case):
    game = case()
    play(game, [("dm", "HOLD_AI_LINES"), ("dm", "NEXT_STEP"), ("p0", "SPEECH_DONE")])
    settle()
    [first] = held_lines(game)
    game.act("dm", "RETRY_LINE")
    settle()
    [second] = held_lines(game)
    assert first["id"] != second["id"]
    assert said(game, "p1") == []
    for move in [("APPROVE_LINE",), ("APPROVE_LINE", {"text": "改过的话"}), ("SKIP_LINE",)]:
        game.act("dm", *move)
        settle()
    draft = second["actions"][0]["fields"][0]["initial"]
    assert [said(game, seat) for seat in ("p1", "p2", "p3")] == [[draft], ["改过的话"], [""]]


@pytest.mark.slow
def test_a_skipped_answer_is_not_offered_again(case):
    game = case()
    game.act("dm", "HOLD_AI_LINES")
    game.act("p0", "ASK", {"targetId": "p1", "text": "你昨晚在哪儿？"})
    settle()
    game.act("dm", "SKIP_LINE")
    settle()
    assert (held_lines(game), said(game, "p1")) == ([], [])


def test_with_no_dm_nobody_gets_the_dms_view_until_the_end(start_game):
    game = start_game(**FIXED, auto_host=True)
    assert game.view("dm")["viewer"] == "screen"
    assert "dealt" not in game.get("dm", "log/").text
    assert game.attempt("dm", "UNDO").status_code == 409


def test_the_automatic_host_passes_for_the_late_but_not_for_someone_alone(start_game):
    company = start_game(**FIXED, auto_host=True)
    alone = start_game(**FIXED, auto_host=True, ai_seats=[seat for seat in SEATS if seat != "p2"])
    assert Job.objects.get().not_before > timezone.now() + timedelta(seconds=25)
    run_jobs()
    assert not company.view("p2")["prompts"]
    alone.act(*FIRST_NIGHT[0])


def test_a_script_with_no_dm_goes_on_when_every_player_is_ready(case):
    game = case(auto_host=True, ai_seats=["p2", "p3"])
    for seat, phase in [("p0", "opening"), ("p1", "self-intro")]:
        game.act(seat, "READY")
        settle()
        assert game.view("p0")["phase"] == phase


@pytest.mark.parametrize(
    ("auto_host", "ai_seats", "is_covered"),
    [
        (True, ["p1", "p2", "p3"], False),
        (True, ["p2", "p3"], True),
        (True, ["p0", "p2", "p3"], True),
        (False, ["p1", "p2", "p3"], True),
    ],
)
def test_a_book_is_covered_unless_nobody_else_is_there(case, auto_host, ai_seats, is_covered):
    game = case(auto_host=auto_host, ai_seats=ai_seats)
    page = Browser().get(game.join_urls["p0"]).text
    assert 'class="jb-book"' in page
    assert ('class="covered"' in page) == is_covered


def test_one_click_seats_a_host_alone_with_ai_seats(signed_in):
    host = signed_in("me", HOSTS)
    page = host.submit("/alone/", game="werewolf", listing="witch-9")
    assert page.url.path.endswith("/seat/")
    assert [seat.is_ai for seat in Session.objects.get().seats.all()] == [False] + [True] * 8

    tablet = page.url.path.replace("/seat/", "/dm/")
    assert "遮屏" not in host.get(tablet).text
    assert "take-over/" in host.open_stream(f"{tablet}stream/").news()
    host.submit(f"{tablet}take-over/")
    assert "遮屏" in host.get(tablet).text
    assert "接手主持" in host.get(page.url).text


def waits(game):
    """Seconds until each AI seat looks at the table."""
    turns = Job.objects.filter(session=game.id, kind=Job.Kind.TURN)
    return {job.key: (job.not_before - timezone.now()).total_seconds() for job in turns}


def test_an_ai_seats_night_step_lasts_as_long_as_a_persons_unless_one_plays_alone(start_game):
    roles = ["seer", "werewolf", *["villager"] * 4]
    table = {"game": "werewolf", "roles": roles, "shuffle": False, "pace": 10}
    assert 100 < waits(start_game(**table, ai_seats=["p1"]))["p1"] <= 140
    game = start_game(**table, ai_seats=["p2"])
    game.act("p1", "NIGHT_SKIP")
    assert 20 < waits(game)["p2"] <= 60
    assert waits(start_game(**table, ai_seats=SEATS[:5], auto_host=True))["p1"] <= 10


@pytest.mark.slow
def test_after_a_game_is_abandoned_ai_seats_do_again_what_they_did_in_it(case):
    game = case(ai_seats=["p1", "p2", "p3"])

    def replies():
        game.act("p0", "ASK", {"targetId": "p1", "text": "你在哪里？"})
        settle()
        return [line["text"] for line in game.view("p0")["log"] if line["data"].get("seat") == "p1"]

    assert len(replies()) == 1
    game.act("dm", "ABANDON")
    game.act("dm", "DEAL")
    assert len(replies()) == 1
