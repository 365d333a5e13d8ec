"""A phone that opens its stream and never reads it."""

import json
import re
import socket
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import pytest

from deploy.stack import LOOPBACK
from tests.faults.rig.venue import sqlite_only
from tests.rest import RestGame, bearer

pytestmark = pytest.mark.slow

# Each change to these sends the seat its whole view, of over 40 KB.
NOTES = ["🐺" * 10_000, "🌙" * 10_000]
CHANGES = 40
MOST_ROUNDS = 15
STREAMS = 6


@contextmanager
def unread_stream(game, seat):
    with closing(HTTPConnection(LOOPBACK)) as link:
        link.sock = socket.socket()
        # As over Wi-Fi. Loopback's own buffers would swallow megabytes.
        link.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        link.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
        link.sock.settimeout(30)
        link.sock.connect((LOOPBACK, game.venue.site.port))
        link.request("GET", f"{game.url}/stream/", headers=bearer(game.tokens[seat]))
        response = link.getresponse()
        assert response.status == 200
        yield response


def memory_of(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+) kB", status)[1]) * 1024


@sqlite_only
def test_a_phone_that_never_reads_holds_up_nobody_and_is_kept_no_backlog(venue):
    game = venue.game()

    def growth_in_a_round():
        before = memory_of(venue.web)
        for number in range(CHANGES):
            # Notes are not moves, and have no entry for a ledger to find.
            saved = RestGame.attempt(game, "p6", "SAVE_NOTES", {"text": NOTES[number % 2]})
            assert saved.status_code == 200
        return memory_of(venue.web) - before

    with ExitStack() as phones:
        streams = [phones.enter_context(unread_stream(game, "p6")) for _ in range(STREAMS)]
        backlog = CHANGES * STREAMS * len(NOTES[0].encode())
        # Each thread's heap grows for a while at first. A backlog would grow in every round.
        growth_in_a_round()
        assert any(growth_in_a_round() < backlog / 8 for _round in range(MOST_ROUNDS))
        game.finish()

        views = (json.loads(line[6:]) for line in streams[0] if line.startswith(b"data: "))
        stale = next(number for number, view in enumerate(views) if view["result"])
        assert stale < 30
