import pytest

from tests.browser.room import Room, chromium
from tests.running import served


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """Shared by files that run in any order, so a test may open tables but not change content."""
    with served(tmp_path_factory.mktemp("shared")) as site:
        yield site


@pytest.fixture(scope="module")
def own_site(tmp_path_factory):
    """For a file that publishes content. It returns this from a `site` fixture of its own."""
    with served(tmp_path_factory.mktemp("own")) as site:
        yield site


@pytest.fixture
def room(browser, site):
    room, earlier = Room(browser, site), len(site.output.read_text())
    yield room
    room.close()
    # Or its AI seats would play on behind the next tests.
    site.query("DELETE FROM games_job")
    assert room.script_errors == []
    assert "Traceback" not in site.output.read_text()[earlier:]
