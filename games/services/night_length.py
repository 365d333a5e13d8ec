"""With neither DM nor narrator, keeps the length of a night from saying who is alive."""

from collections.abc import Iterator
from itertools import pairwise

from games.models import Entry
from games.reads.table import Table
from games.services.narrator import chance
from rules.engines.core.actors import SYSTEM
from rules.engines.core.engine import Due, SecretSteps


def delay(table: Table, due: Due) -> float:
    """How long to wait before the due move."""
    if not table.session.auto_host or table.session.narration is not None:
        return due.delay
    if (steps := due.stands_in_for) and (lengths := list(_real_lengths(table, steps))):
        return min(chance.choice(lengths) * chance.uniform(0.9, 1.1), steps.seconds)
    return due.delay


def _real_lengths(table: Table, steps: SecretSteps) -> Iterator[float]:
    """Of this game's steps that seats answered."""
    # Someone who plays alone is only ever waiting for the computer.
    own = table.people if len(table.people) == 1 else ()
    for run in _runs(table, steps.opened_by):
        ends = [move for move, after in pairwise(run) if _ends_a_step(move, after)] + run[-1:]
        for before, last in pairwise(ends):
            if last.sender not in (SYSTEM, *own):
                yield max(0, (last.created_at - before.created_at).total_seconds())


def _ends_a_step(move: Entry, after: Entry) -> bool:
    """Seats that choose together, as the wolves do, make moves of one type that name a target."""
    return after.action_type != move.action_type or not after.action_data


def _runs(table: Table, opened_by: str) -> list[list[Entry]]:
    """The moves of each run of secret steps, after the entry that opened it."""
    public = table.session.events.filter(public=True, off_record=False, undone=False)
    told = list(public.values_list("entry_id", "kind"))
    opening, closing = {pk for pk, kind in told if kind == opened_by}, {pk for pk, _kind in told}
    moves = table.session.entries.filter(state__isnull=False).order_by("number")
    runs: list[list[Entry]] = []
    is_open = False
    for move in moves.only("session", "action_type", "action_data", "sender", "created_at"):
        if move.pk in opening:
            runs.append([])
        is_open = move.pk in opening or (is_open and move.pk not in closing)
        if is_open:
            runs[-1].append(move)
    return runs
