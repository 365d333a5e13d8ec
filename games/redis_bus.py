"""The bus between processes: one Redis channel for each table."""

import logging
import secrets
import threading
import time
from typing import Any
from uuid import UUID

import redis
from redis.client import PubSub

from games.bus import Listener, LocalBus, Written
from games.redis_client import redis_client

logger = logging.getLogger(__name__)

CHANNEL = "tableside:changed:"
# How soon a newly watched table is subscribed to. It is read again then, so no move is missed.
POLL_SECONDS = 0.05
QUIET_SECONDS = 1


class RedisBus(LocalBus):
    def __init__(self, url: str) -> None:
        super().__init__()
        self._redis = redis_client(url)
        self._closed = threading.Event()
        # A message is its sender's name, so that a process can skip its own.
        self._name = secrets.token_bytes(8)

    def publish(self, session_id: UUID, written: Written | None = None) -> None:
        super().publish(session_id, written)
        self._redis.publish(channel_of(session_id), self._name)

    def listen(self, listener: Listener) -> None:
        super().listen(listener)
        threading.Thread(target=self._stay_connected, name="bus", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        super().close()

    def _stay_connected(self) -> None:
        while not self._closed.is_set():
            try:
                with self._redis.pubsub() as news:
                    self._relay(news)
            except redis.RedisError as error:
                logger.warning("Redis is away; pages fall back on polling: %s", error)
                if not self._closed.wait(1):
                    self._tell(None)

    def _relay(self, news: PubSub) -> None:
        """A quiet Redis is pinged, since a frozen one is quiet too."""
        # Nothing is sent on this one. With no channel at all, redis-py would not read a pong.
        news.subscribe(CHANNEL)
        subscribed: set[UUID] = set()
        heard_at, pinged = time.monotonic(), False
        while not self._closed.is_set():
            if subscribed != self.watched:
                subscribed = _resubscribe(news, subscribed, self.watched.copy())
            if message := news.get_message(timeout=POLL_SECONDS):
                heard_at, pinged = time.monotonic(), False
                self._pass_on(message)
            elif time.monotonic() > heard_at + QUIET_SECONDS:
                if pinged:
                    raise redis.TimeoutError("No answer to a ping")
                news.ping()
                heard_at, pinged = time.monotonic(), True

    def _pass_on(self, message: dict[str, Any]) -> None:
        is_news = message["type"] in ("message", "subscribe") and message["data"] != self._name
        if is_news and (session_id := message["channel"].decode().removeprefix(CHANNEL)):
            self._tell(UUID(session_id))


def channel_of(session_id: UUID) -> str:
    return f"{CHANNEL}{session_id}"


def _resubscribe(news: PubSub, old: set[UUID], new: set[UUID]) -> set[UUID]:
    if added := new - old:
        news.subscribe(*map(channel_of, added))
    if dropped := old - new:
        news.unsubscribe(*map(channel_of, dropped))  # type: ignore[no-untyped-call]
    return new
