"""Keeps a table's deadlines true through an outage, or a change of the machine's clock.

While a table is waiting on the time, each web process marks it every two seconds. A long gap
since the last mark is time in which nobody could move, and a mark in the future means that the
clock was set back. Either way the deadlines move by the gap.
"""

import threading
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from games.models import Job, Session
from games.reads.narration import Narration
from games.services import jobs

LONGEST_GAP = timedelta(seconds=5)

# Set while this process serves phones. A worker's writes do not show that anyone could move.
serving = threading.Event()


def mark_tables() -> list[UUID]:
    """Returns the tables that have a gap, which must be written to so that they catch up."""
    now = timezone.now()
    has_work = Q(pk__in=Job.objects.filter(held=None).values("session"))
    playing = Session.objects.filter(status=Session.Status.PLAYING)
    waiting = playing.filter(has_work | Q(timer_deadline__gt=now))
    marks = dict(playing.exclude(clock_at=None).values_list("pk", "clock_at"))
    behind = [pk for pk, mark in marks.items() if _gap(mark, now)]
    timed = set(waiting.values_list("pk", flat=True))
    _mark(timed.difference(behind), now)
    _mark(marks.keys() - timed - set(behind), None)
    return behind


def catch_up(session: Session) -> None:
    """At the start of every write, so that no deadline is set or met on the wrong clock."""
    now = timezone.now()
    playing = session.status == Session.Status.PLAYING
    gap = _gap(session.clock_at, now) if playing else None
    if gap or serving.is_set():
        session.clock_at = now
    # A DM's timer only signals, and the talk that it times goes on through an outage.
    if gap and (session.auto_host or gap < timedelta()):
        _move_deadlines(session, gap)


def _gap(mark: datetime | None, now: datetime) -> timedelta | None:
    return now - mark if mark and abs(now - mark) > LONGEST_GAP else None


def _mark(tables: set[UUID], mark: datetime | None) -> None:
    if tables:
        with transaction.atomic():
            free = Session.objects.filter(pk__in=tables).select_for_update(skip_locked=True)
            Session.objects.filter(pk__in=list(free.values_list("pk", flat=True))).update(
                clock_at=mark
            )


def _move_deadlines(session: Session, gap: timedelta) -> None:
    if session.timer_deadline:
        session.timer_deadline += gap
    if session.narration is not None:
        narration = Narration.model_validate(session.narration)
        for call in narration.calls:
            call.not_over_before += gap.total_seconds()
            if call.heard_at is not None:
                call.heard_at += gap.total_seconds()
        session.narration = narration.model_dump(mode="json")
    for job in list(session.jobs.filter(kind__in=jobs.QUICK_KINDS)):
        # A new row, so that a message already sent for the old time finds nothing.
        job.delete()
        delay = job.not_before + gap - timezone.now()
        jobs.add(session, Job.Kind(job.kind), job.key, delay.total_seconds())
    if gap < timedelta():
        slow = session.jobs.exclude(kind__in=jobs.QUICK_KINDS)
        slow.update(not_before=F("not_before") + gap, leased_until=F("leased_until") + gap)
