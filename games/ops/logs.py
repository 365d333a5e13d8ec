"""Log lines that may be shipped anywhere: they open no seat and give away no card."""

import logging
import re
import sys
import threading
import traceback
from collections.abc import Iterable, Iterator

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest
from kombu.exceptions import OperationalError as BrokerError

HIDDEN = "[hidden]"
SECRET_SHAPES = re.compile(
    r"""
      (?<=://)[^/\s]+(?=@)                              # a URL's user and password
    | (?:(?<=/join/)|(?<=/r/))[^/\s'"]+                 # a join link, a room code
    | (?<=\?)[^\s'"=]+=[^\s'"]*                         # a query string
    | (?<=[Bb]earer\ )[^\s'"]+
    | [0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}  # a table's id
    | [0-9a-f]{32,}                                     # the same unbroken, or a digest
    | (?<![\w-])(?=[\w-]{32})[a-z_-]*[A-Z0-9][\w-]*     # a token
    """,
    re.VERBOSE | re.ASCII,
)
# These speak of the machine or of the code. Any other may quote a row, a card or a role book.
PLAIN_SPOKEN = (
    OSError,
    OperationalError,
    InterfaceError,
    BrokerError,
    AttributeError,
    ImportError,
    NameError,
)
# A shorter password, such as "postgres", would blank out ordinary words and so reveal itself.
SHORTEST_SECRET = 10


class DiscreetFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str] = (), error_texts: bool = False) -> None:
        """`secrets` are hidden wherever they occur. `error_texts` shows every exception's text."""
        super().__init__()
        self._secrets = [secret for secret in secrets if len(secret) >= SHORTEST_SECRET]
        self._error_texts = error_texts

    def format(self, record: logging.LogRecord) -> str:
        errors = list(_chain(record.exc_info[1] if record.exc_info else None))
        message = self._scrub(self._message(record, errors))
        lines = [f"{self.formatTime(record)} {record.levelname} {record.name}: {message}"]
        for error in reversed(errors):
            # Frames hold source code and no values.
            frames = "".join(traceback.format_tb(error.__traceback__))
            lines.append(f"Traceback (most recent call last):\n{frames}{self._describe(error)}")
        return "\n".join(lines)

    def _message(self, record: logging.LogRecord, errors: list[BaseException]) -> str:
        args = record.args
        request = getattr(record, "request", None)
        if isinstance(args, tuple):
            args = tuple(self._argument(arg, request) for arg in args)
        message = str(self._argument(record.msg, request))
        message = message % args if args else message
        # Celery and asyncio quote the exception in their own line too.
        for error in errors:
            message = message.replace(repr(error), self._describe(error))
        return message

    def _argument(self, value: object, request: object) -> object:
        if isinstance(value, BaseException):
            return self._describe(value)
        # Django escapes a path before it logs it.
        if (
            isinstance(request, HttpRequest)
            and value == request.path.encode("unicode_escape").decode()
        ):
            return route_of(request)
        return value

    def _describe(self, error: BaseException) -> str:
        shown = self._error_texts or _is_plain_spoken(error)
        return f"{type(error).__name__}: {self._scrub(str(error)) if shown else HIDDEN}"

    def _scrub(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        return SECRET_SHAPES.sub(_hide, text)


def route_of(request: HttpRequest) -> str:
    """The pattern that a path matched, which holds none of its ids."""
    return f"/{request.resolver_match.route}" if request.resolver_match else "unrouted"


def log_what_would_be_printed() -> None:
    """Warnings and the errors that end a thread otherwise go round the formatter."""

    def log_thread_error(args: threading.ExceptHookArgs) -> None:
        if args.exc_type is not SystemExit:
            logging.getLogger(__name__).error("A thread failed", exc_info=args.exc_value)

    threading.excepthook = log_thread_error
    logging.captureWarnings(True)


def _hide(match: re.Match[str]) -> str:
    is_pattern = match[0].startswith("<") or match[0] in ("take", "stream")
    return match[0] if is_pattern else HIDDEN


def _is_plain_spoken(error: BaseException) -> bool:
    # A site with no Redis never loads its client.
    redis = sys.modules.get("redis.exceptions")
    from_redis = (redis.ConnectionError, redis.TimeoutError) if redis else ()
    return isinstance(error, PLAIN_SPOKEN + from_redis)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """An error, and then what led to it."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
