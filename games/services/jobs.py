"""Keeps a job row for the system work that is due, and sends its id to Celery."""

from datetime import timedelta

from celery import current_app
from django.db import transaction
from django.utils import timezone

from games.models import Job, Session
from rules.engines.core.engine import Due

TASK_NAME = "games.run_job"
OVERDUE_AFTER = timedelta(seconds=2)


def follow(session: Session, due: Due | None) -> None:
    pending = session.jobs.first()
    if pending and due and pending.key == due.key:
        return
    if pending:
        pending.delete()
    if due:
        not_before = timezone.now() + timedelta(seconds=due.delay)
        job = session.jobs.create(key=due.key, not_before=not_before)
        transaction.on_commit(lambda: _send(job), robust=True)


def resend_overdue() -> None:
    """Cover for a message lost with a broker, a worker or this process."""
    for job in Job.objects.filter(not_before__lt=timezone.now() - OVERDUE_AFTER):
        _send(job)


def _send(job: Job) -> None:
    eta = job.not_before if job.not_before > timezone.now() else None
    current_app.send_task(TASK_NAME, args=[job.pk], eta=eta, ignore_result=True)
