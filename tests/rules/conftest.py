import pytest

from rules.content import WerewolfShelf
from rules.models import RoleConfig
from tests.stocking import stock


@pytest.fixture
def shelf(db):
    shelf = WerewolfShelf()
    stock(shelf.load_bundled, "werewolf", RoleConfig)
    return shelf
