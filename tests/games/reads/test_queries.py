import random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.live.watch import Subscription, read_frames
from games.models import LoggedEvent, Session
from games.reads import log, queries
from games.reads.access import Access
from games.reads.projection import project
from games.reads.table import LOG_TAIL, Table
from games.services import commands
from games.services.commands import Submission
from games.web.pages import Page
from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.prompts import Move
from tests.games.tables import FIRST_NIGHT, FIXED


def pad_log(game, count):
    """Copies of the deal's events, each with an audience drawn by chance."""
    rng, events = random.Random(0), list(LoggedEvent.objects.filter(session=game.id))
    copies = [LoggedEvent.of(row.event, row.entry) for row in rng.choices(events, k=count)]
    for row in copies:
        row.public, row.undone = rng.random() < 0.5, rng.random() < 0.1
        row.seats = [] if row.public else rng.sample(game.seats, 2)
    LoggedEvent.objects.bulk_create(copies)


@pytest.mark.parametrize("count", [0, LOG_TAIL, 500])
def test_each_viewers_tail_is_the_end_of_all_that_they_may_read(start_game, count):
    game = start_game(**FIXED)
    pad_log(game, count)
    table = Table.read(game.id)
    for viewer in [DM, SCREEN, *game.seats]:
        readable = [line for line in log.history(table, viewer) if not line.undone]
        assert project(table, viewer).log == readable[-LOG_TAIL:]
    assert len(table.recent_events) < 3 * LOG_TAIL


def test_a_move_makes_the_same_queries_however_long_the_log_and_however_many_watch(start_game):
    def queries(events, watchers):
        game = start_game(**FIXED)
        pad_log(game, events)
        seats = [Access.seat(game.id, game.tokens[seat]) for seat in game.seats]
        watches = [Subscription(seat, "en", Page("seat", ""), b"") for seat in seats[:watchers]]
        _seer, action, data = FIRST_NIGHT[0]
        with CaptureQueriesContext(connection) as made:
            commands.submit(seats[1], Submission(Move(action, data), retry_key="key"))
            read_frames(game.id, dict.fromkeys(watches))
        return len(made)

    assert queries(events=0, watchers=1) == queries(events=500, watchers=7) == 14


def test_a_session_is_read_as_the_orm_reads_it(start_game):
    game = start_game(**FIXED)
    by_sql, by_orm = queries.session(game.id, lock=True), Session.objects.get(pk=game.id)
    for field in Session._meta.fields:
        assert getattr(by_sql, field.attname) == getattr(by_orm, field.attname)
