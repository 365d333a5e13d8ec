import unicodedata

import pytest

from rules.text.normalising import caseless, narrowed


@pytest.mark.parametrize(
    "text", ["Ｐ１：ｸﾞｰ", "cafe\u0301 " * 99, "Vie\u0302\u0323t", "！？…" * 50 + "Ａ", ""]
)
def test_real_text_comes_out_as_nfkc_has_it(text):
    assert narrowed(text) == unicodedata.normalize("NFKC", text)


def test_case_goes_with_width():
    assert caseless("ＳＥＥＲ Straße") == "seer strasse"


def test_no_long_run_of_any_accent_is_sorted_whole():
    characters = map(chr, range(0x20000))
    accents = [c for c in characters if unicodedata.combining(unicodedata.normalize("NFKD", c)[0])]
    assert len(accents) > 900
    for accent in accents:
        # Sorting would bring the last mark, whose class is the lowest, away from the end.
        assert narrowed(accent * 64 + "\u0334").endswith("\u0334")
