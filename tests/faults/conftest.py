import re

import pytest

from tests.browser.room import Room, chromium
from tests.faults.rig.venue import PostgresVenue, SqliteVenue


@pytest.fixture(scope="package")
def running_on_sqlite(tmp_path_factory):
    with SqliteVenue(tmp_path_factory.mktemp("sqlite")) as venue:
        yield venue.open()


@pytest.fixture(scope="package")
def running_on_postgres(tmp_path_factory):
    with PostgresVenue(tmp_path_factory.mktemp("postgres")) as venue:
        yield venue.open()


@pytest.fixture(params=["sqlite", "postgres"])
def venue(request):
    """A running site, shared between tests. No fault may make it print a traceback."""
    venue = request.getfixturevalue(f"running_on_{request.param}")
    earlier = len(venue.site.output.read_text())
    yield venue
    venue.clear_tables()
    output = venue.site.output.read_text()[earlier:]
    print(output)
    # Django logs one for each message that a dead Redis did not take, and the move goes through.
    assert not [
        record
        for record in re.split(r"\n(?=\d{4}-\d\d-\d\d )", output)
        if "Traceback" in record and "in on_commit()" not in record
    ]


@pytest.fixture
def room(venue):
    with chromium() as browser:
        room = Room(browser, venue.site)
        yield room
    assert room.script_errors == []
