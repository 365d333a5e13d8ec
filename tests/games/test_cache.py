from games import cache as module
from games.cache import ProcessCache

TENTH = module.MOST_BYTES // 10


def test_what_is_kept_stays_within_the_bound():
    memo = ProcessCache()
    for number in range(100):
        memo.keep(number, "value", TENTH)
    assert 0 < sum(memo.get(number) is not None for number in range(100)) <= 10


def test_a_value_in_use_outlives_the_rest():
    memo = ProcessCache()
    memo.keep("used", "value", 1)
    memo.keep("idle", "value", 1)
    for number in range(100):
        memo.keep(number, "value", TENTH)
        assert memo.get("used") == "value"
    assert memo.get("idle") is None
