import asyncio
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from games.middleware import stream_limits
from games.middleware.stream_limits import PLACE_KEY, LimitedStreams, Pools
from games.reads.access import Access
from tests.games.tables import FIXED
from tests.rest import RestGame, bearer
from tests.running import RunningSite, eventually

SEAT, DM, SCREEN = Access.seat(1, "token"), Access.dm(1), Access.screen(1)


class Process:
    def __init__(self):
        self.pools, self.ended = Pools(), []

    def open(self, access, address="venue"):
        place = SimpleNamespace(access=None, end=lambda: self.ended.append(place), id=object())
        return place if self.pools.admit(place, access, address) else None


def test_a_phone_that_reconnects_in_a_loop_ends_only_its_own_oldest_streams():
    process = Process()
    process.open(DM)
    places = [process.open(SEAT) for _try in range(100)]
    assert all(places) and process.ended == places[:-8]


def test_a_stranger_with_the_big_screens_address_takes_no_place_from_others():
    process = Process()
    kept = [process.open(SEAT), process.open(DM), process.open(SCREEN)]
    strangers = [process.open(SCREEN, "street") for _try in range(500)]
    assert process.ended == strangers[:-63]
    kept.append(process.open(SCREEN))
    assert all(kept) and not any(place in process.ended for place in kept)


def test_a_full_process_refuses_newcomers_and_keeps_most_places_for_tokens(settings):
    settings.STREAMS_A_PROCESS = 8
    process = Process()
    assert sum(bool(process.open(Access.screen(table))) for table in range(9)) == 2
    places = [process.open(Access.dm(table)) for table in range(9)]
    assert sum(map(bool, places)) == 6
    assert process.open(Access.dm(0)) and process.ended == places[:1]
    process.pools.release(places[0])
    assert not process.open(SEAT)
    process.pools.release(places[1])
    assert process.open(SEAT)


def test_a_stream_stuck_on_its_reader_is_ended_all_the_same(monkeypatch):
    monkeypatch.setattr(stream_limits, "GRACE_SECONDS", 0)

    async def stuck(scope, receive, send):
        scope[PLACE_KEY].end()
        await asyncio.Event().wait()

    asyncio.run(asyncio.wait_for(LimitedStreams(stuck)({"path": "/stream/"}, None, None), 30))


@pytest.mark.slow
def test_a_real_server_holds_its_limits_on_streams_and_bodies(tmp_path):
    with RunningSite(tmp_path, TABLESIDE_STREAMS="12") as site, ExitStack() as held:
        site.past_set_up().serve()
        game = RestGame(site.http, site.token, **FIXED)

        def stream(who):
            request = {"url": f"{game.url}/stream/", "headers": bearer(game.tokens[who])}
            return held.enter_context(site.http.stream("GET", **request))

        own = [stream("p1") for _try in range(10)]
        assert {reply.status_code for reply in own} == {200}
        # Reading returns only once the server has ended the stream.
        assert b"gone" not in own[0].read() + own[1].read()
        others = [stream(seat) for seat in ("dm", "p2", "p3", "p4", "p5")]
        assert [reply.status_code for reply in others] == [200] * 4 + [429]
        assert "实时页面太多" in others[-1].read().decode()
        assert site.http.get(f"/t/{game.id}/screen/stream/").status_code == 429
        others[1].close()
        eventually(lambda: stream("p5").status_code == 200)

        def post(content):
            headers = bearer(game.tokens["p1"]) | {"Content-Type": "application/json"}
            return site.http.post(f"{game.url}/actions/", content=content, headers=headers)

        assert post(iter([b'{"actionType":', b'"SAVE_NOTES"}'])).status_code == 200
        assert post(iter([b" " * 65536] * 200)).status_code == 413
        assert post(b" " * 300_000).status_code == 413
        assert "Traceback" not in site.output.read_text()
        assert "ASGI" not in site.output.read_text()
