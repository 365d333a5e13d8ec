"""What happened, as a delivery for each address that wants it, in the caller's transaction."""

import json
from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.db import transaction
from django.utils import timezone, translation

from games.models import Entry, Session
from games.reads.summaries import metadata_of, public_summary
from games.reads.table import Table
from games.webhooks import sending
from games.webhooks.models import EventType, WebhookAddress, WebhookDelivery


def table_opened(session_id: UUID) -> None:
    """Once it has its names and content, and before any deal."""
    if addresses := _listening_for(EventType.OPENED):
        _queue(addresses, EventType.OPENED, _about(Table.read(session_id)))


def table_closing(session_id: UUID) -> None:
    """Before it is deleted. Clearing away a finished game is no news."""
    if addresses := _listening_for(EventType.CLOSED):
        unfinished = Session.objects.filter(pk=session_id).exclude(status=Session.Status.ENDED)
        if session := unfinished.select_for_update().first():
            _queue(addresses, EventType.CLOSED, _about(Table(session)))


def follow(table: Table, status_before: object, head_before: Any) -> None:
    """`table` is read after a write. One that leaves a game running costs no query."""
    session = table.session
    if session.status == status_before == Session.Status.ENDED and session.head_id != head_before:
        event = EventType.RESULT_CHANGED
    elif session.status == status_before:
        return
    elif session.status == Session.Status.LOBBY:
        event = EventType.ABANDONED
    elif session.status == Session.Status.ENDED:
        event = EventType.ENDED
    else:
        event = EventType.BEGUN if status_before == Session.Status.LOBBY else EventType.RESUMED
    addresses = _listening_for(event)
    if addresses and (event != EventType.RESULT_CHANGED or _result_differs(table, head_before)):
        _queue(addresses, event, _about(table))


def script_published(script_id: int, title: str, revision: int) -> None:
    if addresses := _listening_for(EventType.SCRIPT_PUBLISHED):
        named = {"id": str(script_id), "title": title, "revision": revision}
        _queue(addresses, EventType.SCRIPT_PUBLISHED, named)


def send_test(address: WebhookAddress) -> None:
    _queue([address.pk], EventType.TEST, {})


def _result_differs(table: Table, head_before: int) -> bool:
    engine, before = table.engine, Entry.objects.get(pk=head_before).state
    return engine.result(engine.upgrade(before)) != engine.result(table.state)


def _listening_for(event: EventType) -> list[int]:
    addresses = WebhookAddress.objects.filter(enabled=True).values_list("pk", "events")
    return [pk for pk, events in addresses if event in events]


def _about(table: Table) -> dict[str, Any]:
    # In one language, whoever made the move.
    with translation.override(settings.LANGUAGE_CODE):
        return public_summary(table) | {"metadata": metadata_of([table.session])[table.session.id]}


def _queue(addresses: Sequence[int], event: EventType, data: Mapping[str, Any]) -> None:
    now, message_id = timezone.now(), f"msg_{uuid4().hex}"
    payload = {"type": event, "timestamp": now.isoformat(timespec="microseconds"), "data": data}
    body = json.dumps(payload, ensure_ascii=False, separators=(",", ":"))
    WebhookDelivery.objects.bulk_create(
        WebhookDelivery(
            address_id=address,
            message_id=message_id,
            event=event,
            body=body,
            created_at=now,
            next_try_at=now,
        )
        for address in addresses
    )
    transaction.on_commit(sending.wake.set)
