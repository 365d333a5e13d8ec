"""One question to an OpenAI-compatible server, answered as JSON within a time limit."""

import asyncio
import json
import os
import re
import threading
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import replace
from email.utils import parsedate_to_datetime
from functools import cache
from ssl import SSLContext
from typing import Any, Final

from games.ai.habits import habits_of
from games.ai.replies import Reply
from games.ai.settings import Settings
from rules.common.workers import worker_is_stopping

TIMEOUT: Final = "timeout"
RATE_LIMITED: Final = "rate-limited"
SERVER_ERROR: Final = "server-error"
UNREACHABLE: Final = "unreachable"
BAD_ANSWER: Final = "bad-answer"
GUARDED: Final = "guarded"
TOKEN_CAP: Final = "token-cap"
NO_BALANCE: Final = "no-balance"
ANSWER_CUT: Final = "answer-cut"
PROMPT_CUT: Final = "prompt-cut"

# {"role": ..., "content": ...}
Message = Mapping[str, str]
Schema = Mapping[str, Any]

REFUSED_REQUEST = (400, 422, 501)
ROOM_TO_THINK = 4096
# Servers give these causes under several statuses.
_NO_BALANCE = re.compile(
    r"insufficient[_ ](?:quota|balance)|current_quota|arrearage|余额不足", re.I
)
_TOO_LONG = re.compile(r"context[_ ](?:length|size|window)", re.I)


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
    habits, deadline = habits_of(settings), time.monotonic() + settings.time_limit
    estimate = sum(estimate_tokens(message["content"]) for message in messages)
    roomy = max(settings.answer_tokens, ROOM_TO_THINK)
    size, tokens = roomy if habits.thinks else settings.answer_tokens, 0
    while True:
        in_time = replace(settings, answer_size=size, time_limit=deadline - time.monotonic())
        try:
            reply = Reply.read(_within_time(in_time, messages, schema))
        except Trouble as trouble:
            trouble.tokens = tokens
            raise
        tokens += reply.total_tokens or estimate + estimate_tokens(reply.content)
        if reply.prompt_was_cut(estimate):
            habits.context_tokens = reply.prompt_tokens
            raise Trouble(PROMPT_CUT, tokens)
        if (answer := reply.answer()) is not None:
            return answer, tokens
        if not reply.ran_out:
            # A server that held the model to the schema would have given JSON.
            habits.give_up_on(schema)
            raise Trouble(BAD_ANSWER, tokens)
        if size == roomy:
            raise Trouble(ANSWER_CUT, tokens)
        size, habits.thinks = roomy, True


def fitted(settings: Settings) -> Settings:
    """With no more context than the server has been seen to take."""
    seen = habits_of(settings).context_tokens or settings.context_tokens
    return replace(settings, context_tokens=min(seen, settings.context_tokens))


def schema_note(schema: Schema) -> str:
    """Most servers never show the schema to the model, and JSON mode has no other place for it."""
    compact = json.dumps(schema, ensure_ascii=False, separators=(",", ":"))
    return f"\n\nAnswer with one JSON object that fits this schema, and nothing else:\n{compact}"


def estimate_tokens(text: str) -> int:
    """One for a Chinese character, and one for three Latin letters."""
    return len(text.encode(errors="replace")) // 3 + 1


def _within_time(settings: Settings, messages: Sequence[Message], schema: Schema) -> bytes:
    """The call has a daemon thread to itself, so that not even a stuck look-up holds the caller."""
    if worker_is_stopping() or settings.time_limit <= 0:
        raise Trouble(TIMEOUT)
    deadline = time.monotonic() + settings.time_limit
    body: Future[bytes] = Future()

    def call() -> None:
        # The client's own time-out starts again with each byte, and some servers trickle blanks.
        limited = asyncio.wait_for(_call(settings, messages, schema, deadline), settings.time_limit)
        try:
            body.set_result(asyncio.run(limited))
        except TimeoutError:
            body.set_exception(Trouble(TIMEOUT))
        except Exception as error:
            # A call that was just starting finds Python's own thread pools shut.
            body.set_exception(Trouble(TIMEOUT) if worker_is_stopping() else error)

    threading.Thread(target=call, name="model call", daemon=True).start()
    while not wait([body], timeout=0.1).done:
        if time.monotonic() > deadline or worker_is_stopping():
            raise Trouble(TIMEOUT)
    return body.result()


@cache
def _tls_context() -> SSLContext:
    """Reading the trusted certificates takes longer than all the rest of a call's own work."""
    import httpx2

    return httpx2.create_ssl_context(trust_env=False)


async def _call(settings: Settings, messages: Any, schema: Schema, deadline: float) -> bytes:
    # The library would take keys, headers and a log level from these, some as it is imported.
    for name in [name for name in os.environ if name.startswith("OPENAI_")]:
        os.environ.pop(name, None)
    # Importing it takes about a second, which a site with no model should not pay.
    import openai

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

    async def complete(fields: dict[str, Any]) -> bytes:
        while True:
            try:
                response = await client.chat.completions.with_raw_response.create(
                    model=settings.model, messages=messages, extra_body=fields
                )
            except openai.APIStatusError as error:
                pause = _retry_after(error.response.headers.get("Retry-After", ""))
                if error.status_code not in (429, 503) or not pause > 0:
                    raise _Refusal(error.status_code, error.response.text) from None
                if time.monotonic() + pause >= deadline:
                    raise Trouble(RATE_LIMITED) from None
                await asyncio.sleep(pause)
            except openai.APIConnectionError:
                raise Trouble(UNREACHABLE) from None
            else:
                return response.content

    async with client:
        try:
            return await _in_its_own_way(complete, settings, schema)
        except _Refusal as refusal:
            raise Trouble(refusal.code, status=refusal.status) from None


class _Refusal(Exception):
    """An HTTP error. The server's words are searched, and go no further than this module."""

    def __init__(self, status: int, words: str) -> None:
        super().__init__(status)
        self.status, self.words = status, words

    @property
    def code(self) -> str:
        if self.status == 402 or _NO_BALANCE.search(self.words):
            return NO_BALANCE
        if _TOO_LONG.search(self.words):
            return PROMPT_CUT
        return RATE_LIMITED if self.status == 429 else SERVER_ERROR


async def _in_its_own_way(
    complete: Callable[[dict[str, Any]], Awaitable[bytes]], settings: Settings, schema: Schema
) -> bytes:
    """Change whatever the server refuses, until it answers or nothing is left to change."""
    habits = habits_of(settings)
    by_schema = {"type": "json_schema", "json_schema": {"name": "answer", "schema": _plain(schema)}}
    formats: list[Mapping[str, Any]] = [by_schema, {"type": "json_object"}]
    if not habits.takes(schema):
        formats.reverse()
    while True:
        fields = {"response_format": formats[0], habits.size_field: settings.answer_tokens}
        fields |= {"enable_thinking": False} if habits.refuses_to_think else {}
        fields |= settings.extra_body
        try:
            body = await complete(fields)
        except _Refusal as refusal:
            if refusal.status not in REFUSED_REQUEST or refusal.code != SERVER_ERROR:
                raise
            if "max_completion_tokens" in refusal.words and "max_completion_tokens" not in fields:
                habits.size_field = "max_completion_tokens"
            elif "enable_thinking" in refusal.words and "enable_thinking" not in fields:
                habits.refuses_to_think = True
            elif not (formats := formats[1:]):
                raise
        else:
            if formats[0] is not by_schema:
                habits.give_up_on(schema)
            return body


def _plain(schema: Any) -> Any:
    """Without `uniqueItems`, which a grammar cannot express. The prompt's copy still has it."""
    if isinstance(schema, Mapping):
        return {key: _plain(value) for key, value in schema.items() if key != "uniqueItems"}
    return list(map(_plain, schema)) if isinstance(schema, list) else schema


def _retry_after(header: str) -> float:
    """In seconds. The header gives either those or a date."""
    with suppress(ValueError):
        return float(header)
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(header).timestamp() - time.time()
    return 0
