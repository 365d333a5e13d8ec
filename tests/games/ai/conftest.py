# Imported here so that no test's time limit pays for it.
import openai.resources.chat  # noqa: F401
import pytest

from games.ai import client, player
from tests.mock_model import MockModel


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setattr(player, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(client, "_json_mode_only", set())
    with MockModel() as mock:
        yield mock
