"""Playing balance runs on every free worker.

A run is cut into batches. A worker leases one, plays it for a slice of time, and adds those games
to the run's tallies. Each game has its own seed, so it does not matter who plays which.
"""

import logging
import math
import threading
import time
from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from rules.common.translation import word
from rules.engines.core.self_play import Stalled
from rules.engines.core.wording import Refused
from rules.werewolf.balance.runs import STALLED, Status, unfinished, wake_a_worker
from rules.werewolf.balance.simulation import Simulation, Totals
from rules.werewolf.models import BalanceBatch, BalanceRun

logger = logging.getLogger(__name__)

# A new run waits for one slice, plays its first, and its page asks once a second: under 2 s in all.
SLICE_SECONDS = 0.5
FIRST_SLICE_SECONDS = 0.2
LEASE = timedelta(seconds=20)
# Also the most workers that can share a run.
MOST_BATCHES = 32
LEAST_BATCH_GAMES = 10

LOOK_SECONDS = 0.0005
# More than the idle worker's polling uses between two looks.
BUSY_SECONDS = 0.0005
REST_SECONDS = 0.02

_playing = threading.Lock()


class GiveWay:
    """Call it at least every millisecond or so.

    A thread that only computes keeps Python's lock for 5 ms at a time, and a request would wait
    that long after each of its queries. So this lets go often, and rests while others work.
    """

    def __init__(self) -> None:
        self._others, self._next_look = _others_time(), 0.0

    def __call__(self) -> None:
        # Letting go takes longer than a random player's move.
        if time.monotonic() < self._next_look:
            return
        time.sleep(0)
        before, self._others = self._others, _others_time()
        if self._others - before > BUSY_SECONDS:
            time.sleep(REST_SECONDS)
        self._next_look = time.monotonic() + LOOK_SECONDS


def _others_time() -> float:
    return time.process_time() - time.thread_time()


def play(is_stopping: Callable[[], bool]) -> None:
    """Play slices until no batch is free, or the worker is told to stop."""
    # One thread of a process at most, so that the others stay free for the tables.
    if not _playing.acquire(blocking=False):
        return
    try:
        while batch := _claim():
            _play_slice(batch)
            if is_stopping():
                break
    finally:
        _playing.release()
    # A run stored since the last claim may have had its message turned away above.
    if unfinished().filter(batches=None).exists():
        wake_a_worker()


@transaction.atomic
def _claim() -> BalanceBatch | None:
    """Lease a batch of the oldest run that has one free. A run with no figures yet goes first."""
    queue, now = list(unfinished().select_for_update()), timezone.now()
    for run in queue:
        if not run.batches.exists():
            _cut(run)
    for run in sorted(queue, key=lambda run: run.played > 0):
        free = run.batches.filter(Q(leased_until=None) | Q(leased_until__lt=now))
        if batch := free.order_by("start").first():
            batch.leased_until = now + LEASE
            batch.save(update_fields=["leased_until"])
            if run.status == Status.WAITING and (run.played or run is queue[0]):
                run.status = Status.RUNNING
                run.save(update_fields=["status"])
            # Whoever comes will call the next, until the batches or the free workers run out.
            if free.exists():
                transaction.on_commit(wake_a_worker, robust=True)
            return batch
    return None


def _cut(run: BalanceRun) -> None:
    """Starts from `played`, as a run that release 0.2 began has counted its first games."""
    size = max(math.ceil(run.total / MOST_BATCHES), LEAST_BATCH_GAMES)
    BalanceBatch.objects.bulk_create(
        BalanceBatch(run=run, start=start, stop=min(start + size, run.total))
        for start in range(run.played, run.total, size)
    )


def _play_slice(batch: BalanceBatch) -> None:
    run, reached, failure = batch.run, batch.start, ""
    tallies, give_way = [Totals() for _setup in run.setups], GiveWay()
    deadline = time.monotonic() + (SLICE_SECONDS if run.played else FIRST_SLICE_SECONDS)
    try:
        boards = [Simulation(setup["content"], run.players, run.seed) for setup in run.setups]
        while reached < batch.stop and (reached == batch.start or time.monotonic() < deadline):
            number, side = divmod(reached, len(boards))
            boards[side].play(number, tallies[side], give_way)
            reached += 1
    except Stalled:
        failure = STALLED
    except Exception as error:
        # The same game would fail again, and hold up every run behind this one.
        logger.exception("Balance run %s failed at game %s", run.pk, reached)
        failure = word(error.text) if isinstance(error, Refused) else type(error).__name__
    _count(batch, reached, tallies, failure)


@transaction.atomic
def _count(batch: BalanceBatch, reached: int, tallies: list[Totals], failure: str) -> None:
    """Add the batch's games before `reached` to the run, and give the rest of it back."""
    run = unfinished().select_for_update().filter(pk=batch.run_id).first()
    uncounted = BalanceBatch.objects.filter(pk=batch.pk, start=batch.start)
    # The run was cancelled, or the lease ran out and another worker has counted these games.
    if run is None or not uncounted.update(start=reached, leased_until=None):
        return
    run.tallies = [
        (Totals.load(before) + new).dump() for before, new in zip(run.tallies, tallies, strict=True)
    ]
    run.played += reached - batch.start
    run.failure, run.stirred_at = failure, timezone.now()
    if failure or run.played == run.total:
        run.status = Status.FAILED if failure else Status.DONE
        run.batches.all().delete()
    elif reached == batch.stop:
        batch.delete()
    run.save(update_fields=["tallies", "played", "failure", "stirred_at", "status"])
