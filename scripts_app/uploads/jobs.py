"""A worker's jobs on uploads, each done in steps.

The task names no job: it takes one step of the most urgent, so a new kit is read between two pages
of another's OCR. A step is leased, and is taken again if its worker dies.
"""

import logging
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import timedelta
from typing import Any

from celery import current_app
from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from rules.common import leases
from rules.common.errors import Faulty
from rules.common.workers import worker_is_stopping
from scripts_app.uploads.models import KitJob, KitUpload

logger = logging.getLogger(__name__)

TASK = "scripts_app.work_on_kits"
# The queue for slow work. Nights are resolved on another.
QUEUE = "ai"
LEASE = timedelta(seconds=20)
OVERDUE_AFTER = timedelta(seconds=5)
# A file that kills the worker would otherwise do so for ever.
MOST_ATTEMPTS = 3

# Does a job's next step, and stores the result within `storing`. Raises Faulty to end the job.
Step = Callable[[KitJob], None]

_working = threading.Lock()


class Superseded(Exception):
    """The upload was discarded, another worker has taken the step, or this one is stopping."""


def add(upload: KitUpload, kind: str, language: str = "", **more: Any) -> None:
    language = language or translation.get_language() or settings.LANGUAGE_CODE
    KitJob.objects.get_or_create(upload=upload, kind=kind, defaults={"language": language, **more})
    transaction.on_commit(_send, robust=True)


def take_step(steps: Mapping[str, Step]) -> None:
    # One thread at most, so that the others stay free for the tables.
    if not _working.acquire(blocking=False):
        return
    try:
        job = _claim()
        if job is None:
            return
        with translation.override(job.language), _renewing_lease(job), suppress(Superseded):
            _attempt(job, steps[job.kind])
    except (OperationalError, InterfaceError) as error:
        logger.warning("A kit waits for the database: %s", error)
        return
    finally:
        _working.release()
    if _free().exists():
        _send()


def resend_stalled() -> None:
    """Cover for a message lost with a broker or a worker. Cheap enough to call every second."""
    now = timezone.now()
    if KitJob.objects.filter(leased_until__lt=now - OVERDUE_AFTER).exists():
        _free().update(leased_until=now)
        _send()


def report(job: KitJob, done: int, total: int) -> None:
    """Show progress within a step. Raises Superseded."""
    if worker_is_stopping() or not _held(job).update(done=done, total=total):
        raise Superseded


@contextmanager
def storing(job: KitJob, *, is_last: bool = True) -> Iterator[KitUpload]:
    """The locked upload, in the transaction that ends the step. Raises Superseded."""
    with transaction.atomic():
        upload = KitUpload.objects.select_for_update().defer("kit").filter(pk=job.upload_id).first()
        if is_last:
            is_held = _held(job).delete()[0]
        else:
            is_held = _held(job).update(done=job.done + 1, attempts=0, leased_until=timezone.now())
        if upload is None or not is_held:
            raise Superseded
        yield upload


def _attempt(job: KitJob, step: Step) -> None:
    fault = _("The worker could not finish this. The site's log may say why.")
    try:
        if job.attempts <= MOST_ATTEMPTS:
            return step(job)
    except (Superseded, OperationalError, InterfaceError):
        raise
    except Faulty as refusal:
        fault = str(refusal)
    except Exception:
        if not _held(job).exists():
            return None
        logger.exception("The job “%s” failed", job)
    with storing(job) as upload:
        upload.faults[job.kind] = fault
        if job.kind == KitJob.Kind.READ:
            upload.state = KitUpload.State.FAILED
        upload.save()
    return None


def _free() -> QuerySet[KitJob]:
    return KitJob.objects.filter(leased_until__lte=timezone.now())


def _held(job: KitJob) -> QuerySet[KitJob]:
    return KitJob.objects.filter(pk=job.pk, attempts=job.attempts)


def _claim() -> KitJob | None:
    for kind in KitJob.Kind:
        for pk, attempts in _free().filter(kind=kind).order_by("pk").values_list("pk", "attempts"):
            unclaimed = _free().filter(pk=pk, attempts=attempts)
            if unclaimed.update(attempts=attempts + 1, leased_until=timezone.now() + LEASE):
                return KitJob.objects.filter(pk=pk).first()
    return None


def _renewing_lease(job: KitJob) -> AbstractContextManager[None]:
    """One long PDF, or one slow answer from a model, outlasts a lease."""
    return leases.renewing(
        lambda: _held(job).update(leased_until=timezone.now() + LEASE), LEASE.total_seconds() / 4
    )


def _send() -> None:
    current_app.send_task(TASK, queue=QUEUE, ignore_result=True)
