"""Some hours after a game, only a token or the host's account opens it."""

import asyncio
from datetime import timedelta
from itertools import product

import pytest
from django.utils import timezone

from games.live import hub
from games.live.frames import WholeFrame
from games.live.watch import Subscription, read_frames
from games.models import Session
from games.reads.access import Access
from games.web.converters import ScannedCode
from tests.access.routes import API_ROOM, IN_THE_ROOM, POLICIES
from tests.access.venue import PLAYER_NAME, Venue
from tests.games.evenings import SHORT, again, owners_tablet, phone_at, wolf_wins
from tests.in_process import Browser

pytestmark = pytest.mark.slow


@pytest.fixture
def wait(monkeypatch):
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def wait(hours):
        now[0] += timedelta(hours=hours)

    return wait


@pytest.fixture
def ended(wait, start_game):
    return wolf_wins(start_game(**SHORT))


def code_of(game):
    return Session.objects.get(pk=game.id).room_code


def ways_in(code):
    paths = [f"/r/{code}/", f"/r/{ScannedCode().to_url(code)}/", f"/r/?code={code}"]
    return {Browser().get(path).status_code for path in [*paths, f"/api/v1/rooms/{code}/"]}


def test_a_finished_games_code_works_for_some_hours(ended, wait):
    wait(5.9)
    assert ways_in(code_of(ended)) == {200}
    wait(0.2)
    assert ways_in(code_of(ended)) == {404}
    assert "已关闭" in Browser().get(f"/r/{code_of(ended)}/").text


def test_every_route_that_needs_no_token_closes(wait, host_token):
    venue = Venue(host_token)
    wait(7)
    tokenless = {
        route: policy for route, policy in POLICIES.items() if policy.who in (IN_THE_ROOM, API_ROOM)
    }
    # A season's link belongs to no room, and lasts until its host turns it off.
    del tokenless["tv/<key>/"]
    assert len(tokenless) > 20
    for table, (route, policy) in product(["ended", "story"], tokenless.items()):
        reply = venue.send(policy.methods, venue.url(route, "screen", table), ("", {}), policy.body)
        if reply.response.status_code == 302:
            reply = venue.send("GET", reply.response.url, ("", {}))
        assert reply.response.status_code == 404 or reply.text.startswith("event: gone"), route
        assert PLAYER_NAME not in reply.text, route


def test_seats_and_the_host_can_still_look_back(ended, wait):
    phone = phone_at(ended, "p2")
    wait(24 * 7)
    assert all(ended.view(who)["recap"] for who in ("dm", "p2"))
    assert phone.get(f"/r/{code_of(ended)}/").url.path == f"/t/{ended.id}/seat/"
    assert owners_tablet().get(f"/t/{ended.id}/dm/").status_code == 200


def test_an_old_code_does_not_lead_to_the_tables_later_games(ended, wait):
    following = again(ended)
    wait(7)
    assert ways_in(code_of(ended)) == {404}
    assert ways_in(code_of(following)) == {200}


def test_an_unfinished_game_closes_too_and_opens_at_the_next_move(wait, start_game):
    game = start_game(**SHORT)
    wait(7)
    assert ways_in(code_of(game)) == {404}
    game.act("p2", "NIGHT_SKIP")
    assert ways_in(code_of(game)) == {200}


def test_nothing_done_after_the_end_opens_it_again(ended, wait):
    wait(7)
    ended.act("dm", "SEAT_TO_AI", {"seatId": "p3"})
    assert ways_in(code_of(ended)) == {404}


def test_a_big_screen_left_on_is_sent_away(ended, wait, monkeypatch):
    watch = Subscription(Access.screen(ended.id), "en", lambda *_: WholeFrame(b"open"), b"")
    before = read_frames(ended.id, {watch: None})
    wait(7)
    # The hub's threads cannot see this test's transaction, so both readings are made here.
    readings = [before, read_frames(ended.id, {watch: None})]
    counts = {ended.id: before.entry_count}
    monkeypatch.setattr(hub, "read_frames_on_thread", lambda *_: readings.pop(0))
    monkeypatch.setattr(hub, "entry_counts_on_thread", lambda ids: counts)
    monkeypatch.setattr(hub, "CATCH_UP_SECONDS", 0.001)

    async def watch_until_gone():
        slot = hub.Hub().add(watch)
        async with asyncio.timeout(5):
            while not slot.lost_access:
                await slot.wake.wait()
                slot.wake.clear()

    asyncio.run(watch_until_gone())
    assert readings == []


def test_a_forgotten_lobby_admits_nobody_until_its_dm_opens_it_again(ended, wait):
    lobby = again(ended)
    wait(35)
    assert ways_in(code_of(lobby)) == {200}
    wait(2)
    assert ways_in(code_of(lobby)) == {404}
    assert Browser().post(f"/api/v1/sessions/{lobby.id}/seats/p1/take/").status_code == 404
    assert lobby.view("p2")["status"] == "lobby"
    assert "REOPEN_ROOM" in owners_tablet().get(f"/t/{lobby.id}/dm/").text
    lobby.act("dm", "REOPEN_ROOM")
    assert ways_in(code_of(lobby)) == {200}
    assert "REOPEN_ROOM" not in owners_tablet().get(f"/t/{lobby.id}/dm/").text
