import environ
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError

from config.environment import cors_origins
from games.api import views
from games.ratelimit.counters import RateCounter
from tests.in_process import Browser
from tests.rest import bearer

APP = "https://app.example.com"
ALLOWED = "Access-Control-Allow-Origin"


@pytest.fixture
def page(settings, db):
    settings.CORS_ALLOWED_ORIGINS = [APP]
    browser = Browser()
    browser.headers["Origin"] = APP
    return browser


def preflight(browser, path="/api/v1/sessions/", origin=APP):
    headers = {"Origin": origin, "Access-Control-Request-Method": "PATCH"}
    return browser.options(path, headers=headers)


def origins(monkeypatch, value):
    monkeypatch.setenv("TABLESIDE_CORS_ORIGINS", value)
    return cors_origins(environ.Env())


def test_origins_are_spelt_as_a_browser_sends_them(monkeypatch):
    typed = " HTTPS://App.Example.com:443/ , http://localhost:5173,,http://[::1]:80,https://例子.cn"
    assert origins(monkeypatch, typed) == [
        APP,
        "http://localhost:5173",
        "http://[::1]",
        "https://xn--fsqu00a.cn",
    ]
    assert origins(monkeypatch, " ") == []


@pytest.mark.parametrize(
    "value",
    [
        *("*", "null", "a.test", "htps://a.test", "https://*.a.test", "https://a..test"),
        *("https://a.test/app", "https://me@a.test", "https://a.test:99999"),
        *("https://a.test https://b.test", "https://a.test，https://b.test"),
    ],
)
def test_what_is_no_origin_stops_the_site_from_starting(monkeypatch, value):
    with pytest.raises(ImproperlyConfigured, match=r"TABLESIDE_CORS_ORIGINS: .* is not an origin"):
        origins(monkeypatch, f"{APP},{value}")


def test_no_origin_is_allowed_by_default(db):
    assert ALLOWED not in preflight(Browser()).headers


def test_a_preflight_needs_no_token_and_allows_no_cookies(page):
    reply = preflight(page)
    assert (reply.status_code, reply.headers[ALLOWED]) == (200, APP)
    assert "Access-Control-Allow-Credentials" not in reply.headers


def test_other_origins_and_paths_stay_shut(page):
    for origin in ("http://app.example.com", f"{APP}:8443", f"{APP}.other.test", "null"):
        assert ALLOWED not in preflight(page, origin=origin).headers
    for path in ("/", "/admin/login/", "/healthz"):
        assert ALLOWED not in preflight(page, path).headers
        assert ALLOWED not in page.get(path).headers


def test_every_kind_of_answer_can_be_read(page, lobby, monkeypatch):
    table, dm = f"/api/v1/{lobby['url']}", bearer(lobby["dm_token"])

    def away(access):
        raise OperationalError

    replies = [
        page.get(f"{table}/stream/", headers=dm),
        page.get(f"{table}/view/", headers=dm | {"If-None-Match": "*"}),
        page.post(f"{table}/options/", headers=dm | {"X-HTTP-Method-Override": "GET"}),
        page.get(f"{table}/view/"),
        page.get("/api/v2/"),
        page.post(f"{table}/actions/", content=b" " * 300_000, headers=dm),
    ]
    monkeypatch.setattr(views, "project_for", away)
    replies.append(page.get(f"{table}/view/", headers=dm))
    monkeypatch.setattr(RateCounter, "add", lambda counter, request: 30)
    replies.append(page.get(f"{table}/view/", headers=dm))
    assert [reply.status_code for reply in replies] == [200, 304, 400, 401, 404, 413, 503, 429]
    assert all(reply.headers[ALLOWED] == APP for reply in replies)
