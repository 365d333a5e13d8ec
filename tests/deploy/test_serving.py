"""What `serve` does about other processes, and on Windows."""

import asyncio
import io
import runpy
import socket
import sys
import threading
from contextlib import ExitStack

import pytest
import uvicorn
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command

from config import limits
from games.management.commands import serve
from games.ops import locks
from tests.databases import site_on
from tests.running import DATABASE, RunningSite, eventually


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    """Started with its output in cp1252, as a redirect gives on an English Windows."""
    with RunningSite(tmp_path_factory.mktemp("live"), PYTHONIOENCODING="cp1252") as site:
        site.past_set_up().serve()
        yield site


@pytest.mark.slow
def test_the_password_is_shown_whatever_the_outputs_encoding(live):
    assert live.admin_password
    assert "密码" in live.output.read_text()


@pytest.mark.slow
def test_a_second_server_on_one_sqlite_database_is_refused(live):
    assert live.spawn("serve", "--host=127.0.0.1", "--port=0").wait(timeout=60) == 1
    assert "正在使用" in live.output.read_text()
    assert live.http.get("/readyz").is_success


@pytest.mark.slow
def test_a_restore_under_a_live_server_is_refused(live, tmp_path, django_db_blocker):
    with django_db_blocker.unblock(), site_on(live.folder / DATABASE):
        call_command("backup", tmp_path / "site.zip")
        User.objects.create_user("newcomer")
        with pytest.raises(CommandError, match="正在使用"):
            call_command("restore", tmp_path / "site.zip", "--replace")
        assert User.objects.filter(username="newcomer").exists()


@pytest.mark.parametrize("redis_url", ["", "redis://127.0.0.1/0"])
def test_only_servers_joined_by_redis_share_sqlite_and_none_shares_it_with_a_restore(
    tmp_path, settings, redis_url
):
    def is_refused(lock):
        try:
            with lock():
                return False
        except locks.SiteInUse:
            return True

    settings.REDIS_URL = redis_url
    with site_on(tmp_path / "site"):
        with locks.serving():
            assert is_refused(locks.serving) == (not redis_url)
            assert is_refused(locks.site_stopped)
        with locks.site_stopped():
            assert is_refused(locks.serving)
        assert not is_refused(locks.serving)


@pytest.fixture
def start(db, monkeypatch):
    """Runs `serve` up to its greeting."""
    for name in ("_settle_in", "log_what_would_be_printed"):
        monkeypatch.setattr(serve, name, lambda: None)
    monkeypatch.setattr(serve.site, "prepare", lambda: None)
    monkeypatch.setattr(serve, "serving", ExitStack)
    monkeypatch.setenv(serve.LISTENING_ON, "")

    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr(serve.connections, "close_all", interrupt)
    return lambda **options: call_command("serve", host="127.0.0.1", port=0, **options)


def test_a_password_that_could_not_be_shown_leaves_no_account(start):
    with pytest.raises((UnicodeError, CommandError)):
        start(stdout=io.TextIOWrapper(io.BytesIO(), encoding="cp1252"))
    assert not User.objects.exists()


def test_a_password_file_that_was_there_already_becomes_private(start, tmp_path):
    path = tmp_path / "password"
    path.touch()
    path.chmod(0o644)
    start(password_file=path, stdout=io.StringIO())
    assert User.objects.get().check_password(path.read_text().strip())
    assert path.stat().st_mode & 0o777 == 0o600


def test_on_windows_the_selector_loop_serves_and_turns_away_what_select_cannot_hold(monkeypatch):
    async def name_the_loop(scope, receive, send):
        is_selector = isinstance(asyncio.get_running_loop(), asyncio.SelectorEventLoop)
        await send({"type": "http.response.start", "status": 200 if is_selector else 500})
        await send({"type": "http.response.body"})

    def status(phone):
        try:
            phone.sendall(b"GET / HTTP/1.1\r\nHost: venue.test\r\n\r\n")
            return phone.recv(1000)[9:12]
        except ConnectionError:
            return b""

    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        config = serve.server_config()
    monkeypatch.setattr(serve, "WINDOWS_CONNECTIONS", 2)
    config.app, config.lifespan, config.timeout_keep_alive = name_the_loop, "off", 60
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener, ExitStack() as held:
        address = listener.getsockname()
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        held.callback(thread.join)
        held.callback(setattr, server, "should_exit", True)

        def connect():
            return held.enter_context(socket.create_connection(address, timeout=30))

        first = connect()
        assert [status(first), status(connect()), status(connect())] == [b"200", b"200", b""]
        first.close()
        eventually(lambda: status(connect()) == b"200")


def test_on_windows_streams_leave_room_for_moves(monkeypatch):
    monkeypatch.setenv("TABLESIDE_STREAMS", "4000")
    monkeypatch.setattr(sys, "platform", "win32")
    assert runpy.run_path(limits.__file__)["STREAMS_A_PROCESS"] < serve.WINDOWS_CONNECTIONS < 512
