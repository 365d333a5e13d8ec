from dataclasses import replace

import pytest
from django.utils import timezone

from games.reads import log
from games.registry import GAMES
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

    def push_on_every_move():
        honest = in_process.changes
        monkeypatch.setattr(in_process, "changes", lambda sent, frame: honest({}, frame))

    faults = {f.__name__: f for f in (show_the_dms_table, ignore_audiences, push_on_every_move)}
    return lambda name: faults[name]()
