import pytest

from games.services.site import EDITORS, HOSTS
from scripts_app import drafts
from tests.games.studio.scripts import marked


@pytest.fixture
def editor(signed_in):
    return signed_in("editor", EDITORS)


@pytest.fixture
def host(signed_in):
    return signed_in("host", HOSTS)


@pytest.fixture
def script(db):
    return drafts.store(marked())
