import pytest
from django.core.cache import caches

from tests.openapi import client


@pytest.fixture(autouse=True)
def own_counts():
    """Afterwards too: the rest of the suite comes from the same address."""
    caches["default"].clear()
    yield
    caches["default"].clear()


@pytest.fixture
def api(host_token):
    return client(host_token)


@pytest.fixture
def lobby(api):
    """What `POST sessions/` answered, and the table's `url`."""
    body = {"game": "werewolf", "board": "starter-6", "lobby": True}
    opened = api.post("sessions/", json=body).json()
    return opened | {"url": f"sessions/{opened['id']}"}
