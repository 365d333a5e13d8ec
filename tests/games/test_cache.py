from games import cache as module
from games.cache import ProcessCache

TENTH = module.MOST_BYTES // 10


def test_what_is_kept_stays_within_the_bound():
    cache = ProcessCache()
    for number in range(100):
        cache.keep(number, "value", TENTH)
    assert 0 < sum(cache.get(number) is not None for number in range(100)) <= 10


def test_a_value_in_use_outlives_the_rest():
    cache = ProcessCache()
    cache.keep("used", "value", 1)
    cache.keep("idle", "value", 1)
    for number in range(100):
        cache.keep(number, "value", TENTH)
        assert cache.get("used") == "value"
    assert cache.get("idle") is None
