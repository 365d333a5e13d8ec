import pytest

from tests.games.studio.kits.uploads import Api


@pytest.fixture
def api(host_token):
    return Api(host_token)
