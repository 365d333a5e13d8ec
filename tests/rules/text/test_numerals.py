import pytest

from rules.text.numerals import amount


@pytest.mark.parametrize(
    ("spelt", "value"),
    [
        ("十", 10),
        ("十二", 12),
        ("二十", 20),
        ("两", 2),
        ("零五", 5),
        ("〇五", 5),
        ("一百零五", 105),
        ("一百一十五", 115),
        ("二十万", 200_000),
        ("一万零五", 10_005),
        ("1.5万", 15_000),
        ("一亿", 100_000_000),
        ("廿三", 23),
        ("卅五", 35),
        ("三点五", 3.5),
        ("三点五万", 35_000),
        ("三点五六", 3.56),
        ("21", 21),
        ("eighteen", 18),
        ("oh five", 5),
        ("twenty-five", 25),
        ("two thousand three hundred", 2300),
    ],
)
def test_a_number_is_read_however_it_is_spelt(spelt, value):
    assert amount(spelt) == value


@pytest.mark.parametrize(
    ("spelt", "value"),
    [
        ("一百五", 150),
        ("两千五", 2500),
        ("一万五", 15_000),
        ("3万5", 35_000),
        ("一万两千五", 12_500),
    ],
)
def test_a_last_digit_with_no_scale_takes_the_next_one_down(spelt, value):
    assert amount(spelt) == value


@pytest.mark.parametrize(
    ("spelt", "value"), [("一九九八", 1998), ("二〇〇三", 2003), ("一九七八", 1978)]
)
def test_a_year_is_read_digit_by_digit(spelt, value):
    assert amount(spelt) == value


@pytest.mark.parametrize(
    "spelt", ["两三", "两三次", "一两", "三五", "七八十", "十二三", "十几", "三十多万"]
)
def test_a_rough_count_has_no_value(spelt):
    assert amount(spelt) is None


@pytest.mark.parametrize("spelt", ["", "千万", "二亿两"])
def test_what_is_no_number_has_no_value(spelt):
    assert amount(spelt) is None
