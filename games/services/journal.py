"""Writes a command down, and brings the timer and the jobs into line with the new state."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from operator import attrgetter
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games import rows
from games.bus import Written, announce, bus
from games.models import Entry, Job, LoggedEvent, Session
from games.reads.table import Table
from games.seasons import recording
from games.services import clock, jobs, narrator, night_length, scheduling, scoring, timers
from games.webhooks import events as webhooks
from rules.common.fields import JSONText, JSONTextField
from rules.engines.core.actors import DM, Actor
from rules.engines.core.engine import Step
from rules.engines.core.events import Event
from rules.engines.core.prompts import Move

COLUMNS = [field.attname for field in Session._meta.fields]
JSON_COLUMNS = [field.attname for field in Session._meta.fields if isinstance(field, JSONTextField)]


@dataclass(frozen=True, slots=True)
class Command:
    actor: Actor
    sender: Actor
    move: Move
    retry_key: str = ""
    request_digest: str = ""


@contextmanager
def writing(session_id: UUID) -> Iterator[Table]:
    """The one transaction in which a session changes."""
    with transaction.atomic():
        table = Table.read(session_id, lock=True)
        before = _columns(table.session)
        clock.catch_up(table.session)
        yield table
        after = table.stepped_to or Table(table.session)
        narrator.follow(after)
        scoring.follow(after)
        was_or_is_over = Session.Status.ENDED in (before["status"], table.session.status)
        if was_or_is_over and table.session.head_id != before["head_id"]:
            recording.follow(after)
        webhooks.follow(after, before["status"], before["head_id"])
        changed = [name for name, now in _columns(table.session).items() if now != before[name]]
        rows.update(table.session, changed)
        scheduling.follow(after)
        announce(table.session.id, _for_own_streams(after) if table.stepped_to else None)


def _for_own_streams(table: Table) -> Written | None:
    """An ending is left to be read afresh, since its recap holds the whole log."""
    session = table.session
    if session.id not in bus().watched or session.status != Session.Status.PLAYING:
        return None
    # Read under the lock, so that the log is no newer than the state.
    table.recent_events  # noqa: B018
    return Written(table)


def _columns(session: Session) -> dict[str, object]:
    """Copied, since JSON can be changed in place."""
    values = dict(zip(COLUMNS, attrgetter(*COLUMNS)(session), strict=True))
    return values | {name: deepcopy(values[name]) for name in JSON_COLUMNS}


def record_step(table: Table, command: Command, step: Step[Any]) -> None:
    if step.state == table.state:
        record(table, command, step.events)
        return
    stored = JSONText.of(table.engine.dump(step.state))
    table.session.head = record(table, command, step.events, stored)
    table.keep_state(stored, step.state)
    table.session.paused = False
    follow(table, step.state)


def record(
    table: Table, command: Command, events: Sequence[Event] = (), state: object = None
) -> Entry:
    session = table.session
    session.entry_count += 1
    entry = Entry(
        session=session,
        number=session.entry_count,
        actor=command.actor,
        sender=command.sender,
        action_type=command.move.type,
        action_data=dict(command.move.data),
        state=state,
        parent_id=session.head_id,
        retry_key=command.retry_key,
        request_digest=command.request_digest,
    )
    rows.insert(entry)
    for event in events:
        rows.insert(LoggedEvent.of(event, entry))
    return entry


def follow(table: Table, state: Any) -> None:
    """`state` is None back in the lobby."""
    session, engine = table.session, table.engine
    if state is None:
        session.status, timer, due = Session.Status.LOBBY, None, None
    else:
        session.status = Session.Status.ENDED if engine.result(state) else Session.Status.PLAYING
        timer, due = table.timer_at(state), engine.due(state)
    has_ended = session.status == Session.Status.ENDED
    session.ended_at = (session.ended_at or timezone.now()) if has_ended else None
    if due and not session.auto_host and engine.owed_by(state, DM):
        # A step that the DM can take is left to them: they may still be reading or signing.
        due = None
    owing = {prompt.actor for prompt in engine.prompts(state)} if session.paused and state else ()
    session.paused = session.paused and bool(due or set(table.computer_seats).intersection(owing))
    timers.follow(session, timer)
    if due and not session.paused:
        jobs.keep_one(session, Job.Kind.RULES, due.key, night_length.delay(table, due))
    else:
        jobs.keep_one(session, Job.Kind.RULES, None)
