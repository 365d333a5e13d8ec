"""One question to an OpenAI-compatible server, answered as JSON within a time limit."""

import asyncio
import json
import os
import threading
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, wait
from functools import cache
from ssl import SSLContext
from typing import Any, Final

from celery.worker import state as worker_state

from games.ai.settings import Settings

TIMEOUT: Final = "timeout"
RATE_LIMITED: Final = "rate-limited"
SERVER_ERROR: Final = "server-error"
UNREACHABLE: Final = "unreachable"
BAD_ANSWER: Final = "bad-answer"
GUARDED: Final = "guarded"
TOKEN_CAP: Final = "token-cap"

# {"role": ..., "content": ...}
Message = Mapping[str, str]
Schema = Mapping[str, Any]

REFUSED_REQUEST = (400, 422, 501)
MOST_TOKENS_BELIEVED = 2_000_000
# Each (base URL, model) that refused a schema and then answered in JSON mode.
_json_mode_only: set[tuple[str, str]] = set()


class Trouble(Exception):
    """It carries none of the server's words, since a server may repeat the key in them."""

    def __init__(self, code: str, tokens: int = 0, status: int | None = None) -> None:
        super().__init__(code)
        self.code = code
        # Spent on an answer that was no use.
        self.tokens = tokens
        self.status = status


def ask_json(settings: Settings, messages: Sequence[Message], schema: Schema) -> tuple[Any, int]:
    """The answer and the tokens that it cost, within `settings.time_limit`. Raises Trouble.

    The answer is JSON, but only some servers hold it to the schema: the caller checks it.
    """
    *earlier, last = messages
    messages = [*earlier, {**last, "content": last["content"] + schema_note(schema)}]
    body = _within_time(settings, messages, schema)
    tokens = sum(estimate_tokens(message["content"]) for message in messages)
    try:
        reply = json.loads(body)
        counted = _counted_tokens(reply)
        tokens = counted or tokens
        content = reply["choices"][0]["message"]["content"]
        tokens = counted or tokens + estimate_tokens(content)
        return json.loads(content), tokens
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Trouble(BAD_ANSWER, tokens) from None


def schema_note(schema: Schema) -> str:
    """Most servers never show the schema to the model, and JSON mode has no other place for it."""
    compact = json.dumps(schema, ensure_ascii=False, separators=(",", ":"))
    return f"\n\nAnswer with one JSON object that fits this schema, and nothing else:\n{compact}"


def estimate_tokens(text: str) -> int:
    """One for a Chinese character, and one for three Latin letters."""
    return len(text.encode(errors="replace")) // 3 + 1


def _counted_tokens(reply: Any) -> int | None:
    total = (reply.get("usage") or {}).get("total_tokens")
    return total if isinstance(total, int) and 0 < total <= MOST_TOKENS_BELIEVED else None


def _within_time(settings: Settings, messages: Sequence[Message], schema: Schema) -> bytes:
    """The call has a daemon thread to itself, so that not even a stuck look-up holds the caller."""
    if _worker_is_stopping():
        raise Trouble(TIMEOUT)
    deadline = time.monotonic() + settings.time_limit
    body: Future[bytes] = Future()

    def call() -> None:
        # The client's own time-out starts again with each byte, and some servers trickle blanks.
        limited = asyncio.wait_for(_call(settings, messages, schema), settings.time_limit)
        try:
            body.set_result(asyncio.run(limited))
        except TimeoutError:
            body.set_exception(Trouble(TIMEOUT))
        except Exception as error:
            # A call that was just starting finds Python's own thread pools shut.
            body.set_exception(Trouble(TIMEOUT) if _worker_is_stopping() else error)

    threading.Thread(target=call, name="model call", daemon=True).start()
    while not wait([body], timeout=0.1).done:
        if time.monotonic() > deadline or _worker_is_stopping():
            raise Trouble(TIMEOUT)
    return body.result()


def _worker_is_stopping() -> bool:
    """Ctrl-C sets one of these to an exit code, and then waits for the tasks that are running."""
    return worker_state.should_stop is not None or worker_state.should_terminate is not None


@cache
def _tls_context() -> SSLContext:
    """Reading the trusted certificates takes longer than all the rest of a call's own work."""
    import httpx2

    return httpx2.create_ssl_context(trust_env=False)


async def _call(settings: Settings, messages: Any, schema: Schema) -> bytes:
    # The library would take keys, headers and a log level from these, some as it is imported.
    for name in [name for name in os.environ if name.startswith("OPENAI_")]:
        os.environ.pop(name, None)
    # Importing it takes about a second, which a site with no model should not pay.
    import openai

    server = (settings.base_url, settings.model)
    client = openai.AsyncOpenAI(
        base_url=settings.base_url,
        # The library insists on a key. A server that needs none ignores it.
        api_key=settings.key or "none",
        max_retries=0,
        timeout=None,
        # Only the configured address hears the table's secrets: no proxy, and no redirect.
        http_client=openai.DefaultAsyncHttpxClient(
            trust_env=False, follow_redirects=False, verify=_tls_context()
        ),
    )

    async def complete(response_format: Any) -> bytes:
        response = await client.chat.completions.with_raw_response.create(
            model=settings.model,
            messages=messages,
            response_format=response_format,
            max_tokens=settings.answer_tokens,
        )
        return response.content

    try:
        async with client:
            if server not in _json_mode_only:
                try:
                    named = {"name": "answer", "schema": schema}
                    return await complete({"type": "json_schema", "json_schema": named})
                except openai.APIStatusError as error:
                    if error.status_code not in REFUSED_REQUEST:
                        raise
            body = await complete({"type": "json_object"})
            _json_mode_only.add(server)
            return body
    except openai.APIStatusError as error:
        code = RATE_LIMITED if error.status_code == 429 else SERVER_ERROR
        raise Trouble(code, status=error.status_code) from None
    except openai.APIConnectionError:
        raise Trouble(UNREACHABLE) from None
