"""A move's way into Django: one trip to a thread and back.

a2wsgi, which serves every other request, makes five: for the body, and for each part of the reply.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from io import BytesIO
from typing import Any

from a2wsgi import WSGIMiddleware
from a2wsgi.wsgi import build_environ

from games.middleware.body_limits import BODY_KEY

# Their replies are small, so they can be held whole.
MOVE_PATHS = ("/act/", "/actions/")


class PooledDjango(WSGIMiddleware):
    def __init__(self, django: Any, workers: int) -> None:
        super().__init__(django, workers)
        # Takes every move that finds it free. SQLite empties a connection's cache of pages when
        # another has written, and the pool's threads would take turns.
        self._first_choice = ThreadPoolExecutor(1, thread_name_prefix="moves")
        self._first_is_free = True

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if BODY_KEY not in scope or not scope["path"].endswith(MOVE_PATHS):
            await super().__call__(scope, receive, send)
            return
        loop = asyncio.get_running_loop()
        is_free = self._first_is_free
        threads = self._first_choice if is_free else self.executor
        self._first_is_free = False
        try:
            start, body = await loop.run_in_executor(
                threads, copy_context().run, self._answer, scope
            )
        finally:
            self._first_is_free |= is_free
        await send(start)
        await send({"type": "http.response.body", "body": body})

    def _answer(self, scope: Any) -> tuple[dict[str, Any], bytes]:
        start: dict[str, Any] = {"type": "http.response.start"}

        def start_response(status: str, headers: Any, exc_info: Any = None) -> Any:
            start["status"] = int(status[:3])
            start["headers"] = [
                (name.lower().encode("latin1"), value.strip().encode("latin1"))
                for name, value in headers
            ]

        body: Any = BytesIO(scope[BODY_KEY])
        response: Any = self.app(build_environ(scope, body), start_response)
        try:
            return start, b"".join(response)
        finally:
            response.close()
