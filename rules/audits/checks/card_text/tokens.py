"""A text as the senses of its words. Words that mean nothing to the check are dropped."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Final

from rules.audits.checks.card_text import chinese, english
from rules.audits.checks.card_text.senses import Sense as S
from rules.text.normalising import caseless
from rules.text.numerals import amount

_SIGNS: Final = {
    S.STOP: r"[.;。!?]",
    S.COMMA: r"[,、:—]",
    S.AND: "&",
    S.AT_MOST: "≤|<=|≦",
    S.AT_LEAST: "≥|>=|≧",
    S.BELOW: "<",
    S.ABOVE: ">",
    S.BOOST: rf"(\+|(?<![a-z0-9])-) ?(\d+|[一二两三四五六七八九十]+|{'|'.join(english.NUMBERS)})",
}
_HAN: Final = "[一-鿿]"
# Spaces beside Chinese, emphasis and invisible characters.
_NOISE: Final = re.compile(rf"(?<={_HAN}) | (?={_HAN})|[*_`\u200b-\u200d\ufeff]")
_PLAIN: Final = str.maketrans("’‘−–", "''--")
_DIGIT: Final = "[零〇一二两三四五六七八九]"
_RUN: Final = re.compile(f"(?:{_DIGIT}|十){{1,4}}(?:(?<=十)[几多来])?")
# The last number of a run: cards name no years.
_NUMERAL: Final = re.compile(f"(?:{_DIGIT}?十{_DIGIT}?|{_DIGIT})(?!{_DIGIT}|十)")


@dataclass(frozen=True)
class Token:
    sense: S
    words: str

    @property
    def is_rough(self) -> bool:
        """Whether it holds a count such as 两三 or 十几, which is no exact number."""
        run = _RUN.search(self.words)
        return run is not None and amount(run[0]) is None

    @property
    def value(self) -> int:
        """Of a NUMBER, a SO_MANY or a BOOST that is not rough."""
        sign = -1 if self.words.startswith("-") else 1
        if digits := re.search(r"\d+", self.words):
            return sign * int(digits[0])
        if numeral := _NUMERAL.search(self.words):
            return sign * int(amount(numeral[0]) or 0)
        spelt = {**english.NUMBERS, "pair": 2, "couple": 2}
        return sign * next((spelt[w] for w in re.findall("[a-z]+", self.words) if w in spelt), 1)


def is_chinese(text: str) -> bool:
    return bool(re.search(_HAN, text))


def tokens_of(text: str, names: Iterable[str]) -> list[Token]:
    """`names` are the card's own, by which a text may speak of it."""
    plain = _plain(text)
    own = [(S.THIS, _compiled(re.escape(_plain(name)))) for name in names if name.strip()]
    longest: dict[int, tuple[int, S]] = {}
    for sense, pattern in (*_lexicon(), *own):
        for match in pattern.finditer(plain):
            if match.end() > longest.get(match.start(), (match.start(),))[0]:
                longest[match.start()] = match.end(), sense
    found, reached = [], 0
    for start, (end, sense) in sorted(longest.items()):
        if start >= reached:
            found.append(Token(sense, plain[start:end]))
            reached = end
    return [token for token in found if token.sense is not S.SKIP]


def _plain(text: str) -> str:
    text = caseless(text).translate(_PLAIN | chinese.SIMPLIFIED)
    return _NOISE.sub("", " ".join(text.split()))


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern if is_chinese(pattern) else rf"(?<![a-z])(?:{pattern})(?![a-z])")


@cache
def _lexicon() -> list[tuple[S, re.Pattern[str]]]:
    return [
        *((sense, re.compile(sign)) for sense, sign in _SIGNS.items()),
        *(
            (s, _compiled(p.strip()))
            for s, each in english.PHRASES.items()
            for p in each.split(";")
        ),
        *((s, re.compile(p)) for s, each in chinese.PHRASES.items() for p in each.split()),
    ]
