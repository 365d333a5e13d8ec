"""The value of a number, whether in digits or spelt out in Chinese or English."""

import re
from functools import lru_cache
from typing import Final

from rules.text.words import word_list

ENGLISH: Final = {
    **{word: n for n, word in enumerate(word_list("numbers", "to_nineteen"))},
    **{word: n * 10 for n, word in enumerate(word_list("numbers", "tens"), 2)},
}
_DIGIT: Final = "[零〇一二两三四五六七八九]"
_FIGURES: Final = r"(?<![0-9])[0-9]{1,12}(?:\.[0-9]{1,4})?(?![0-9])"
_ENGLISH_PART: Final = "|".join(
    (_FIGURES, *sorted(ENGLISH, key=len, reverse=True), "hundred", "thousand")
)
# Not the minutes of 三点五十, nor a word that starts with 一, as in 九点一起走.
_DECIMALS: Final = rf"点(?!一[直起定样般些下切块]){_DIGIT}{{1,4}}(?![十分刻点]|{_DIGIT})"
_CHINESE_PART: Final = (
    rf"{_DIGIT}|[十廿卅百千万亿几]|[数多余来](?=[十百千万亿])|(?<={_DIGIT}|十){_DECIMALS}"
)
# Patterns that find in a text what `amount` reads.
CHINESE_NUMBER: Final = rf"(?![多余来])(?:{_CHINESE_PART}|{_FIGURES}){{1,16}}"
NUMBER: Final = rf"(?:{CHINESE_NUMBER} ?|(?:(?:{_ENGLISH_PART})[ -]?){{1,8}})"
# Two digits side by side are "two or three". A longer row is a year, such as 一九七八.
_ROUGH: Final = re.compile(
    rf"(?<!{_DIGIT})(?:一[两二]|[两二]三|三[两四五]|四五|五六|六七|七八|八九)(?!{_DIGIT})(?<!点..)"
)


@lru_cache(maxsize=4096)
def amount(spelt: str) -> float | None:
    """The value of a number in lower case. None for a rough count, such as 两三 or 十几."""
    if spelt.isascii():
        return _english(spelt)
    if _ROUGH.search(spelt):
        return None
    # Imported on first use, since it takes 0.2 s and 6 MB.
    from cn2an import cn2an

    spelt = spelt.strip().replace("卅", "三十")
    try:
        # cn2an takes no scale after spelt decimals, as in 三点五万.
        if "点" in spelt and spelt[-1] in "百千万亿":
            return float(round(cn2an(spelt[:-1], "smart") * cn2an(f"一{spelt[-1]}"), 4))
        return float(cn2an(spelt, "smart"))
    except (ValueError, KeyError):  # It raises the second for 二亿两.
        return None


def _english(spelt: str) -> float | None:
    parts = re.findall(_ENGLISH_PART, spelt)
    thousands = rest = 0.0
    for part in parts:
        if part == "thousand":
            thousands, rest = (rest or 1) * 1000, 0
        elif part == "hundred":
            rest = (rest or 1) * 100
        else:
            rest += ENGLISH[part] if part in ENGLISH else float(part)
    return thousands + rest if parts else None
