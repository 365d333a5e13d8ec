"""Balance runs: starting one, playing it in slices on a worker, and reading it.

The task names no run: it plays a slice of the oldest unfinished one, so runs take turns.
"""

import logging
import secrets
import threading
import time
from collections.abc import Mapping
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from celery import current_app
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from rules.common.translation import word
from rules.engines.core.self_play import Stalled
from rules.engines.core.wording import Bilingual, Refused, _
from rules.engines.werewolf.content import read_rulebook
from rules.werewolf.balance.simulation import Simulation, Totals
from rules.werewolf.models import MOST_GAMES, BalanceRun, Board
from rules.werewolf.option_labels import setting
from rules.werewolf.provider import WerewolfProvider

# More than the idle worker's polling uses between two looks.
BUSY_SECONDS = 0.0005
REST_SECONDS = 0.02


class GiveWay:
    """Call it every millisecond or so.

    A thread that only computes keeps Python's lock for 5 ms at a time, and a request would wait
    that long after each of its queries. So this lets go often, and rests while others work.
    """

    def __init__(self) -> None:
        self._others = _others_time()

    def __call__(self) -> None:
        time.sleep(0)
        before, self._others = self._others, _others_time()
        if self._others - before > BUSY_SECONDS:
            time.sleep(REST_SECONDS)


def _others_time() -> float:
    return time.process_time() - time.thread_time()


logger = logging.getLogger(__name__)

TASK = "rules.play_balance_slice"
# The queue for slow work. Nights are resolved on another.
QUEUE = "ai"
SLICE_SECONDS = 1.0
LEASE = timedelta(seconds=20)
OVERDUE_AFTER = timedelta(seconds=5)
MOST_UNFINISHED = 10
STALLED = "stalled"

Status = BalanceRun.Status
_playing = threading.Lock()


def prepare(run: BalanceRun) -> None:
    """Freeze an unsaved run's boards as they are now. Raises Refused."""
    if not 1 <= run.games <= MOST_GAMES:
        raise Refused(_("Play from 1 to %(limit)s games", limit=MOST_GAMES))
    if run.board is None:
        raise Refused(_("Choose a board to play"))
    if _unfinished().count() >= MOST_UNFINISHED:
        raise Refused(
            _("%(count)s runs are unfinished. Wait, or cancel one.", count=MOST_UNFINISHED)
        )
    run.setups = [_frozen(run.board, run.options)]
    if run.other_board or run.other_options:
        run.setups.append(_frozen(run.other_board or run.board, run.other_options))
    run.tallies = [Totals().dump() for _setup in run.setups]
    run.seed = run.seed or secrets.token_hex(4)


def start(run: BalanceRun) -> None:
    """Save a prepared run, and wake a worker."""
    run.save()
    transaction.on_commit(_send, robust=True)


def cancel(run: BalanceRun) -> None:
    """The games counted so far are kept. A finished run is left as it is."""
    _unfinished().filter(pk=run.pk).update(status=Status.CANCELLED)
    run.refresh_from_db()


def play_slice() -> None:
    # One thread at most, so that the others stay free for the tables.
    if not _playing.acquire(blocking=False):
        return
    try:
        run = _claim()
        if run is None:
            return
        _play(run)
    finally:
        _playing.release()
    if _unfinished().exists():
        _send()


def resend_stalled_runs() -> None:
    """Cover for a message lost with a broker or a worker. Cheap enough to call every second."""
    now = timezone.now()
    oldest = _unfinished().values_list("pk", "stirred_at", "leased_until").first()
    if oldest is None:
        return
    run_id, stirred_at, leased_until = oldest
    if stirred_at < now - OVERDUE_AFTER and (leased_until is None or leased_until < now):
        BalanceRun.objects.filter(pk=run_id).update(stirred_at=now)
        _send()


def results(run: BalanceRun) -> list[dict[str, Any]]:
    """Each setup's figures so far, as JSON in the active language."""
    return [
        {
            "name": word(Bilingual(**setup["name"])),
            "changes": [word(setting(*option)) for option in setup["options"].items()],
            **Totals.load(tally).figures(read_rulebook(setup["content"])),
        }
        for setup, tally in zip(run.setups, run.tallies, strict=True)
    ]


def failure_in_words(run: BalanceRun) -> str:
    if run.failure == STALLED:
        return word(_("A game on this board never ended, so the run was stopped."))
    return run.failure and word(_("A game could not be played (%(error)s).", error=run.failure))


def _frozen(board: Board, options: Mapping[str, object]) -> dict[str, Any]:
    try:
        content = WerewolfProvider().freeze({"board": board.id, "options": options}).content
    except Refused as refusal:
        text = _("%(board)s cannot be played. %(why)s", board=board.name, why=refusal.text)
        raise Refused(text, "unplayable-board") from None
    return {"name": asdict(board.name), "options": options, "content": content}


def _unfinished() -> QuerySet[BalanceRun]:
    return BalanceRun.objects.filter(status__in=BalanceRun.ACTIVE).order_by("pk")


def _claim() -> BalanceRun | None:
    """Take the lease, unless another delivery holds it."""
    now = timezone.now()
    oldest = _unfinished().filter(pk=_unfinished().values_list("pk", flat=True).first() or 0)
    free = oldest.filter(Q(leased_until=None) | Q(leased_until__lt=now))
    return oldest.first() if free.update(leased_until=now + LEASE, status=Status.RUNNING) else None


def _play(run: BalanceRun) -> None:
    tallies, played = [Totals.load(tally) for tally in run.tallies], run.played
    failure, give_way, deadline = "", GiveWay(), time.monotonic() + SLICE_SECONDS
    try:
        boards = [Simulation(setup["content"], run.players, run.seed) for setup in run.setups]
        while played < run.total and (played == run.played or time.monotonic() < deadline):
            number, side = divmod(played, len(boards))
            boards[side].play(number, tallies[side], give_way)
            played += 1
    except Stalled:
        failure = STALLED
    except Exception as error:
        # The same game would fail again, and hold up every run behind this one.
        logger.exception("Balance run %s failed at game %s", run.pk, played)
        failure = word(error.text) if isinstance(error, Refused) else type(error).__name__
    # Matches nothing if the run was cancelled, or another worker has counted these games.
    _unfinished().filter(pk=run.pk, played=run.played).update(
        tallies=[tally.dump() for tally in tallies],
        played=played,
        failure=failure,
        status=Status.FAILED if failure else Status.DONE if played == run.total else Status.RUNNING,
        leased_until=None,
        stirred_at=timezone.now(),
    )


def _send() -> None:
    current_app.send_task(TASK, queue=QUEUE, ignore_result=True)
