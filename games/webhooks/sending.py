"""Sending the deliveries that are due, at least once each.

One thread claims rows and stores what became of them. Each try has a thread of its own, which
holds no database connection, and an address has one try at a time. So a dead receiver holds up
neither another receiver nor any of Celery's threads, on which nights and AI seats run.
"""

import logging
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from datetime import timedelta

from django.db import close_old_connections, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from games.webhooks import client
from games.webhooks.client import Attempt
from games.webhooks.models import Cause, WebhookAddress, WebhookDelivery

logger = logging.getLogger(__name__)

MINUTE, HOUR = 60, 3600
# Seconds to wait after each failure. They add up to about three days, which covers a weekend.
BACK_OFF = (
    *(5, 30, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE),
    *(HOUR, 2 * HOUR, 4 * HOUR, 8 * HOUR, 12 * HOUR, 24 * HOUR, 24 * HOUR),
)
# After this, a try whose process died is made again.
LEASE = timedelta(seconds=2 * client.DEADLINE_SECONDS)
# For retries, and for what other processes have queued.
POLL_SECONDS = 2
KEPT_FOR = timedelta(days=30)
PRUNE_BATCH = 500

# Set when this process has queued a delivery or finished a try.
wake = threading.Event()


@contextmanager
def sender() -> Iterator[None]:
    """Runs beside a worker."""
    stopped = threading.Event()

    def run() -> None:
        dispatcher, prune_at = Dispatcher(), 0.0
        while not stopped.is_set():
            wake.clear()
            try:
                dispatcher.store_finished()
                dispatcher.start_due()
                if time.monotonic() >= prune_at and not prune():
                    prune_at = time.monotonic() + HOUR
            except Exception as error:
                logger.warning("Could not send webhooks: %s", error)
            close_old_connections()
            wake.wait(POLL_SECONDS)

    threading.Thread(target=run, name="webhooks", daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


class Dispatcher:
    def __init__(self) -> None:
        # By address.
        self.running: dict[int, tuple[WebhookDelivery, Future[Attempt]]] = {}

    def start_due(self) -> None:
        for address in WebhookAddress.objects.filter(enabled=True):
            if address.pk not in self.running and (delivery := claim(address)):
                self.running[address.pk] = delivery, _start(address, delivery)

    def store_finished(self) -> None:
        """If the database is away, a result is kept for the next call."""
        for address_id, (delivery, attempt) in list(self.running.items()):
            if attempt.done():
                store(delivery, attempt.result())
                del self.running[address_id]


def _start(address: WebhookAddress, delivery: WebhookDelivery) -> Future[Attempt]:
    attempt: Future[Attempt] = Future()

    def run() -> None:
        try:
            result = client.post(address.url, address.secret, delivery.message_id, delivery.body)
        except Exception as error:
            logger.warning("A webhook could not be sent: %s", error)
            result = Attempt(Cause.BROKEN)
        attempt.set_result(result)
        wake.set()

    # A daemon, so that Ctrl-C waits for no receiver.
    threading.Thread(target=run, name="webhook", daemon=True).start()
    return attempt


def claim(address: WebhookAddress) -> WebhookDelivery | None:
    """Lease the delivery that has been due longest, unless another process gets there first."""
    now = timezone.now()
    delivery = address.deliveries.filter(next_try_at__lte=now).order_by("next_try_at", "id").first()
    if delivery is None:
        return None
    with transaction.atomic():
        won = _unchanged(delivery).update(next_try_at=now + LEASE, tries=F("tries") + 1)
    delivery.next_try_at = now + LEASE
    return delivery if won else None


@transaction.atomic
def store(delivery: WebhookDelivery, attempt: Attempt) -> None:
    status, next_try_at = WebhookDelivery.Status.DELIVERED, None
    if attempt.cause and delivery.failures < len(BACK_OFF):
        status = WebhookDelivery.Status.PENDING
        next_try_at = timezone.now() + timedelta(seconds=BACK_OFF[delivery.failures])
    elif attempt.cause:
        status = WebhookDelivery.Status.FAILED
    _unchanged(delivery).update(
        status=status,
        next_try_at=next_try_at,
        failures=delivery.failures + bool(attempt.cause),
        cause=attempt.cause,
        http_status=attempt.http_status,
    )


def _unchanged(delivery: WebhookDelivery) -> QuerySet[WebhookDelivery]:
    """Its row, unless it has been claimed or resent since it was read."""
    return WebhookDelivery.objects.filter(pk=delivery.pk, next_try_at=delivery.next_try_at)


@transaction.atomic
def resend(deliveries: QuerySet[WebhookDelivery]) -> int:
    """Now, with the same id and body, and with the whole back-off ahead. Returns how many."""
    transaction.on_commit(wake.set)
    pending = WebhookDelivery.Status.PENDING
    return deliveries.update(status=pending, next_try_at=timezone.now(), failures=0)


def prune() -> bool:
    """Delete one batch, so that no table waits for long. True if there may be more."""
    live = WebhookAddress.objects.filter(enabled=True)
    old = WebhookDelivery.objects.filter(created_at__lt=timezone.now() - KEPT_FOR)
    old = old.exclude(status=WebhookDelivery.Status.PENDING, address__in=live)
    batch = list(old.values_list("pk", flat=True)[:PRUNE_BATCH])
    if batch:
        old.filter(pk__in=batch).delete()
    return len(batch) == PRUNE_BATCH
