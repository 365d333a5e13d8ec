import gc
import shutil
from functools import cache, partial
from itertools import count
from types import FunctionType

import pytest
from django.contrib.auth.models import Group, User
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils import translation

from games.models import LoadedBundle
from games.services import ai_turns, commands, site
from rules.werewolf.models import RoleConfig
from scripts_app.models import Script
from scripts_app.provider import ScriptProvider
from tests.compat.saved import unpack_database
from tests.databases import new_postgres, site_on
from tests.in_process import Browser, LocalGame
from tests.stocking import stock


def pytest_collection_finish():
    """As `serve` does: the collector need not keep walking all that stays loaded."""
    gc.freeze()


def _call(function, **arguments):
    return function(**arguments)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_protocol(item, nextitem):
    """Runs each test under a frame so large that CPython gives it a stack with room to spare.

    CPython maps its stack 16 KB at a time, and unmaps each piece on return. Django's deep calls
    cross those edges so often that it would take a tenth of the suite's time.
    """
    roomy = FunctionType(_call.__code__.replace(co_stacksize=2**16), {})
    runner = item.config.pluginmanager.get_plugin("runner")
    return roomy(runner.pytest_runtest_protocol, item=item, nextitem=nextitem)


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """The tables are made straight from the models. tests/compat runs the migrations."""
    with django_db_blocker.unblock():
        recorder = MigrationRecorder(connection)
        for app, name in MigrationLoader(None).graph.nodes:
            recorder.record_applied(app, name)


@pytest.fixture(autouse=True)
def default_language():
    """A request leaves its own language active."""
    yield
    translation.deactivate()


@pytest.fixture
def new_site(db, monkeypatch):
    """A new site, less the bundled scripts: they take a second to check and publish."""
    with monkeypatch.context() as patch:
        patch.setattr(ScriptProvider, "load_bundled", lambda provider, stems: None)
        stock(site.prepare, "site", LoadedBundle, RoleConfig)


@pytest.fixture
def host_token(new_site):
    return site.issue_token("integrator")


@pytest.fixture
def bundled_scripts(db):
    stock(lambda: [load() for _name, load in ScriptProvider().bundles()], "scripts", Script)


@pytest.fixture
def start_game(host_token, monkeypatch):
    """Starts a session over REST, from the body of `POST sessions/`. Its draws are seeded."""
    seeds = map(str, count())
    for module in (commands, ai_turns):
        monkeypatch.setattr(module, "new_token", lambda: next(seeds))
    return partial(LocalGame, host_token)


@pytest.fixture
def signed_in(host_token):
    """Makes an account in the given groups, and returns its browser."""

    def sign_in(username, *groups):
        account = User.objects.create_user(username, password="pw", is_staff=site.EDITORS in groups)
        account.groups.set(Group.objects.filter(name__in=groups))
        return Browser().sign_in(username, "pw")

    return sign_in


@pytest.fixture
def postgres_url():
    with new_postgres() as url:
        yield url


@pytest.fixture(scope="session")
def upgraded_copy(tmp_path_factory, django_db_blocker):
    """Copies a release's database, as this one's first start leaves it, to the given path."""

    @cache
    def upgraded(release):
        path = unpack_database(release, tmp_path_factory.mktemp("upgraded") / "site")
        with django_db_blocker.unblock(), site_on(path):
            site.prepare()
        return path

    return lambda release, path: shutil.copy(upgraded(release), path)
