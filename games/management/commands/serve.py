import ctypes
import gc
import os
import platform
import socket
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connections, transaction
from django.urls import get_resolver
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from games import workers
from games.addresses import EVERY_ADDRESS, LISTENING_ON, lan_addresses
from games.ops import metrics
from games.ops.locks import serving, setup_lock
from games.ops.logs import log_what_would_be_printed
from games.services import site
from games.webhooks.sending import sender

# From glibc's malloc.h.
M_ARENA_MAX = -8
# Windows' select() takes 512 sockets, and one more would end the event loop.
WINDOWS_CONNECTIONS = 500


class WindowsProtocol(HttpToolsProtocol):
    """Hangs up on a connection that select() has no room for, before the loop watches it."""

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        if len(self.connections) > WINDOWS_CONNECTIONS:
            transport.abort()


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn waits for open responses, and a stream never ends by itself.
        import_string(str(self.config.app).replace(":", ".")).hub.close()
        await super().shutdown(sockets)


class Command(BaseCommand):
    help = "Set the site up if need be, and run it. With no REDIS_URL, run its worker too."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default=EVERY_ADDRESS)
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--password-file",
            type=Path,
            help="write the first account's password here, and not to the output",
        )

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        os.environ[LISTENING_ON] = host
        log_what_would_be_printed()
        # Outermost, since a second Ctrl-C lands while the worker is being stopped.
        with suppress(KeyboardInterrupt), ExitStack() as running:
            running.enter_context(serving())
            with setup_lock():
                site.prepare()
            config = server_config()
            _settle_in()
            listener = running.enter_context(_listen(host, port))
            # In one transaction, so that no account is left whose password was never given out.
            with setup_lock(), transaction.atomic():
                account = _first_account(options.get("password_file"))
                self._greet(host, listener.getsockname()[1], account)
            connections.close_all()
            if settings.REDIS_URL:
                running.enter_context(metrics.sharing())
            else:
                running.enter_context(workers.embedded_worker())
                running.enter_context(sender())
            running.enter_context(workers.sweeper())
            Server(config).run([listener])

    def _greet(self, host: str, port: int, account: list[str]) -> None:
        hosts = (lan_addresses() or ["localhost"]) if host == EVERY_ADDRESS else [host]
        urls = [f"http://{f'[{name}]' if ':' in name else name}:{port}" for name in hosts]
        lines = [_("Tableside is running. Open this address on the tablet and the phones:")]
        lines += [f"    {url}/" for url in ([settings.PUBLIC_URL] if settings.PUBLIC_URL else urls)]
        lines += account
        lines.append(_("Data is kept in %(folder)s. Ctrl-C stops.") % {"folder": settings.DATA_DIR})
        self.stdout.write("\n".join(lines))
        self.stdout.flush()


def server_config() -> uvicorn.Config:
    on_windows = sys.platform == "win32"
    return uvicorn.Config(
        "config.asgi:application",
        # Uvicorn's choice for Windows, the Proactor loop, closes the listening socket for good
        # when one accept fails (https://github.com/python/cpython/issues/93821).
        loop="asyncio:SelectorEventLoop" if on_windows else "auto",
        http=WindowsProtocol if on_windows else "auto",
        log_config=None,
        # A join link's path is a secret.
        access_log=False,
        # config.asgi reads them, and only from the proxies that the settings name.
        proxy_headers=False,
        timeout_graceful_shutdown=3,
    )


def _settle_in() -> None:
    """Sets the process up for many tables."""
    get_resolver().url_patterns  # noqa: B018  (imports the views)
    # Spares the collector all that stays loaded: walking it would stall every table.
    gc.freeze()
    gc.set_threshold(20_000)
    if platform.libc_ver()[0] == "glibc":
        # Threads take turns at the interpreter anyway, and an arena for each only holds memory.
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
    if sys.platform == "linux":
        import resource

        # Each stream is an open file, and the usual soft limit is 1,024.
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _first_account(password_file: Path | None) -> list[str]:
    """Creates it if need be, and returns what to say about it."""
    password = site.create_first_admin()
    if password is None:
        return []
    if password_file is None:
        return [
            _("Sign in with this account. The password is shown only this once:"),
            f"    username: {site.FIRST_ADMIN}",
            f"    password: {password}",
        ]
    try:
        password_file.touch(0o600)
        # It may have been there already. A device is not ours to change, and exFAT has no modes.
        if password_file.is_file():
            with suppress(PermissionError):
                password_file.chmod(0o600)
        password_file.write_text(f"{password}\n")
    except OSError as error:
        raise CommandError(f"{password_file}: {error.strerror}") from None
    facts = {"name": site.FIRST_ADMIN, "file": password_file}
    return [_("Sign in as %(name)s, with the password in %(file)s.") % facts]


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        raise CommandError(
            _("Cannot listen on port %(port)s (%(error)s). Choose another with --port.")
            % {"port": port, "error": error}
        ) from None
    # asyncio sets this only on sockets that it made; without it small replies wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
