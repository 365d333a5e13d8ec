import pytest

from rules.werewolf.models import RoleConfig
from rules.werewolf.provider import WerewolfProvider
from tests.stocking import stock


@pytest.fixture
def provider(db):
    provider = WerewolfProvider()
    stock(provider.load_bundled, "werewolf", RoleConfig)
    return provider
