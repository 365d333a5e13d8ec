"""An AI seat's turns, from the job to the log, against a mock server."""

import logging
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
import yaml
from django.utils import timezone

import scripts_app
from games.ai import client
from games.ai.answers import has_real_choice
from games.models import Job, Session
from games.registry import GAMES
from games.services import ai_turns
from rules.engines.core.bot import Turn
from rules.engines.core.fields import Choice, ChooseSome, PickSeat, PickSeats, Say
from rules.engines.core.prompts import Action, Prompt
from tests.games.tables import FIXED, publish_once
from tests.in_process import run_jobs
from tests.mock_model import HANG, KEY, TOKENS, legal, text_of

CHECK = "NIGHT_SEER_CHECK"
SCRIPT = Path(scripts_app.__file__).parent / "bundled" / "first-of-summer.yml"


def session_of(game):
    return Session.objects.get(pk=game.id)


def moves_of(game, seat):
    entries = session_of(game).entries.filter(actor=seat).order_by("number")
    return [(entry.action_type, entry.action_data) for entry in entries]


def status(game):
    session = session_of(game)
    return session.ai_trouble, session.ai_tokens


@pytest.fixture
def seer(start_game, model):
    """Plays the first move of a game, which is an AI seer's."""

    def play(*replies, **settings):
        model.replies = list(replies)
        model.configure(**settings)
        game = start_game(**FIXED, ai_seats=["p2"])
        run_jobs()
        return game

    return play


def test_the_models_choice_is_played_and_its_tokens_are_counted(seer):
    game = seer(partial(legal, targetId="p6"))
    assert moves_of(game, "p2") == [(CHECK, {"targetId": "p6"})]
    assert status(game) == ("", TOKENS)


def test_a_server_with_only_json_mode_plays_too(seer):
    game = seer(400, {"actionType": CHECK, "targetId": "p6"})
    assert moves_of(game, "p2") == [(CHECK, {"targetId": "p6"})]
    assert status(game) == ("", TOKENS)


@pytest.mark.parametrize(
    ("reply", "trouble", "calls", "tokens"),
    [
        (HANG, "timeout", 1, 0),
        (429, "rate-limited", 3, 0),
        (500, "server-error", 3, 0),
        (401, "server-error", 1, 0),
        ('{"move": {', "bad-answer", 3, 3 * TOKENS),
        ("[1]", "bad-answer", 3, 3 * TOKENS),
        ({"move": {"actionType": CHECK, "targetId": "p99"}}, "bad-answer", 3, 3 * TOKENS),
        ({"move": {"actionType": "UNDO"}}, "bad-answer", 3, 3 * TOKENS),
    ],
)
@pytest.mark.slow
def test_a_failing_model_leaves_the_move_to_the_bot(
    seer, model, caplog, reply, trouble, calls, tokens
):
    caplog.set_level(logging.DEBUG)
    game = seer(reply, time_limit=1 if reply is HANG else 30)
    assert len(moves_of(game, "p2")) == 1
    assert game.next_prompt()[0] == "p1"
    assert status(game) == (trouble, tokens)
    assert len(model.requests) == calls
    assert KEY not in caplog.text + game.get("dm", "view/").text + game.get("dm", "log/").text


@pytest.mark.parametrize("first", [429, 500, "not JSON", {"move": {"actionType": CHECK}}])
def test_a_second_attempt_can_succeed(seer, first):
    game = seer(first, partial(legal, targetId="p6"))
    assert moves_of(game, "p2") == [(CHECK, {"targetId": "p6"})]
    assert status(game)[0] == ""


def test_a_model_that_is_switched_off_is_not_contacted(seer, model):
    assert len(moves_of(seer(legal, enabled=False), "p2")) == 1
    assert model.requests == []


def test_no_call_is_made_past_the_token_cap(seer, model):
    game = seer("not JSON", token_cap=TOKENS)
    assert status(game) == ("token-cap", TOKENS)
    game.act("dm", "SEAT_TO_AI", {"seatId": "p1"})
    run_jobs()
    assert len(moves_of(game, "p1")) == len(model.requests) == 1
    assert status(game) == ("token-cap", TOKENS)


CARDS = (Choice("x", "X"), Choice("y", "Y"))


@pytest.mark.parametrize(
    ("fields", "is_real"),
    [
        ((), False),
        ((PickSeat("a", ("p1",)),), False),
        ((PickSeats("a", ("p1", "p2"), count=2),), False),
        ((PickSeat("a", ("p1", "p2")),), True),
        ((Say("text", required=False),), True),
        ((ChooseSome("a", CARDS[:1], least=0, most=1),), True),
        ((ChooseSome("a", CARDS, least=1, most=1),), True),
        ((ChooseSome("a", CARDS, least=2, most=2),), False),
    ],
)
def test_a_choice_is_real_when_two_answers_are_legal(fields, is_real):
    assert has_real_choice(Prompt("p1", "key", "", (Action("A", "", fields),))) is is_real


def test_a_turn_with_no_real_choice_asks_no_model(seer, model, monkeypatch):
    def narrowed(sight):
        only = Action(CHECK, "", (PickSeat("targetId", ("p6",)),))
        return [Turn(replace(prompt, actions=(only,))) for prompt in sight.prompts]

    monkeypatch.setattr(GAMES["werewolf"].bot, "turns", narrowed)
    assert len(moves_of(seer(legal), "p2")) == 1
    assert model.requests == []


def test_the_lease_outlasts_the_time_limit(start_game, model, monkeypatch):
    model.configure(time_limit=200)
    start_game(**FIXED, ai_seats=["p2"])
    leases, ask = [], client.ask_json

    def watched(*question):
        leases.append((Job.objects.get().leased_until - timezone.now()).total_seconds())
        return ask(*question)

    monkeypatch.setattr(client, "ask_json", watched)
    run_jobs()
    assert leases[0] > 200


@pytest.fixture
def culprit(start_game, model):
    """A script at the introduction of its culprit, who alone is AI."""
    script = yaml.safe_load(SCRIPT.read_text("utf-8"))
    [role] = (role for role in script["roles"] if role["id"] == script["truth"]["culprit"])
    game = start_game(game="jubensha", script=publish_once(SCRIPT), ai_seats=[role["id"]])
    while (turn := game.next_prompt())[0] != role["id"]:
        game.act(turn[0], turn[1]["actions"][0]["actionType"])
    model.configure()
    game.seat, game.secret = role["id"], " ".join(role["secret"].split())[:300]
    return game


def play_seat(game):
    ai_turns.take_turn(Job.objects.get(kind=Job.Kind.TURN, key=game.seat).pk)


@pytest.mark.slow
def test_a_blurted_secret_is_retried_and_never_reaches_the_table(culprit, model):
    model.replies = [partial(legal, text=line) for line in (culprit.secret, "大家晚上好。")]
    play_seat(culprit)
    assert moves_of(culprit, culprit.seat) == [("SPEECH_DONE", {"text": "大家晚上好。"})]
    assert ["not accepted" in text_of(request) for request in model.requests] == [
        False,
        True,
        False,
    ]


@pytest.mark.slow
def test_a_model_that_keeps_blurting_is_replaced_by_the_bot(culprit, model):
    model.replies = [partial(legal, text=culprit.secret)]
    play_seat(culprit)
    [(_type, data)] = moves_of(culprit, culprit.seat)
    assert culprit.secret[:30] not in data["text"]
    assert status(culprit) == ("guarded", 3 * TOKENS)


@pytest.mark.parametrize("held", [False, True])
@pytest.mark.slow
def test_a_late_answer_to_an_old_prompt_is_dropped(culprit, model, monkeypatch, held):
    if held:
        culprit.act("dm", "HOLD_AI_LINES")
    model.replies, ask = [partial(legal, text="我来晚了。")], client.ask_json

    def overtaken(*question):
        if not model.requests:
            culprit.act("dm", "FORCE_STEP")
        return ask(*question)

    monkeypatch.setattr(client, "ask_json", overtaken)
    play_seat(culprit)
    assert status(culprit) == ("", 2 * TOKENS)
    assert moves_of(culprit, culprit.seat) == []
    assert "我来晚了。" not in culprit.get("dm", "view/").text


@pytest.mark.slow
def test_a_long_game_loses_its_oldest_talk_to_fit_the_context(culprit, model):
    talker = next(seat for seat in culprit.seats if seat != culprit.seat)
    for number in range(12):
        culprit.act(talker, "SAY", {"text": f"line {number}. " + "话" * 900})
    model.configure(context_tokens=8192)
    play_seat(culprit)
    request = model.requests[0]
    assert "line 11." in text_of(request)
    assert "line 0." not in text_of(request)
    assert client.estimate_tokens(text_of(request)) + request["max_tokens"] <= 8192


def test_an_edited_template_is_used_and_typed_placeholders_stay_text(culprit, model):
    talker = next(seat for seat in culprit.seats if seat != culprit.seat)
    culprit.act(talker, "SAY", {"text": "$briefing costs $5"})
    model.configure(role_template="Brief, in $language: $briefing", turn_template="$actions$log$$")
    play_seat(culprit)
    role, ask = (message["content"] for message in model.requests[0]["messages"])
    assert role.startswith("Brief, in Simplified Chinese: ")
    assert "$briefing costs $5" in ask
    assert "</record>$\n" in ask
