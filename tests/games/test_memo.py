from games import memo as module
from games.memo import Memo

TENTH = module.GENERATION_BYTES // 10


def test_no_more_than_two_generations_are_kept():
    memo = Memo()
    for number in range(100):
        memo.keep(number, "value", TENTH)
    assert 0 < sum(memo.get(number) is not None for number in range(100)) <= 20


def test_a_value_in_use_outlives_the_rest():
    memo = Memo()
    memo.keep("used", "value", 1)
    memo.keep("idle", "value", 1)
    for number in range(100):
        memo.keep(number, "value", TENTH)
        assert memo.get("used") == "value"
    assert memo.get("idle") is None
