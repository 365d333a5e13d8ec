from types import SimpleNamespace

import pytest
from django.core.cache import caches
from redis import ConnectionError
from rest_framework.exceptions import Throttled

from games.api import throttling
from games.middleware import counters
from games.services import site
from tests.openapi import client, refusal


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(now=6015.0, time=lambda: clock.now)
    monkeypatch.setattr(throttling, "time", clock)
    return clock


def admitted(meters, limit):
    """How many of one caller's requests pass, spread over these processes."""
    for count in range(2 * limit * len(meters)):
        try:
            meters[count % len(meters)].count("caller", limit)
        except Throttled:
            return count
    raise AssertionError("never refused")


def test_a_token_over_its_limit_is_told_how_long_to_wait(api, settings, clock):
    settings.API_REQUESTS_A_MINUTE = 2
    assert [api.get("scripts/").status_code for _request in range(2)] == [200, 200]
    refused = api.get("sessions/")
    assert (*refusal(refused), refused.headers["Retry-After"]) == (429, "throttled", "45")
    assert client(site.issue_token("other")).get("sessions/").status_code == 200
    clock.now += 45
    assert api.get("sessions/").status_code == 200


def test_bad_tokens_are_limited_without_locking_out_good_ones_at_that_address(api, settings):
    settings.API_BAD_TOKENS_A_MINUTE = 2
    assert [client(f"old-{n}").get("sessions/").status_code for n in range(3)] == [401, 401, 429]
    assert api.get("sessions/").status_code == 200


def test_processes_share_a_limit():
    assert admitted([throttling.Meter() for _process in range(3)], 10) == 10


def test_the_default_lets_a_fast_client_play_all_minute_and_stops_a_runaway(settings):
    limit = settings.API_REQUESTS_A_MINUTE
    assert (
        2 * 200 * 60
        < limit
        <= admitted([throttling.Meter(), throttling.Meter()], limit)
        < limit * 1.01
    )


def test_a_cache_that_is_down_is_left_alone_for_a_while_and_stops_nobody(monkeypatch, clock):
    tries = []

    def add(*arguments):
        tries.append(arguments)
        raise ConnectionError

    monkeypatch.setattr(caches["default"], "add", add)
    monkeypatch.setattr(counters, "time", SimpleNamespace(monotonic=clock.time))
    monkeypatch.setattr(counters.SharedOrOwnCache, "rests_until", 0)
    meter = throttling.Meter()
    assert (admitted([meter], 10), len(tries)) == (10, 1)
    clock.now += throttling.REST_SECONDS
    meter.count("another", 10)
    assert len(tries) == 2


def test_an_ipv6_subscriber_counts_as_one_address(settings):
    settings.API_BAD_TOKENS_A_MINUTE = 1
    for address in ("2001:db8::1", "2001:db8:0:1::1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"):
        throttling.count_bad_token(SimpleNamespace(META={"REMOTE_ADDR": address}))
    with pytest.raises(Throttled):
        throttling.count_bad_token(SimpleNamespace(META={"REMOTE_ADDR": "2001:db8::2"}))
