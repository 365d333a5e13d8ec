import pytest

from rules.werewolf.models import RoleConfig
from rules.werewolf.provider import WerewolfProvider
from tests.stocking import stock


@pytest.fixture
def shelf(db):
    shelf = WerewolfProvider()
    stock(shelf.load_bundled, "werewolf", RoleConfig)
    return shelf
