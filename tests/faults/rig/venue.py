"""A whole site that many tests share, and the ways to break it."""

import signal
import sqlite3
from contextlib import ExitStack, closing, contextmanager

import httpx
import psycopg
import pytest

from tests.faults.rig.disk import Disk
from tests.faults.rig.game import WatchedGame
from tests.faults.rig.relay import Relay
from tests.faults.rig.servers import Postgres, Redis
from tests.games.tables import FIXED
from tests.mock_model import KEY, MockModel
from tests.running import RunningSite, eventually

postgres_only = pytest.mark.parametrize("venue", ["postgres"], indirect=True)
sqlite_only = pytest.mark.parametrize("venue", ["sqlite"], indirect=True)

USE_MODEL = """
ModelServer(enabled=True, base_url={url!r}, model="test", key={key!r}, time_limit=300).save()
"""


class Venue(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.games = folder, []

    def open(self):
        self.disk = self.enter_context(Disk())
        self.model = self.enter_context(MockModel())
        settings = self.start_services() | {"TABLESIDE_DATA_DIR": str(self.disk.folder / "data")}
        self.site = self.enter_context(RunningSite(self.folder, **settings)).past_set_up()
        self.web = self.site.serve()
        self.start_worker()
        self.site.run("shell", "-c", USE_MODEL.format(url=self.model.url, key=KEY))
        self.token = self.site.admin_token
        self.host_cookies = self._sign_in()
        return self

    def game(self, **request):
        self.games.append(WatchedGame(self, **FIXED | request))
        return self.games[-1]

    def clear_tables(self):
        while self.games:
            for page in self.games.pop().pages:
                page.close()

    def query(self, sql):
        with closing(self.connect()) as database:
            return database.execute(sql).fetchall()

    @contextmanager
    def web_killed(self):
        _kill(self.web)
        try:
            yield
        finally:
            self.web = self.site.serve()

    @contextmanager
    def interrupted(self):
        """Ctrl-C for every process. They start again afterwards, with no job left to do."""
        running = [process for process in self.site.processes if process.poll() is None]
        for process in running:
            process.send_signal(signal.SIGINT)
        try:
            for process in running:
                process.wait(timeout=30)
            yield
        finally:
            self.site.kill()
            self.query("DELETE FROM games_job RETURNING id")
            self.web = self.site.serve()
            self.start_worker()

    def _sign_in(self):
        with httpx.Client(base_url=self.site.url, trust_env=False, timeout=30) as tablet:
            form = {"username": "admin", "password": self.site.admin_password}
            form["csrfmiddlewaretoken"] = tablet.get("/login/").cookies["csrftoken"]
            return {"sessionid": tablet.post("/login/", data=form).cookies["sessionid"]}


class SqliteVenue(Venue):
    def start_services(self):
        return {}

    def start_worker(self):
        """It is inside the web process."""

    def connect(self):
        path = self.disk.folder / "data" / "tableside.sqlite3"
        return sqlite3.connect(path, timeout=30, isolation_level=None)

    @contextmanager
    def tables_locked(self):
        with closing(self.connect()) as database:
            database.execute("BEGIN IMMEDIATE")
            yield

    database_away = tables_locked


class PostgresVenue(Venue):
    def start_services(self):
        self.postgres = self.enter_context(Postgres(self.disk.folder / "postgres"))
        self.relay = self.enter_context(Relay(self.postgres.port))
        self.redis = self.enter_context(Redis(self.folder / "redis"))
        return {"DATABASE_URL": self.postgres.url(self.relay.port), "REDIS_URL": self.redis.url}

    def start_worker(self):
        self.worker = self.site.spawn("worker")

    def connect(self):
        return psycopg.connect(self.postgres.url(), autocommit=True)

    @contextmanager
    def tables_locked(self):
        with self.connect() as database, database.transaction():
            database.execute("SELECT 1 FROM games_session FOR UPDATE")
            yield

    def wait_for_writers(self, count):
        """Until so many are queueing behind `tables_locked`."""
        waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        eventually(lambda: self.query(waiting)[0][0] >= count)

    def database_away(self):
        return _crashed(self.postgres)

    def redis_killed(self):
        return _crashed(self.redis)

    @contextmanager
    def worker_killed(self):
        _kill(self.worker)
        try:
            yield
        finally:
            self.start_worker()

    @contextmanager
    def worker_frozen(self):
        self.worker.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.worker.send_signal(signal.SIGCONT)


def _kill(process):
    process.kill()
    process.wait()


@contextmanager
def _crashed(server):
    server.crash()
    try:
        yield
    finally:
        server.start()
