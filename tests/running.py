"""The site as real processes, for the slow tests."""

import json
import os
import re
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parents[1]
MANAGE = [sys.executable, str(ROOT / "manage.py")]
DATABASE = "data/tableside.sqlite3"
# Seconds to wait for what should come. Only a failing test waits them out, so a busy machine fits.
PATIENCE = 60
SET_UP = """
from games.services import site
site.prepare()
print(site.issue_token(site.FIRST_ADMIN), site.issue_token("integrator"))
"""


def eventually(check, seconds=PATIENCE):
    """Waits for `check` to give something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return value


class RunningSite:
    def __init__(self, folder, command=MANAGE, **settings):
        self.folder, self.command = Path(folder), command
        self.env = os.environ | {"TABLESIDE_DATA_DIR": str(self.folder / "data")} | settings
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=PATIENCE)
        self.output = self.folder / "output.txt"
        self.processes = []
        # The admin's browser cookies, once a test has signed in.
        self.signed_in = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        self.http.close()

    def past_set_up(self):
        """Gives it tables, content, an `admin_token` and an integrator's `token`.

        On SQLite they are copied, which spares the seconds of a first start.
        """
        if "DATABASE_URL" in self.env:
            tokens = _set_up(self)
        else:
            tokens, database = _set_up_once()
            path = Path(self.env["TABLESIDE_DATA_DIR"], Path(DATABASE).name)
            path.parent.mkdir(mode=0o700)
            path.write_bytes(database)
        self.admin_token, self.token = tokens
        return self

    def run(self, *arguments):
        done = subprocess.run(
            [*self.command, *arguments],
            env=self.env,
            cwd=self.folder,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def spawn(self, *arguments):
        with self.output.open("a") as output:
            process = subprocess.Popen(
                [*self.command, *arguments],
                env=self.env,
                cwd=self.folder,
                stdout=output,
                stderr=output,
            )
        self.processes.append(process)
        return process

    def serve(self):
        server = self.spawn("serve", "--host", "127.0.0.1", "--port", str(self.port))

        def ready():
            assert server.poll() is None, self.output.read_text()
            try:
                return self.http.get("/healthz").is_success
            except httpx.TransportError:
                return False

        eventually(ready, seconds=3 * PATIENCE)
        return server

    def kill(self):
        """As `kill -9` does."""
        while self.processes:
            process = self.processes.pop()
            process.kill()
            process.wait()

    @property
    def admin_password(self):
        return re.search(r"password: (\S+)", self.output.read_text())[1]

    def query(self, sql):
        """On SQLite."""
        connecting = sqlite3.connect(self.folder / DATABASE, PATIENCE, isolation_level=None)
        with closing(connecting) as database:
            return database.execute(sql).fetchall()

    def publish(self, script_file):
        """Returns the script's id."""
        return json.loads(self.run("import_content", str(script_file), "--publish", "--json"))[0][
            "id"
        ]


@contextmanager
def served(folder, **settings):
    """A site that is set up and running."""
    with RunningSite(folder, **settings) as site:
        site.past_set_up().serve()
        yield site


def _set_up(site):
    return site.run("shell", "-v0", "-c", SET_UP).split()


@cache
def _set_up_once():
    with tempfile.TemporaryDirectory() as folder, RunningSite(folder) as site:
        return _set_up(site), (site.folder / DATABASE).read_bytes()
