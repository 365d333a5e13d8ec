"""Receivers that are down, slow or in error get every event in the end, and hold up no table."""

from contextlib import ExitStack

import httpx
import pytest

from tests.faults.rig.venue import postgres_only
from tests.games.api.test_booking import assert_filters_by_text
from tests.games.webhooks.receiver import Receiver
from tests.rest import bearer
from tests.running import eventually

pytestmark = pytest.mark.slow

EVENTS = ["table.opened", "table.begun", "table.ended"]
ADDRESSES = "/admin/games/webhookaddress/"
# The one departure from real time: a lease of 30 seconds and the longer back-offs are skipped.
SKIP_THE_WAITS = """
    UPDATE games_webhookdelivery SET next_try_at = created_at WHERE status = 'pending' RETURNING id
"""


@pytest.fixture
def receivers(venue):
    """Four, registered through the admin."""
    csrf = "a" * 32
    cookies = venue.host_cookies | {"csrftoken": csrf}
    with ExitStack() as stack:
        admin = stack.enter_context(
            httpx.Client(base_url=venue.site.url, cookies=cookies, trust_env=False, timeout=60)
        )
        receivers = [stack.enter_context(Receiver()) for _each in range(4)]
        stack.callback(venue.query, "DELETE FROM games_webhookdelivery RETURNING id")
        stack.callback(venue.query, "DELETE FROM games_webhookaddress RETURNING id")
        for receiver in receivers:
            form = {"url": receiver.url, "events": EVENTS, "enabled": "on"}
            form["csrfmiddlewaretoken"] = csrf
            page = admin.post(f"{ADDRESSES}add/", data=form, follow_redirects=True).text
            receiver.secret = "whsec_" + page.split("whsec_")[1].partition("<")[0]
        yield receivers


def test_every_receiver_gets_every_event_across_a_kill_and_the_table_goes_on(venue, receivers):
    well, down, slow, failing = receivers
    well.up()
    slow.up().answering.clear()
    failing.up().status = 500

    # A whole game, with its nights and an AI seat, while three of the four take nothing.
    game = venue.game(ai_seats=["p2"], metadata={"booking": "A12"})
    eventually(lambda: slow.heard)
    game.finish()
    eventually(lambda: len(well.accepted) == len(EVENTS))
    assert not (down.accepted or slow.accepted or failing.accepted)
    # A retry comes by itself.
    eventually(lambda: len(failing.heard) > len(dict(failing.heard)))
    causes = {cause for (cause,) in venue.query("SELECT cause FROM games_webhookdelivery")}
    assert {"unreachable", "status"} <= causes

    result = game.http.get(f"{game.url}/screen/view/").json()["result"]
    venue.clear_tables()
    assert game.http.delete(f"{game.url}/", headers=bearer(venue.token)).status_code == 204
    # The sender dies with a request to the slow receiver unanswered.
    with getattr(venue, "worker_killed", venue.web_killed)():
        down.up()
        slow.answering.set()
        failing.status = 200
        venue.query(SKIP_THE_WAITS)

    waiting = "SELECT id FROM games_webhookdelivery WHERE status <> 'delivered'"
    eventually(lambda: not venue.query(waiting))
    told = sorted(well.accepted.values(), key=lambda event: event["timestamp"])
    assert [event["type"] for event in told] == EVENTS
    assert (told[-1]["data"]["result"], told[-1]["data"]["metadata"]) == (
        result,
        {"booking": "A12"},
    )
    for receiver in receivers:
        assert (receiver.accepted, receiver.forged) == (well.accepted, 0)
        assert dict(receiver.heard) == well.accepted
    assert len(well.heard) == len(EVENTS)


@postgres_only
def test_metadata_is_filtered_as_text_on_postgresql_too(venue):
    root = f"{venue.site.url}/api/v1/"
    with httpx.Client(base_url=root, headers=bearer(venue.token), trust_env=False) as api:
        assert_filters_by_text(api)
