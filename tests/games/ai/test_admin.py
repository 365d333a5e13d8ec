import logging

import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection

from games.ai import client as ai_client
from games.ai.settings import ROLE, TURN
from games.models import ModelServer
from tests.mock_model import KEY, Error, completion, legal

LIST = "/admin/games/modelserver/"
PAGE = f"{LIST}1/change/"
TEST = {"games_modelserver_test_connection": ""}


@pytest.fixture
def save(admin_client, model):
    admin_client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    admin_client.get(LIST)
    form = {
        "enabled": "on",
        "base_url": model.url,
        "model": "mock",
        "time_limit": 30,
        "context_tokens": 8192,
        "token_cap": "",
        "role_template": ROLE.default.replace("\n", "\r\n"),
        "turn_template": TURN.default,
    }
    return lambda **changes: admin_client.post(PAGE, form | changes, follow=True).text


def test_a_new_site_has_no_model_and_no_address(admin_client):
    assert admin_client.get(LIST, follow=True).redirect_chain == [(PAGE, 302)]
    assert ModelServer.active() is None
    assert ModelServer.objects.get().base_url == ""


def test_only_administrators_find_or_open_the_page(signed_in, admin_client):
    assert LIST in admin_client.get("/admin/").text
    admin_client.get(LIST)
    editor = signed_in("editor", "Editors", "Hosts")
    assert LIST not in editor.get("/admin/").text
    replies = [editor.get(LIST), editor.get(PAGE), editor.submit(PAGE, model="mine")]
    assert [reply.status_code for reply in replies] == [403] * 3


def test_saving_contacts_nobody_and_stores_no_copy_of_a_default_template(save, model):
    save(base_url=f" {model.url}/chat/completions/ ")
    server = ModelServer.active()
    assert (server.base_url, server.role_template, server.token_cap) == (model.url, "", None)
    assert model.requests == []


@pytest.mark.slow
def test_the_key_is_kept_until_removed_and_is_in_no_page_or_log(save, model, admin_client, caplog):
    caplog.set_level(logging.DEBUG)
    model.replies = [401]
    shown = [save(new_key=KEY, time_limit=0), save(new_key=KEY), save(**TEST)]
    assert model.headers[0]["Authorization"] == f"Bearer {KEY}"
    shown += [admin_client.get(f"{LIST}1/history/").text, caplog.text]
    shown += [str(list(LogEntry.objects.values())), repr(ModelServer.active().settings)]
    assert KEY not in "".join(shown)
    save(forget_key="on")
    assert ModelServer.active().key == ""


def test_a_saved_key_does_not_follow_a_change_of_server(save, model):
    save(new_key=KEY)
    assert "The server has changed" in save(base_url="https://models.test/v1")
    assert ModelServer.active().base_url == model.url


@pytest.mark.parametrize(
    ("reply", "report"),
    [
        (legal, "Connected. The model played a turn"),
        ('"nope"', "not with a legal move"),
        (402, "no credit left"),
        (Error(429, retry_after="600"), "limiting requests"),
        (completion("", "length"), "Turn its thinking off"),
        (401, "refused the key. (HTTP 401)"),
        (404, "no such address or model"),
    ],
)
def test_the_connection_test_says_what_happened(save, model, reply, report):
    model.replies = [reply]
    assert report in save(enabled="", **TEST)


def test_a_provider_and_a_key_are_all_the_set_up(save):
    save(enabled="", provider="qwen", base_url="", model="", new_key=KEY)
    qwen = ModelServer.active()
    assert (qwen.model, qwen.key) == ("qwen3.7-plus", KEY)
    assert qwen.settings.extra_body == {"enable_thinking": False}
    shown = {"base_url": qwen.base_url, "model": "typed", "extra_body": '{"enable_thinking":false}'}
    assert "The server has changed" in save(provider="kimi", **shown)
    save(provider="kimi", new_key="sk-2", **shown)
    kimi = ModelServer.active()
    assert (kimi.base_url, kimi.model) == ("https://api.moonshot.cn/v1", "typed")
    assert list(kimi.extra_body) == ["thinking"]


def test_extra_fields_and_the_answer_size_are_sent(save, model):
    save(extra_body='{"temperature": 0.2}', answer_tokens=2000, **TEST)
    assert (model.requests[0]["temperature"], model.requests[0]["max_tokens"]) == (0.2, 2000)


def test_the_environment_sets_a_model_up_and_is_not_given_the_saved_key(save, model, settings):
    save(enabled="", base_url="https://models.test/v1", new_key=KEY, extra_body='{"theirs": 1}')
    settings.AI_URL, settings.AI_MODEL = model.url, "from-env"
    page = save(**TEST)
    assert "Connected" in page
    assert "have set up from-env" in page
    assert model.requests[0]["model"] == "from-env"
    assert KEY not in str(model.headers[0])
    assert ModelServer.objects.get().key == KEY


def test_the_connection_test_holds_no_transaction_open(save, monkeypatch):
    depths, outside = [], len(connection.atomic_blocks)
    monkeypatch.setattr(
        ai_client, "ask_json", lambda *_: (depths.append(len(connection.atomic_blocks)), 1)
    )
    save(**TEST)
    assert set(depths) == {outside}


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"base_url": ""}, "needed before"),
        ({"base_url": "models.test/v1"}, "begins with http"),
        ({"base_url": "https://me:key@models.test"}, "begins with http"),
        ({"base_url": "http://models.test:port"}, "begins with http"),
        ({"new_key": "sk－1"}, "full-width"),
        ({"extra_body": "[1]"}, "one JSON object"),
        ({"extra_body": '{"a": NaN}'}, "one JSON object"),
        ({"extra_body": '{"stream": true}'}, "sets stream itself"),
        ({"answer_tokens": 5000}, "half of the context"),
        ({"role_template": "Be brief."}, "must hold $briefing"),
        ({"role_template": "$briefing $log"}, "no placeholder $log"),
        ({"turn_template": "$log ${log} $actions"}, "must hold $log exactly once"),
        ({"turn_template": "$log $actions ${log.x}"}, "Write $$"),
    ],
)
def test_a_bad_setting_is_named_and_changes_nothing(save, change, error):
    assert error in save(**change)
    assert ModelServer.objects.get().model == ""
