"""Job rows, and sending their ids to Celery."""

import time
from contextlib import AbstractContextManager
from datetime import timedelta

from celery import current_app
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from kombu.exceptions import OperationalError as BrokerError

from games.models import Job, Session
from games.reads import queries
from rules.common import leases

QUICK_TASK = "games.run_job"
# Work that may call a model has its own queue and threads, so that a night never waits for one.
SLOW_TASK = "games.run_slow_job"
SLOW_QUEUE = "ai"
QUICK_KINDS = (Job.Kind.RULES, Job.Kind.HOST, Job.Kind.CALL)
OVERDUE_AFTER = timedelta(seconds=2)
# A move can queue a job for every seat, and must not wait for a silent broker once for each.
BROKER_REST_SECONDS = 2
# Well under the shortest lease.
RENEW_SECONDS = 3

_broker_rests_until = 0.0


def keep_one(session: Session, kind: Job.Kind, key: str | None, delay: float = 0) -> None:
    """Leave the session with the job of this kind and key, or with none if the key is None."""
    if pending := queries.first_job(session.id, kind):
        job_id, pending_key = pending
        if pending_key == key:
            return
        Job.objects.filter(pk=job_id).delete()
    if key is not None:
        add(session, kind, key, delay)


def add(session: Session, kind: Job.Kind, key: str, delay: float = 0) -> None:
    not_before = timezone.now() + timedelta(seconds=delay)
    job = session.jobs.create(kind=kind, key=key, not_before=not_before)
    transaction.on_commit(lambda: _send(job), robust=True)


def unclaimed(jobs: QuerySet[Job]) -> QuerySet[Job]:
    return jobs.filter(Q(leased_until=None) | Q(leased_until__lt=timezone.now()), held=None)


def claim(job_id: int, seconds: float) -> Job | None:
    """Take the lease, unless another delivery of the same job holds it."""
    jobs = Job.objects.filter(pk=job_id)
    won = unclaimed(jobs).update(leased_until=timezone.now() + timedelta(seconds=seconds))
    return jobs.first() if won else None


def still_ours(job: Job) -> QuerySet[Job]:
    """The job's row, unless it is gone or another worker has taken its lease."""
    return Job.objects.filter(pk=job.pk, leased_until=job.leased_until)


def renew(job: Job, seconds: float) -> None:
    until = timezone.now() + timedelta(seconds=seconds)
    if still_ours(job).update(leased_until=until):
        job.leased_until = until


def renewing(job: Job, seconds: float) -> AbstractContextManager[None]:
    return leases.renewing(lambda: renew(job, seconds), RENEW_SECONDS)


def resend_overdue() -> None:
    """Cover for a message lost with a broker, a worker or this process."""
    for job in unclaimed(Job.objects.filter(not_before__lt=timezone.now() - OVERDUE_AFTER)):
        _send(job)


def _send(job: Job) -> None:
    """A job that is not sent now is sent by `resend_overdue`."""
    global _broker_rests_until
    if time.monotonic() < _broker_rests_until:
        return
    task, queue = (QUICK_TASK, None) if job.kind in QUICK_KINDS else (SLOW_TASK, SLOW_QUEUE)
    eta = job.not_before if job.not_before > timezone.now() else None
    try:
        current_app.send_task(task, args=[job.pk], eta=eta, queue=queue, ignore_result=True)
    except BrokerError:
        _broker_rests_until = time.monotonic() + BROKER_REST_SECONDS
        raise
