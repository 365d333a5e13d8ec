import json
from dataclasses import replace

import pytest
from django.utils import timezone

from games.live.frames import WholeFrame
from games.live.watch import LongPoll
from games.models import Session
from games.reads import log
from games.registry import GAMES
from games.web import regions
from rules.engines.core.actors import DM
from tests import in_process


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)


@pytest.fixture
def plant(monkeypatch):
    """Faults of the kinds that have leaked elsewhere, to prove that these tests can fail."""

    def show_the_dms_table():
        for game in GAMES.values():

            def leaky(engine, state, viewer, honest=game.engine.view):
                own, all_known = honest(engine, state, viewer), honest(engine, state, DM)
                secret = getattr(all_known.table, "books", None) or all_known.table.seats
                return replace(own, phase_label=repr(secret))

            monkeypatch.setattr(game.engine, "view", leaky)

    def ignore_audiences():
        monkeypatch.setattr(log, "_seen_by", lambda viewer, rows: list(rows))
        monkeypatch.setattr(log.Tails, "of", lambda tails, viewer, of=log.Tails.of: of(tails, DM))

    def share_private_lines():
        def leaky(tails, table, honest=log.Tails.__init__):
            honest(tails, table)
            tails.public = tails.of(DM)

        monkeypatch.setattr(log.Tails, "__init__", leaky)

    def push_on_every_move():
        honest = in_process.view_event
        monkeypatch.setattr(in_process, "view_event", lambda sent, frame: honest(None, frame))
        monkeypatch.setattr(LongPoll, "news_in", lambda poll, frame: frame)

    def count_moves_in_the_etag():
        def leaky(frame, honest=WholeFrame.etag.fget):
            moves = Session.objects.get(pk=json.loads(frame.data)["id"]).entry_count
            return f'{honest(frame)[:-1]}-{moves}"'

        monkeypatch.setattr(WholeFrame, "etag", property(leaky))

    def share_a_private_region():
        """Each phone gets the last one's card, book or hand, as if it were public."""

        def careless(make, name, call, honest=regions._place):
            other = regions.rendering.get().shared.get(name)
            is_planted = other and name in ("me", "book", "hand")
            return honest(make, name, other.call if is_planted else call)

        monkeypatch.setattr(regions, "_place", careless)

    faults = (
        show_the_dms_table,
        ignore_audiences,
        share_private_lines,
        share_a_private_region,
        push_on_every_move,
        count_moves_in_the_etag,
    )
    return lambda name: {fault.__name__: fault for fault in faults}[name]()
