"""Read a number, whether in digits or spelt out in Chinese or English."""

import re

_ENGLISH = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"  # noqa: E501
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {
    **{word: n for n, word in enumerate(_ENGLISH.split(), 1)},
    **{word: n * 10 for n, word in enumerate(_TENS.split(), 2)},
    **{digit: n for n, digit in enumerate("零一二三四五六七八九")},
    "两": 2,
}
_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10_000, "hundred": 100, "thousand": 1000}
_NUMBER_WORD = "|".join(sorted({*_VALUES, *_SCALES}, key=lambda word: (-len(word), word)))
_NUMBER_PART = re.compile(rf"(?<![0-9])[0-9]{{1,12}}(?:\.[0-9]{{1,4}})?(?![0-9])|{_NUMBER_WORD}")
NUMBER = rf"(?:(?:{_NUMBER_PART.pattern})[ -]?){{1,8}}"


def amount(spelt: str) -> float:
    total = small = 0.0
    for part in _NUMBER_PART.findall(spelt):
        scale = _SCALES.get(part)
        if scale is None:
            small += _VALUES[part] if part in _VALUES else float(part)
        elif scale == _SCALES["万"] or part == "thousand":
            total, small = ((total + small) or 1) * scale, 0
        else:
            total, small = total + (small or 1) * scale, 0
    return total + small
