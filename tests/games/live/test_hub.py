"""A writer hands its table to its own streams, and an older table never follows a newer."""

import asyncio
import random
from uuid import UUID, uuid4

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from games import bus as bus_module
from games.api.base import json_frame
from games.bus import LocalBus, Written, bus
from games.live import hub
from games.live.watch import Frames, Subscription, read_frames
from games.reads.access import Access
from games.services import commands, journal, seating
from games.services.commands import Submission
from games.web.pages import Page
from rules.engines.core.prompts import Move
from tests.games.tables import FIRST_NIGHT, FIXED


class Streams:
    """A hub with one viewer, on a database that holds only a number. A table is that number."""

    def __init__(self, monkeypatch):
        self.stored, self.shown, self.reads = 0, [], 0
        self.id, self.hub = uuid4(), hub.Hub()
        self.watch = Subscription(Access.dm(self.id), "en", None, b"")
        monkeypatch.setattr(hub, "read_frames_on_thread", self.read)
        monkeypatch.setattr(hub, "read_frames", lambda _id, last, table: self.frames(last, table))
        monkeypatch.setattr(hub.Slot, "put", lambda slot, frame: self.shown.append(frame))

    def frames(self, last, table):
        return Frames(dict.fromkeys(last, table))

    def read(self, session_id, last):
        self.reads += 1
        return self.frames(last, self.stored)

    def commit(self):
        """Returns what its writer would hand the hub."""
        self.stored += 1
        written = Written(self.stored)
        return written.tick, self.hub.render(self.id, written)

    async def hear(self, *news):
        for handed in news:
            self.hub.show(self.id, *handed) if handed else self.hub.changed(self.id)
        await asyncio.gather(*self.hub._refreshing.values())


@pytest.fixture
def watching(monkeypatch):
    async def watch(story):
        streams = Streams(monkeypatch)
        slot = streams.hub.add(streams.watch)
        await streams.hear()
        await story(streams)
        streams.hub.remove(slot)
        assert streams.id not in bus().watched
        return streams

    return lambda story: asyncio.run(watch(story))


def test_tables_that_come_in_order_are_not_read_back(watching):
    async def story(streams):
        for _move in range(3):
            await streams.hear(streams.commit())

    streams = watching(story)
    assert (streams.shown, streams.reads) == ([0, 1, 2, 3], 1)


def test_a_table_overtaken_by_a_later_writers_is_not_shown(watching):
    async def story(streams):
        first, second = streams.commit(), streams.commit()
        await streams.hear(second)
        await streams.hear(first)

    assert watching(story).shown == [0, 2, 2]


def test_a_table_overtaken_by_a_read_is_not_shown(watching):
    """Another process's move, an undo and a change of seat all come with no table."""

    async def story(streams):
        late, _elsewhere = streams.commit(), streams.commit()
        await streams.hear(None)
        await streams.hear(late)

    assert watching(story).shown == [0, 2, 2]


def test_a_table_is_not_shown_while_a_read_is_under_way(watching):
    async def story(streams):
        own, _elsewhere = streams.commit(), streams.commit()
        await streams.hear(None, own)

    assert watching(story).shown == [0, 2]


def test_a_viewer_who_came_after_the_frames_were_made_is_served(watching):
    async def story(streams):
        own = streams.commit()
        late = streams.hub.add(Subscription(Access.screen(streams.id), "en", None, b""))
        await streams.hear()
        await streams.hear(own)
        streams.hub.remove(late)

    assert watching(story).shown == [0, 1, 1, 1]


@pytest.fixture
def game(start_game):
    return start_game(**FIXED)


@pytest.fixture
def news_of(game, monkeypatch, django_capture_on_commit_callbacks):
    """Does a write at a watched table, and returns what the hub is handed."""
    own, heard = LocalBus(), []
    own.watched.add(UUID(game.id))
    own.listen(lambda session_id, written: heard.append(written))
    for module in (bus_module, journal):
        monkeypatch.setattr(module, "bus", lambda: own)

    def news_of(write):
        heard.clear()
        with django_capture_on_commit_callbacks(execute=True):
            write()
            assert not heard, "Told before the commit"
        return list(heard)

    return news_of


def first_move(game):
    seat, action, data = FIRST_NIGHT[0]
    commands.submit(Access.seat(game.id, game.tokens[seat]), Submission(Move(action, data)))


def test_a_handed_table_gives_the_frames_of_a_read_with_no_query(game, news_of):
    seats = [Access.seat(game.id, game.tokens[seat]) for seat in game.seats]
    last = {Subscription(seat, "en", Page("seat", ""), b""): None for seat in seats}
    [written] = news_of(lambda: first_move(game))
    with CaptureQueriesContext(connection) as made:
        handed = read_frames(game.id, last, written.table)
    assert len(made) == 0
    for watch, frame in read_frames(game.id, last).items():
        assert handed[watch].body.markup() == frame.body.markup()


@pytest.mark.slow
def test_a_handed_table_gives_the_etags_of_a_read(game, news_of):
    """Or a hidden move would end the long polls at its writer's process."""
    viewers = [Access.screen(game.id), Access.seat(game.id, game.tokens["p6"]), Access.dm(game.id)]
    last = {Subscription(access, "en", json_frame, b""): None for access in viewers}
    rng, compared = random.Random(0), 0
    while turn := game.next_prompt():
        [written] = news_of(lambda turn=turn: game.answer(*turn, rng))
        if written:
            assert read_frames(game.id, last, written.table) == read_frames(game.id, last)
            compared += 1
    assert compared > 10


def test_an_undo_and_a_change_of_seat_are_read_afresh(game, news_of):
    first_move(game)
    assert news_of(lambda: commands.submit(Access.dm(game.id), Submission(Move("UNDO")))) == [None]
    assert news_of(lambda: seating.free(game.id, "p1")) == [None]


def test_a_move_rolled_back_is_handed_to_nobody(game, news_of):
    @transaction.atomic
    def rolled_back():
        first_move(game)
        transaction.set_rollback(True)

    assert news_of(rolled_back) == []
