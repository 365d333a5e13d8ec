"""A PostgreSQL and a Redis on free loopback ports."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import psycopg

from deploy.processes import Failed
from deploy.stack import LOOPBACK, find, is_listening
from tests import needs
from tests.running import eventually


def _program(name):
    try:
        return find(name)
    except Failed:
        return needs.program(name)


class Server:
    user = {}

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        with socket.create_server((LOOPBACK, 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.crash()

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(self.command(), cwd=self.folder, **quiet, **self.user)
        eventually(self.answers)

    def crash(self):
        self.process.send_signal(self.crash_signal)
        self.process.wait()

    @contextmanager
    def frozen(self):
        """The server first, so that it starts no more children, and then each of those."""
        pid = self.process.pid
        os.kill(pid, signal.SIGSTOP)
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        try:
            for child in children:
                os.kill(int(child), signal.SIGSTOP)
            yield
        finally:
            for each in [*children, pid]:
                os.kill(int(each), signal.SIGCONT)


class Redis(Server):
    crash_signal = signal.SIGKILL

    @property
    def url(self):
        return f"redis://{LOOPBACK}:{self.port}/0"

    def command(self):
        return [
            _program("redis-server"),
            "--bind",
            LOOPBACK,
            "--port",
            str(self.port),
            "--save",
            "",
        ]

    def answers(self):
        return is_listening(self.port)


class Postgres(Server):
    # Every process ends at once with no checkpoint, and the next start recovers from the log.
    crash_signal = signal.SIGQUIT
    user = {"user": "postgres", "group": "postgres"} if os.geteuid() == 0 else {}

    def __init__(self, folder):
        super().__init__(folder)
        self.program = _program("postgres")
        if self.user:
            shutil.chown(folder, **self.user)
        initdb = [self.program.with_name("initdb"), "-D", "data", "-U", "tableside", "--no-sync"]
        initdb += ["--auth=trust", "-EUTF8", "--no-locale"]
        subprocess.run(initdb, cwd=folder, capture_output=True, check=True, **self.user)

    def url(self, port=None):
        return f"postgres://tableside@{LOOPBACK}:{port or self.port}/postgres?sslmode=disable"

    def command(self):
        return [self.program, "-D", "data", "-h", LOOPBACK, "-p", str(self.port), "-k", ""]

    def answers(self):
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True
