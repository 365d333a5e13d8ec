import pytest
from django.core.cache import caches

from games.api import throttling
from tests.openapi import client


@pytest.fixture(autouse=True)
def own_counts(monkeypatch):
    monkeypatch.setattr(throttling, "meter", throttling.Meter())
    yield
    for cache in caches.all():
        cache.clear()


@pytest.fixture
def api(host_token):
    return client(host_token)


@pytest.fixture
def lobby(api):
    """What `POST sessions/` answered, and the table's `url`."""
    body = {"game": "werewolf", "board": "starter-6", "lobby": True}
    opened = api.post("sessions/", json=body).json()
    return opened | {"url": f"sessions/{opened['id']}"}
