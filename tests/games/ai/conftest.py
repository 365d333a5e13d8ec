# Imported here so that no test's time limit pays for it.
import openai.resources.chat  # noqa: F401
import pytest

from games.ai import habits, player
from tests.mock_model import MockModel


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setattr(player, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(habits, "_known", {})
    with MockModel() as mock:
        yield mock
