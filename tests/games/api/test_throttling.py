from types import SimpleNamespace

import pytest
from django.core.cache import caches
from django.test import Client
from django_ratelimit import core
from redis import ConnectionError

from games.ratelimit import counters
from games.services import site
from tests.openapi import client, refusal


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(now=6015.0, time=lambda: clock.now)
    monkeypatch.setattr(core, "time", clock)
    return clock


def test_a_token_over_its_limit_is_told_how_long_to_wait(api, settings, clock):
    settings.API_REQUESTS_A_MINUTE = 2
    assert [api.get("scripts/").status_code for _request in range(2)] == [200, 200]
    refused = api.get("sessions/")
    assert (*refusal(refused), refused.headers["Retry-After"]) == (429, "throttled", "46")
    assert client(site.issue_token("other")).get("sessions/").status_code == 200
    clock.now += 46
    assert api.get("sessions/").status_code == 200


def test_bad_tokens_are_limited_without_locking_out_good_ones_at_that_address(api, settings):
    settings.API_BAD_TOKENS_A_MINUTE = 2
    assert [client(f"old-{n}").get("sessions/").status_code for n in range(3)] == [401, 401, 429]
    assert api.get("sessions/").status_code == 200


def test_the_limit_comes_before_any_refusal_of_permission(lobby, settings):
    settings.API_REQUESTS_A_MINUTE = 1
    for http, status in ((client(), 401), (client(lobby["dm_token"]), 403)):
        assert [http.get("scripts/").status_code for _request in range(2)] == [status, 429]


def test_processes_share_a_limit(api, settings):
    settings.API_REQUESTS_A_MINUTE = 1
    assert api.get("sessions/").status_code == 200
    caches["ratelimit"].clear()
    assert api.get("sessions/").status_code == 429
    caches["default"].clear()
    assert api.get("sessions/").status_code == 200


def test_the_default_lets_a_fast_client_play_all_minute(settings):
    assert settings.API_REQUESTS_A_MINUTE > 2 * 200 * 60


def test_a_cache_that_is_down_is_left_alone_for_a_while_and_stops_nobody(
    api, settings, monkeypatch, clock
):
    tries = []

    def add(*arguments):
        tries.append(arguments)
        raise ConnectionError

    settings.API_REQUESTS_A_MINUTE = 2
    monkeypatch.setattr(counters, "shared_cache", lambda: SimpleNamespace(add=add))
    monkeypatch.setattr(counters, "time", SimpleNamespace(monotonic=clock.time))
    monkeypatch.setattr(counters.SharedOrOwnCache, "rests_until", 0)
    assert [api.get("sessions/").status_code for _request in range(3)] == [200, 200, 429]
    assert len(tries) == 1
    clock.now += counters.REST_SECONDS
    api.get("sessions/")
    assert len(tries) == 2


def test_looking_at_a_count_stores_nothing_that_could_push_others_out(rf, monkeypatch):
    monkeypatch.setattr(counters.shared_cache(), "_max_entries", 5)
    spent, request = counters.RateCounter("writes", "a seat", (1, 60)), rf.get("/")
    spent.add(request)
    for made_up in range(10):
        counters.RateCounter("writes", str(made_up), (1, 60)).wait(request)
    assert spent.wait(request)


def test_an_ipv6_subscriber_counts_as_one_address(db, settings):
    settings.API_BAD_TOKENS_A_MINUTE = 1
    addresses = ["2001:db8::1", "2001:db8:0:1::1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"]
    answers = [
        Client(REMOTE_ADDR=address).get("/api/v1/sessions/", HTTP_AUTHORIZATION="Bearer old")
        for address in [*addresses, "2001:db8::2"]
    ]
    assert [answer.status_code for answer in answers] == [401] * 4 + [429]
