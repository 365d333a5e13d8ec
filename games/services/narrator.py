"""Turns the DM's cues into calls for the tablet to speak, and keeps the night to their pace.

The game may get one step ahead of the voice. That step's prompts are withheld until its turn comes.
"""

import random
from collections.abc import Iterator, Sequence

from django.utils import timezone

from games.models import Job
from games.reads.narration import Call, Narration, SpokenLine
from games.reads.table import Table
from games.services import jobs, timers
from rules.common.translation import in_both_languages, word
from rules.engines.core.actors import DM, SeatId
from rules.engines.core.wording import Wording, _

SECONDS_TO_READ_CARDS = 12
# The silence after every night call is at least a draw from this range, whoever is there to wake.
LEAST_SILENCE = (6, 12)
# To read what an answer has brought, before being told to sleep.
SECONDS_AFTER_ANSWER = 3
# For each but the last of the roles that share a step, whether or not it has answered.
SECONDS_IN_SHARED_STEP = 15
# A night cue is pairs of lines: one puts a role to sleep, and the next wakes another.
LINES_A_CALL = 2
# A tablet that has not finished a call in this time is taken to be gone.
PATIENCE_SECONDS, PATIENCE_A_CHARACTER = 20, 0.4

# Not the game's draws: the length of a silence must say nothing about them.
chance = random.SystemRandom()


def follow(table: Table) -> None:
    """`table` is read after the write."""
    session, narration = table.session, table.narration
    if narration is None or table.in_lobby:
        return
    _queue_new_lines(table, narration)
    calls = narration.calls
    while len(calls) > 1 and calls[0].heard_at is not None and _seconds_left(calls[0]) <= 0:
        _next_call(table, narration)
    session.narration = narration.model_dump(mode="json")
    jobs.keep_one(session, Job.Kind.CALL, *_work(narration))


def note_heard(table: Table, number: int) -> None:
    """A repeat or a late report changes nothing."""
    narration = table.narration
    if not (narration and narration.calls):
        return
    call = narration.calls[0]
    if call.number == number and call.heard_at is None:
        call.heard_at = _now()
        _restart_timer(table, narration)
        table.session.narration = narration.model_dump(mode="json")


def move_on(table: Table) -> None:
    """The job's work: the tablet has not reported, or a silence is over."""
    narration = table.narration
    assert narration is not None, "Ending the narration cancels its job"
    if narration.calls[0].heard_at is None:
        note_heard(table, narration.calls[0].number)
    elif len(narration.calls) > 1:
        _next_call(table, narration)
        table.session.narration = narration.model_dump(mode="json")


def _queue_new_lines(table: Table, narration: Narration) -> None:
    view = table.engine.view(table.state, DM)
    night = view.mood == "night"
    said = table.engine.narrated(table.state, view.cue)
    cue = [_spoken(table, line) for line in said if not (night and _names_a_seat(table, line))]
    # News stays in a cue for a while, and a night's last line comes again at daybreak.
    lines = [line for line in cue if line not in narration.cue]
    narration.cue = cue
    if not lines:
        return
    if not narration.count and table.session.head and table.session.head.parent_id is None:
        dealt = _spoken(table, _("The cards are dealt. We begin in a moment."))
        _add(narration, [dealt], night=False, pause=SECONDS_TO_READ_CARDS)
    if narration.calls and narration.calls[-1].answered:
        narration.calls[-1].not_over_before = _now() + SECONDS_AFTER_ANSWER
    narration.step += 1
    if not night:
        _add(narration, lines, night=False, pause=0)
        return
    *shared, last = _in_pairs(lines)
    wakes = iter(view.wakes)
    for pair in shared:
        _add(narration, pair, night=True, pause=SECONDS_IN_SHARED_STEP, wakes=next(wakes, ()))
    _add(narration, last, night=True, pause=_silence(table, narration), wakes=next(wakes, ()))
    narration.calls[-1].answered = _a_seat_owes(table)


def _add(
    narration: Narration,
    lines: list[SpokenLine],
    *,
    night: bool,
    pause: float,
    wakes: Sequence[SeatId] = (),
) -> None:
    narration.count += 1
    number, step = narration.count, narration.step
    narration.calls.append(
        Call(number=number, step=step, lines=lines, night=night, pause=pause, wakes=list(wakes))
    )


def _silence(table: Table, narration: Narration) -> float:
    due = table.engine.due(table.state)
    if due and not due.delay:
        # Work such as settling the night, which passes for nobody's turn.
        return 0
    least = chance.uniform(*LEAST_SILENCE)
    if _a_seat_owes(table) or not narration.lengths:
        return least
    # People often take longer than the least, so an empty step takes about as long as one did.
    copied = chance.choice(narration.lengths)
    return least if copied <= LEAST_SILENCE[1] else copied * chance.uniform(0.9, 1.1)


def _next_call(table: Table, narration: Narration) -> None:
    over = narration.calls.pop(0)
    if over.answered and over.heard_at is not None:
        narration.lengths.append(_now() - over.heard_at)
    _restart_timer(table, narration)


def _restart_timer(table: Table, narration: Narration) -> None:
    """Time spent listening, or with eyes closed, is not taken from a seat."""
    if not narration.hushed:
        timers.restart(table.session, table.timer)


def _work(narration: Narration) -> tuple[str | None, float]:
    if not narration.calls:
        return None, 0
    call = narration.calls[0]
    if call.heard_at is None:
        characters = sum(len(chinese) for chinese, _english in call.lines)
        return f"{call.number} speech", PATIENCE_SECONDS + characters * PATIENCE_A_CHARACTER
    if len(narration.calls) > 1:
        return f"{call.number} silence", _seconds_left(call)
    return None, 0


def _seconds_left(call: Call) -> float:
    assert call.heard_at is not None
    return max(call.heard_at + call.pause, call.not_over_before) - _now()


def _a_seat_owes(table: Table) -> bool:
    return any(prompt.actor != DM for prompt in table.engine.prompts(table.state))


def _in_pairs(lines: list[SpokenLine]) -> Iterator[list[SpokenLine]]:
    return (lines[start : start + LINES_A_CALL] for start in range(0, len(lines), LINES_A_CALL))


def _names_a_seat(table: Table, line: Wording) -> bool:
    return word(line, dict.fromkeys(table.seats, "")) != word(line)


def _spoken(table: Table, line: Wording) -> SpokenLine:
    """Seats go by their labels, and never by their players' names."""
    spoken = in_both_languages(lambda: word(line, table.labels()))
    return spoken.zh, spoken.en


def _now() -> float:
    return timezone.now().timestamp()
