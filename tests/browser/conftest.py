import pytest

from tests.browser.room import Room, chromium
from tests.running import RunningSite


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    """One for each file, since files run in any order and some publish content."""
    with RunningSite(tmp_path_factory.mktemp("site")).past_set_up() as site:
        site.serve()
        yield site


@pytest.fixture
def room(browser, site):
    room = Room(browser, site)
    yield room
    room.close()
    assert room.script_errors == []
    assert "Traceback" not in site.output.read_text()
