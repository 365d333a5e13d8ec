import pytest

from rules.audits.checks.card_text.tokens import tokens_of


@pytest.mark.parametrize(
    ("numeral", "value"),
    [("十", 10), ("二十五", 25), pytest.param("九" * 400, 9, id="400 nines")],
)
def test_a_run_of_chinese_digits_counts_as_its_last_number(numeral, value):
    [number] = [token for token in tokens_of(f"抽{numeral}张牌", ()) if numeral in token.words]
    assert number.value == value
