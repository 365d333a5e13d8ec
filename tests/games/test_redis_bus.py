"""With a real Redis: a process hears only of the tables that it serves."""

from queue import Queue
from uuid import uuid4

import pytest

from games.bus import Written
from games.redis_bus import RedisBus, channel_of
from games.redis_client import redis_client
from tests import needs
from tests.running import eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def url():
    return needs.service_url("TEST_REDIS_URL")


@pytest.fixture
def serving(url):
    """Starts a process's bus, watching one table. Returns it, and what it hears."""
    buses = []

    def serving(table):
        bus, heard = RedisBus(url), Queue()
        buses.append(bus)
        bus.listen(lambda *news: heard.put(news))
        bus.watched.add(table)
        # For a move made before Redis had the subscription.
        assert heard.get(timeout=5) == (table, None)
        return bus, heard

    yield serving
    for bus in buses:
        bus.close()


def test_a_table_has_a_channel_of_its_own(url, serving):
    ours, theirs = uuid4(), uuid4()
    (bus, heard), (_other, heard_there) = serving(ours), serving(theirs)
    worker = RedisBus(url)
    worker.publish(theirs)
    worker.publish(ours)
    assert heard.get(timeout=5) == (ours, None)
    assert heard_there.get(timeout=5) == (theirs, None)

    def listeners(table):
        return redis_client(url).pubsub_numsub(channel_of(table))[0][1]

    assert listeners(ours) == listeners(theirs) == 1
    bus.watched.remove(ours)
    eventually(lambda: listeners(ours) == 0)


def test_a_writer_hears_its_own_move_once_and_others_get_no_table(serving):
    table, later, written = uuid4(), uuid4(), Written("table")
    (writer, heard), (_other, heard_there) = serving(table), serving(table)
    writer.publish(table, written)
    assert heard_there.get(timeout=5) == (table, None)
    # Redis answers in order, so an echo would come before this subscription's news.
    writer.watched.add(later)
    assert [heard.get(timeout=5) for _news in range(2)] == [(table, written), (later, None)]
