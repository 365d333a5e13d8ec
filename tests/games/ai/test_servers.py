"""Each habit of a real model server ends in the model's move, or in a cause with a name."""

import json
from functools import partial
from types import SimpleNamespace

import environ
import pytest
from django.core.exceptions import ImproperlyConfigured

from config.environment import model_server
from games.ai import client, habits
from games.ai.client import ask_json, estimate_tokens
from games.ai.player import play_turn
from games.ai.prompts import Situation
from games.ai.settings import Settings
from rules.engines.core.bot import Secrets, Turn
from rules.engines.core.fields import Say
from rules.engines.core.prompts import Action, Move, Prompt
from tests.mock_model import TOKENS, Error, completion, is_check, legal, text_of

MOVE = json.dumps({"move": {"actionType": "SAY", "text": "the model's"}})
DRAFT = MOVE.replace("the model's", "a draft")


@pytest.fixture
def play(model):
    def turn(*replies, log=(), briefing="Be brief.", hidden=(), **settings):
        model.replies = list(replies)
        bot = SimpleNamespace(
            briefing=lambda *_: briefing,
            objection=lambda _sight, line: "stopped" if line == "blurt" else "",
            secrets=lambda _sight: Secrets(hidden),
            decide=lambda *_: Move("SAY", {"text": "the bot's"}),
        )
        prompt = Prompt("p1", "talk", "Talk", (Action("SAY", "Say", (Say("text"),)),))
        situation = Situation(SimpleNamespace(word=str), Turn(prompt), log, "English")
        result = play_turn(Settings(model.url, "mock", **settings), bot, situation, None)
        return result.trouble or result.move.data["text"]

    return turn


def openai_reasoner(request):
    refusal = Error(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
    return refusal if "max_tokens" in request else MOVE


def dashscope(request):
    refusal = Error(400, "parameter.enable_thinking must be set to false")
    return MOVE if request.get("enable_thinking") is False else refusal


def thinker(request):
    return MOVE if request["max_tokens"] >= 4096 else completion("", "length")


def json_mode_only(refusal, request):
    return MOVE if request["response_format"]["type"] == "json_object" else refusal


def ollama(request):
    counted = min(4096, estimate_tokens(text_of(request)))
    return completion(DRAFT if counted == 4096 else MOVE, prompt_tokens=counted)


@pytest.mark.parametrize(
    "server",
    [openai_reasoner, dashscope, thinker, *(partial(json_mode_only, r) for r in (400, "Hello!"))],
)
def test_a_servers_habit_costs_one_call_and_is_then_known(play, model, server):
    assert play(server) == play(server) == "the model's"
    assert len(model.requests) == 3


@pytest.mark.parametrize(
    "words",
    [
        f"<think>Perhaps {DRAFT}</think>\n{MOVE}",
        f"<think>\n\n</think>\n\n{MOVE}",
        f"Perhaps {DRAFT}\n</think>{MOVE}",
        f"```json\n{MOVE}\n```",
        f"好的，按 {{schema}} 回答：\n```\n{MOVE}\n```\n希望有帮助 [1]。",
        f"Not {DRAFT} but {MOVE}",
        MOVE.replace('"}', '",}'),
    ],
)
def test_the_answer_is_found_among_other_words(play, model, words):
    assert play(words) == "the model's"
    assert len(model.requests) == 1


@pytest.mark.parametrize(
    ("reply", "cause", "calls"),
    [
        (402, "no-balance", 1),
        (Error(429, "insufficient_quota"), "no-balance", 1),
        (Error(429, retry_after="3600"), "rate-limited", 1),
        (Error(429, retry_after="Fri, 01 Jan 2100 00:00:00 GMT"), "rate-limited", 1),
        (Error(429, retry_after="soon"), "rate-limited", 3),
        (Error(400, "This model's maximum context length is 2048"), "prompt-cut", 1),
        (completion(None, "length"), "answer-cut", 2),
        (completion(f"<think>Perhaps {DRAFT}", "length"), "answer-cut", 2),
        (completion(MOVE[:-6], "length"), "answer-cut", 2),
        (MOVE[:-6], "bad-answer", 3),
    ],
)
def test_what_cannot_be_mended_is_named(play, model, reply, cause, calls):
    assert (play(reply), len(model.requests)) == (cause, calls)


def test_thoughts_that_were_wasted_are_still_counted(model):
    model.replies = [thinker]
    question = [{"role": "user", "content": "?"}]
    assert ask_json(Settings(model.url, "mock"), question, {"properties": {}})[1] == 2 * TOKENS


def test_waits_that_the_server_asks_for_are_kept_and_use_no_attempt(play, monkeypatch):
    waits, sleep = [], client.asyncio.sleep
    monkeypatch.setattr(client.asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(0))
    assert play(*[Error(429, retry_after="2")] * 4, MOVE) == "the model's"
    assert waits.count(2) == 4


def test_a_refused_schema_leaves_others_in_use_and_is_tried_again_later(model, monkeypatch):
    def mode_used(**keywords):
        schema = {"properties": {"a": {"type": "array", **keywords}}}
        ask_json(Settings(model.url, "mock"), [{"role": "user", "content": "?"}], schema)
        return model.requests[-1]["response_format"]["type"]

    model.replies = [lambda request: 400 if "Items" in str(request["response_format"]) else {}]
    assert mode_used(uniqueItems=True) == "json_schema"
    assert (mode_used(minItems=1), mode_used()) == ("json_object", "json_schema")
    model.replies = [{}]
    assert mode_used(minItems=1) == "json_object"
    monkeypatch.setattr(habits, "REMEMBERED_SECONDS", -1)
    assert mode_used(minItems=1) == "json_schema"


def test_a_prompt_that_the_server_cut_is_sent_again_with_less_of_the_log(play, model):
    log = [f"line {number} " + "话" * 100 for number in range(60)]
    assert play(ollama, log=log) == play(ollama, log=log) == "the model's"
    assert ["line 0 " in text_of(request) for request in model.requests] == [True, False, False]
    assert "line 59 " in text_of(model.requests[-1])


def test_a_briefing_that_cannot_fit_is_not_played_from(play, model):
    assert (play(ollama, briefing="话" * 5000), len(model.requests)) == ("prompt-cut", 1)


def test_a_line_that_the_model_finds_telling_is_replaced(play, model):
    model.verdicts = [{"words": "A draft.", "gives_away": True}, {"gives_away": False}]
    assert play(DRAFT, MOVE, hidden=["the deed"]) == "the model's"
    assert list(map(is_check, model.requests)) == [False, True, False, True]
    assert "the deed" in text_of(model.requests[1])


@pytest.mark.parametrize(
    "verdict", [500, "Yes.", {"gives_away": "yes"}, {"words": "never said", "gives_away": True}]
)
def test_with_no_usable_verdict_the_plain_guard_decides(play, model, verdict):
    model.verdicts = [verdict]
    assert play(partial(legal, text="blurt"), MOVE, hidden=["the deed"]) == "the model's"
    assert list(map(is_check, model.requests)) == [False, False, True]


def test_the_environments_model_is_tidied_and_a_mistake_in_it_is_named(monkeypatch):
    def read(**values):
        for name in ("URL", "MODEL", "KEY"):
            monkeypatch.setenv(f"TABLESIDE_AI_{name}", values.get(name, ""))
        return model_server(environ.Env())

    url = "https://models.test/v1"
    assert read(URL=f" {url}/chat/completions ", MODEL="m", KEY="k\n") == (url, "m", "k")
    with pytest.raises(ImproperlyConfigured, match="set both"):
        read(URL=url)
    with pytest.raises(ImproperlyConfigured, match="begin with http"):
        read(URL="models.test", MODEL="m")
