"""Tells every web process that a session changed. It carries the session's id and nothing else."""

import logging
import threading
from collections.abc import Callable
from functools import cache
from typing import Any
from uuid import UUID

import redis
from django.conf import settings
from django.db import transaction
from redis.client import PubSub

from games.redis_client import redis_client

logger = logging.getLogger(__name__)

CHANNEL = "tableside:changed"
QUIET_SECONDS = 1

# Called with None when news may have been missed.
Listener = Callable[[UUID | None], None]


class LocalBus:
    def __init__(self) -> None:
        self._listeners: list[Listener] = []

    def publish(self, session_id: UUID) -> None:
        for listener in self._listeners:
            listener(session_id)

    def listen(self, listener: Listener) -> None:
        self._listeners.append(listener)

    def close(self) -> None:
        self._listeners.clear()


class RedisBus:
    def __init__(self, url: str) -> None:
        self._redis = redis_client(url)
        self._closed = threading.Event()

    def publish(self, session_id: UUID) -> None:
        self._redis.publish(CHANNEL, session_id.bytes)

    def listen(self, listener: Listener) -> None:
        threading.Thread(target=self._relay, args=[listener], name="bus", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _relay(self, listener: Listener) -> None:
        while not self._closed.is_set():
            try:
                with self._redis.pubsub() as news:
                    news.subscribe(CHANNEL)
                    while not self._closed.is_set():
                        message = _next_message(news)
                        if self._closed.is_set():
                            break
                        if message["type"] == "message":
                            listener(UUID(bytes=message["data"]))
                        elif message["type"] == "subscribe":
                            listener(None)
            except redis.RedisError as error:
                logger.warning("Redis is away; pages fall back on polling: %s", error)
                if not self._closed.wait(1):
                    listener(None)


def _next_message(news: PubSub) -> dict[str, Any]:
    """A quiet Redis is pinged, since a frozen one is quiet too."""
    message: dict[str, Any] | None = news.get_message(timeout=QUIET_SECONDS)
    if message is None:
        news.ping()
        message = news.get_message(timeout=QUIET_SECONDS)
    if message is None:
        raise redis.TimeoutError("No answer to a ping")
    return message


@cache
def bus() -> LocalBus | RedisBus:
    return RedisBus(settings.REDIS_URL) if settings.REDIS_URL else LocalBus()


def announce(session_id: UUID) -> None:
    """Publish once the current transaction commits. A bus that is down does not fail the move."""
    transaction.on_commit(lambda: bus().publish(session_id), robust=True)
