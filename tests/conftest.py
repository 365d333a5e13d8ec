import gc
from functools import partial
from itertools import count

import pytest
from django.contrib.auth.models import Group, User
from django.utils import translation

from games.models import LoadedBundle
from games.services import ai_turns, commands, site
from rules.werewolf.models import RoleConfig
from scripts_app.models import Script
from scripts_app.provider import ScriptProvider
from tests.databases import new_postgres
from tests.in_process import Browser, LocalGame
from tests.stocking import stock


def pytest_collection_finish():
    """As `serve` does: the collector need not keep walking all that stays loaded."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def default_language():
    """A request leaves its own language active."""
    yield
    translation.deactivate()


@pytest.fixture
def new_site(db, monkeypatch):
    """A new site, less the bundled scripts: they take a second to check and publish."""
    with monkeypatch.context() as patch:
        patch.setattr(ScriptProvider, "load_bundled", lambda provider: None)
        stock(site.prepare, "site", LoadedBundle, RoleConfig)


@pytest.fixture
def host_token(new_site):
    return site.issue_token("integrator")


@pytest.fixture
def bundled_scripts(db):
    stock(ScriptProvider().load_bundled, "scripts", Script)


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
