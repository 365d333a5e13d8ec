import pytest

from games.webhooks.models import EventType, WebhookAddress
from tests.games.webhooks.receiver import Receiver


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def address(db, receiver):
    address = WebhookAddress(url=receiver.url, events=EventType.values)
    address.make_secret()
    address.save()
    receiver.secret = address.secret
    return address
