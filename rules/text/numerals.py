"""The value of a number, whether in digits or spelt out in Chinese or English."""

import re
from typing import Final

_TO_NINETEEN: Final = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS: Final = "twenty thirty forty fifty sixty seventy eighty ninety"
ENGLISH: Final = {
    **{word: n for n, word in enumerate(_TO_NINETEEN.split())},
    **{word: n * 10 for n, word in enumerate(_TENS.split(), 2)},
}
_CHINESE: Final = {digit: n for n, digit in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2}
_SCALES: Final = {"十": 10, "百": 100, "千": 1000, "hundred": 100}
# These multiply all that came before them.
_GROUPS: Final = {"万": 10_000, "thousand": 1000}
_WORDS: Final = sorted({*ENGLISH, *_CHINESE, *_SCALES, *_GROUPS}, key=lambda w: (-len(w), w))
PART: Final = re.compile(rf"(?<![0-9])[0-9]{{1,12}}(?:\.[0-9]{{1,4}})?(?![0-9])|{'|'.join(_WORDS)}")
# Speech drops the last scale: 一万五 is 一万五千.
_CLIPPED: Final = re.compile("([百千万])[一二两三四五六七八九1-9]$")
_NEXT_SCALE: Final = {"百": "十", "千": "百", "万": "千"}


def amount(spelt: str) -> float:
    """Of lower-case text. Whatever is no part of a number is passed over, so nothing is refused."""
    if clipped := _CLIPPED.search(spelt):
        spelt += _NEXT_SCALE[clipped[1]]
    total = small = 0.0
    for part in PART.findall(spelt):
        if part in _GROUPS:
            total, small = ((total + small) or 1) * _GROUPS[part], 0
        elif part in _SCALES:
            total, small = total + (small or 1) * _SCALES[part], 0
        elif part in _CHINESE:
            # A year is read digit by digit: 一九九八.
            small = small * 10 + _CHINESE[part]
        else:
            small += ENGLISH[part] if part in ENGLISH else float(part)
    return total + small
