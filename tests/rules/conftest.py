import pytest

from rules.content import WerewolfShelf


@pytest.fixture
def shelf(db):
    shelf = WerewolfShelf()
    shelf.load_bundled()
    return shelf
