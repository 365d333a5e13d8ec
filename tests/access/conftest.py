import pytest
from django.core.cache import caches

from games.ratelimit.counters import SharedOrOwnCache


@pytest.fixture(autouse=True)
def nothing_counted(settings):
    """Afterwards too: the rest of the suite comes from the same address."""
    settings.API_REQUESTS_A_MINUTE = settings.API_BAD_TOKENS_A_MINUTE = 0

    def forget():
        SharedOrOwnCache.rests_until = 0
        for cache in caches.all():
            cache.clear()

    forget()
    yield
    forget()
