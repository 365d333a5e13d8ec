import socket
import subprocess
import sys

import pytest
from celery.worker import state as worker_state

from games.ai.client import Trouble, ask_json
from games.ai.settings import Settings
from tests.mock_model import HANG, KEY, TOKENS, TRICKLE, MockModel, schema_of
from tests.running import ROOT

SCHEMA = {"type": "object", "properties": {"ok": {"type": "boolean"}}}


def ask(url, **settings):
    return ask_json(Settings(url, "mock", **settings), [{"role": "user", "content": "?"}], SCHEMA)


def trouble_from(url, **settings):
    with pytest.raises(Trouble) as raised:
        ask(url, **settings)
    return raised.value


def test_an_answer_is_asked_for_by_schema_and_comes_with_its_cost(model):
    model.replies = [{"ok": True}]
    assert ask(model.url, key=KEY) == ({"ok": True}, TOKENS)
    assert model.requests[0]["response_format"]["json_schema"]["schema"] == SCHEMA
    assert model.headers[0]["Authorization"] == f"Bearer {KEY}"


def test_a_server_that_refuses_schemas_is_asked_in_json_mode_from_then_on(model):
    model.replies = [lambda r: {} if r["response_format"]["type"] == "json_object" else 400]
    assert ask(model.url) == ask(model.url) == ({}, TOKENS)
    modes = [request["response_format"]["type"] for request in model.requests]
    assert modes == ["json_schema", "json_object", "json_object"]
    assert schema_of(model.requests[-1]) == SCHEMA


def test_a_request_refused_in_both_modes_does_not_give_up_on_schemas(model):
    model.replies = [400, 400, {}]
    assert trouble_from(model.url).code == "server-error"
    ask(model.url)
    assert model.requests[-1]["response_format"]["type"] == "json_schema"


@pytest.mark.parametrize(
    "body",
    [
        b"<html>",
        b"\xff",
        b"[]",
        b'{"choices": []}',
        b'{"choices": [{"message": {"content": null}}]}',
        pytest.param(b"[" * 100_000, id="nested"),
    ],
)
def test_a_body_of_any_other_shape_is_a_bad_answer(model, body):
    model.replies = [body]
    assert trouble_from(model.url).code == "bad-answer"


@pytest.mark.parametrize("usage", ["null", '{"total_tokens": -5}', '{"total_tokens": "9"}'])
def test_tokens_are_estimated_when_the_server_does_not_count_them(model, usage):
    model.replies = [
        f'{{"choices": [{{"message": {{"content": "1"}}}}], "usage": {usage}}}'.encode()
    ]
    assert ask(model.url)[1] > 20


@pytest.mark.parametrize("reply", [HANG, TRICKLE], ids=["silence", "trickle"])
@pytest.mark.slow
def test_the_time_limit_holds_for_the_whole_call(model, reply):
    model.replies = [reply]
    assert trouble_from(model.url, time_limit=0.4).code == "timeout"


def test_a_worker_that_is_stopping_starts_no_call(model, monkeypatch):
    monkeypatch.setattr(worker_state, "should_terminate", 0)
    assert trouble_from(model.url).code == "timeout"
    assert model.requests == []


def test_a_server_that_is_down_is_unreachable():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}/v1"
        assert trouble_from(url).code == "unreachable"


def test_only_the_configured_server_is_contacted_and_the_environment_adds_nothing(
    model, monkeypatch
):
    with MockModel() as other:
        for name in ("OPENAI_BASE_URL", "http_proxy"):
            monkeypatch.setenv(name, other.url)
        monkeypatch.setenv("no_proxy", "")
        for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID", "CUSTOM_HEADERS"):
            monkeypatch.setenv(f"OPENAI_{name}", "X-Ambient: ambient")
        model.replies, model.redirect_to = [307], f"{other.url}/chat/completions"
        assert trouble_from(model.url).code == "server-error"
        assert other.requests == []
    assert "ambient" not in str(model.headers[0])


@pytest.mark.slow
def test_starting_the_site_does_not_import_the_client_library():
    code = (
        "import django, sys; django.setup(); import config.asgi, config.urls, games.tasks;"
        "sys.exit('openai' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
