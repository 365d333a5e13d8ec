"""Which events a table's life gives, and that they tell no more than its big screen."""

import json

import pytest
from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from games.reads.access import Access
from games.reads.projection import project_for
from games.services import sessions
from games.webhooks.models import WebhookDelivery
from scripts_app.publishing import publish
from tests.games.evenings import CARDS, SHORT, again, deal, wolf_wins
from tests.rest import bearer
from tests.scripts_app.studio.scripts import marked, published


def news():
    """The events since the last call."""
    bodies = [json.loads(row.body) for row in WebhookDelivery.objects.order_by("pk")]
    WebhookDelivery.objects.all().delete()
    return bodies


def types():
    return [event["type"].removeprefix("table.") for event in news()]


def assert_is_the_big_screens(data, metadata):
    with translation.override(settings.LANGUAGE_CODE):
        screen = project_for(Access.screen(data["id"])).as_json()
    seats = [{key: seat[key] for key in ("id", "label", "name", "ai")} for seat in screen["seats"]]
    shown = {key: screen[key] for key in ("id", "game", "title", "status", "result")}
    own = {"players": seats, "number": screen["evening"]["number"], "metadata": metadata}
    assert data == shown | own


@pytest.mark.slow
def test_each_turn_in_a_tables_life_is_one_event(start_game, address):
    booking = {"booking": "A12"}
    game = start_game(**SHORT, metadata=booking, player_names=["阿青"])
    opened, begun = news()
    assert (opened["type"], begun["type"]) == ("table.opened", "table.begun")
    assert opened["data"] == begun["data"] | {"status": "lobby"}
    assert_is_the_big_screens(begun["data"], booking)

    wolf_wins(game)
    [ended] = news()
    assert ended["type"] == "table.ended"
    assert_is_the_big_screens(ended["data"], booking)
    ended_at = game.get("dm", "").json()["ended_at"]
    game.act("dm", "DM_AWARD", {"winnerIds": ["p1"], "loserIds": ["p3"]})
    [changed] = news()
    assert changed["type"] == "table.result_changed" and changed["data"]["result"]["awards"]
    assert game.get("dm", "").json()["ended_at"] == ended_at
    game.act("dm", "UNDO")
    game.act("dm", "UNDO")
    assert types() == ["result_changed", "resumed"]
    game.act("dm", "ABANDON")
    wolf_wins(deal(game))
    assert types() == ["abandoned", "begun", "ended"]

    following = again(game)
    [opened] = news()
    assert_is_the_big_screens(opened["data"], booking)
    assert (opened["data"]["id"], opened["data"]["number"]) == (following.id, 2)
    for each in (game, following):
        each.http.delete(f"{each.url}/", headers=bearer(each.tokens["dm"]))
    assert [(e["type"], e["data"]["id"]) for e in news()] == [("table.closed", following.id)]


def test_tables_that_differ_only_in_their_deal_send_the_same(start_game, address):
    def sent(cards):
        game = start_game(**SHORT | {"roles": cards})
        game.act("dm", "NIGHT_SEER_CHECK", {"targetId": "p4"}, seat=f"p{cards.index('seer') + 1}")
        sessions.close(game.id)
        return [event["data"] | {"id": ""} for event in news()]

    one, twin = sent(CARDS), sent(CARDS[::-1])
    assert one == twin and len(one) == 3


@pytest.mark.slow
def test_a_scripts_events_name_it_and_hold_none_of_its_text(host_token, address):
    script = published(marked())
    publish(script)
    named = {"id": str(script.pk), "title": script.live.title, "revision": 1}
    assert [(event["type"], event["data"]) for event in news()] == [("script.published", named)]
    sessions.play_alone(User.objects.get(), "jubensha", {"script": str(script.pk)})
    _opened, begun = news()
    assert_is_the_big_screens(begun["data"], {})


def test_only_chosen_events_of_what_was_stored_are_queued(start_game, host_token, address):
    address.events = ["table.opened"]
    address.save()
    game = start_game(**SHORT)
    assert types() == ["opened"]
    refused = SHORT | {"player_names": {"p99": "阿青"}}
    assert game.http.post("/api/v1/sessions/", json=refused, headers=bearer(host_token)).is_error
    address.enabled = False
    address.save()
    start_game(**SHORT)
    assert types() == []


def test_an_ordinary_move_asks_nothing_about_webhooks(start_game, address):
    game = start_game(**SHORT)
    with CaptureQueriesContext(connection) as made:
        game.act("p2", "NIGHT_SKIP")
    asked = " ".join(query["sql"] for query in made)
    assert "games_entry" in asked and "webhook" not in asked and "metadata" not in asked
