"""The ASGI wrapper's part in a long poll, with stand-ins for Django and the database."""

import asyncio
from uuid import uuid4

import pytest

from games.live import hub
from games.live.frames import WholeFrame
from games.live.streams import LiveStreams
from games.live.watch import SCOPE_KEY, Frames, LongPoll, Subscription
from games.reads.access import Access

OLD, NEW = WholeFrame(b"1"), WholeFrame(b"22")


class Site:
    def __init__(self, monkeypatch):
        self.id, self.stored, self.seconds = uuid4(), OLD, 30
        self.streams = LiveStreams(self.django)
        monkeypatch.setattr(hub, "read_frames_on_thread", self.read)

    def read(self, session_id, last):
        return Frames(dict.fromkeys(last, self.stored))

    async def django(self, scope, receive, send):
        """Finds OLD, whatever is stored by the time that the hub looks."""
        if waits := bool(scope["query_string"]):
            poll = LongPoll(OLD.etag, self.seconds)
            scope[SCOPE_KEY] = Subscription(Access.dm(self.id), "en", None, b"", poll)
        headers = [(b"etag", OLD.etag.encode()), (b"content-length", b"0"), (b"vary", b"origin")]
        status = 304 if waits else 401
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body"})

    async def poll(self):
        sent = []

        async def send(message):
            sent.append(message)

        await self.streams({"type": "http", "query_string": b"wait"}, asyncio.Event().wait, send)
        assert not self.streams.hub._slots
        start, body = sent
        return start["status"], sorted(start["headers"]), body.get("body", b"")

    async def store(self, frame):
        self.stored = frame
        self.streams.hub.changed(self.id)
        await asyncio.gather(*self.streams.hub._refreshing.values())
        for _turn in range(5):
            await asyncio.sleep(0)


@pytest.fixture
def site(monkeypatch):
    return Site(monkeypatch)


def answer(story):
    return asyncio.run(asyncio.wait_for(story, 20))


def test_a_move_between_djangos_check_and_the_wait_is_not_missed(site):
    site.stored = NEW
    headers = [
        (b"content-length", b"2"),
        (b"content-type", b"application/json"),
        (b"etag", NEW.etag.encode()),
        (b"vary", b"origin"),
    ]
    assert answer(site.poll()) == (200, headers, NEW.data)


@pytest.mark.parametrize(("last", "status"), [(NEW, 200), (None, 401)])
def test_only_a_new_frame_or_lost_access_ends_the_wait(site, last, status):
    async def story():
        waiting = asyncio.create_task(site.poll())
        for _hidden_move in range(3):
            await site.store(WholeFrame(OLD.data))
        assert not waiting.done()
        await site.store(last)
        return await waiting

    assert answer(story())[0] == status


def test_hidden_moves_do_not_put_the_deadline_off(site):
    site.seconds = 0.02

    async def story():
        waiting = asyncio.create_task(site.poll())
        while not waiting.done():
            await site.store(WholeFrame(OLD.data))
        return await waiting

    assert answer(story())[0] == 304


def test_a_poll_that_comes_as_the_server_stops_is_not_kept(site):
    site.streams.hub.close()
    assert answer(site.poll())[0] == 304
