"""What the name of a file or folder, or a heading, says. The words are in `words.toml`."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from rules.text.normalising import narrowed, plain
from rules.text.numerals import ENGLISH, amount
from rules.text.words import CHINESE

_LISTS = tomllib.loads(files("scripts_app.kits").joinpath("words.toml").read_text("utf-8"))
LONGEST_LABEL = 120


def word_list(section: str, name: str) -> list[str]:
    return [word.strip() for word in _LISTS[section][name].split(",")]


def lists_in(section: str) -> list[str]:
    return list(_LISTS[section])


def any_of(words: list[str]) -> str:
    """A pattern for these words, longest first. A Latin letter may not touch another."""

    def one(word: str) -> str:
        before, after = (char.isascii() and char.isalpha() for char in (word[0], word[-1]))
        spelt = re.escape(word).replace(r"\ ", "[ _-]").replace("'", "['’]")
        return "(?<![a-z])" * before + spelt + "(?![a-z])" * after

    return "(?:" + "|".join(map(one, sorted(words, key=len, reverse=True))) + ")"


@cache
def pattern(section: str, *names: str) -> re.Pattern[str]:
    return re.compile(any_of([w for name in names for w in word_list(section, name)]), re.I)


_KIND_OF = {word: kind for kind in lists_in("names") for word in word_list("names", kind)}
_WORD = re.compile(any_of(list(_KIND_OF)), re.I)
# These say nothing of who a person is, so they are cut from the ends of a name.
_AROUND_A_NAME = {"books", "guilty", "telling", "optional", "version", "portrait"}

NUMERAL = "[0-9]{1,3}|[一二三四五六七八九十]{1,3}"
_ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5, "vi": 6}
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5}
# `amount` reads these too, but loads a library to do it.
_SMALL_NUMBERS = _ROMAN | _ORDINALS | {each: n for n, each in enumerate("一二三四五六七八九十", 1)}
_SPELT = "|".join([*_ROMAN, *(word for word, value in ENGLISH.items() if value < 13)])
# An act, or a round.
STAGE = re.compile(
    rf"第 ?(?P<a>{NUMERAL}) ?(?:幕|轮|輪|阶段|階段|回合|次(?=搜))"
    rf"|(?<![一-鿿])(?P<b>[一二三四五1-5])[轮輪幕](?![一-鿿](?<![线線搜]))"
    rf"|(?<![a-z])(?:act|round|phase|stage)[ _-]?(?P<c>[0-9]{{1,2}}|(?:{_SPELT})(?![a-z]))"
    rf"|(?<![a-z])(?P<d>{'|'.join(_ORDINALS)})[ _-](?:act|round)(?![a-z])",
    re.I,
)
_NUMBERS = re.compile(
    rf"^\W*[一二三四五六七八九十]{{1,3}}(?:[、.) ]|$)|第 ?(?:{NUMERAL}) ?(?:部分|[页章节张])"
    rf"|(?:{NUMERAL}|两)[条张个份](?=线索|证据|道具)|(?<=线索|证据|角色|玩家|结局)[一二三四五六七八九十]+"
    r"|(?<![a-z])(?:[a-z]|no\.? ?)?[0-9]+(?:号|人|(?:st|nd|rd|th)(?![a-z]))?",
    re.I,
)
_BRACKETED = re.compile(r"[(\[【〔]([^()\[\]【】〔〕]*)[)\]】〕]")
_ALWAYS_PARTS = re.compile(r"[|:,、;+=~《》「」“”\"—–\x00]| [-·•.] |__")
# Chinese has no spaces, so beside it any of these parts two pieces.
_PARTS_CHINESE = re.compile(r"(?<=[^\x00-\x7f’])[ _.-]+|[ _.-]+(?=[^\x00-\x7f])")
_EDGES = " _-.·•#*&!?。'’()[]【】/"


@dataclass(frozen=True, slots=True)
class Label:
    # The lists of `words.toml` whose words it has.
    kinds: frozenset[str]
    # Those of its first piece, if that is made of known words alone, as in "Solution: the butler".
    lead: frozenset[str]
    # The pieces that are more than known words and numbers, such as a person's name.
    pieces: tuple[str, ...]
    # The same, of those in brackets.
    asides: tuple[str, ...]
    # The number of the act or round that it names, or 0.
    stage: int

    @property
    def is_exact(self) -> bool:
        return not self.pieces and not self.asides

    def says(self, *kinds: str) -> bool:
        return not self.kinds.isdisjoint(kinds)

    def leads_with(self, *kinds: str) -> bool:
        return not self.lead.isdisjoint(kinds)


@lru_cache(maxsize=8192)
def label(text: str) -> Label:
    text = narrowed(bare(text)[:LONGEST_LABEL])
    stage = stage_in(text)
    text = _NUMBERS.sub("\x00", STAGE.sub("\x00", text))
    outside = _pieces(_BRACKETED.sub("\x00", text))
    inside = _pieces("\x00".join(_BRACKETED.findall(text)))
    first = next((piece for piece in outside or inside if _kinds(piece) or _rest(piece)), "")
    return Label(
        kinds=_kinds("\x00".join(outside + inside)),
        lead=frozenset() if _rest(first) else _kinds(first),
        pieces=tuple(_trimmed(piece) for piece in outside if _rest(piece)),
        asides=tuple(_trimmed(piece) for piece in inside if _rest(piece)),
        stage=stage,
    )


def bare(text: str) -> str:
    return text.replace("**", "").strip()


def key(text: str) -> str:
    """What two spellings of one name have in common: "Bride's Father" and brides_father."""
    return re.sub(r"[\W_]+", "", plain(text))


def stage_in(text: str) -> int:
    match = STAGE.search(text)
    return number(next(filter(None, match.groups()))) if match else 0


def number(spelt: str) -> int:
    spelt = spelt.lower()
    return _SMALL_NUMBERS.get(spelt) or int(amount(spelt) or 0)


def in_order(path: str) -> list[tuple[int, str]]:
    """A key that sorts page 2 before page 10, and 第二幕 before 第三幕."""
    runs = re.split(r"([0-9]{1,9}|(?<=[第索据色])[一二三四五六七八九十]{1,3}|/)", plain(path))
    return [
        (number(run), "") if index % 2 and run != "/" else (-1, run)
        for index, run in enumerate(runs)
    ]


def section_kind(heading: str) -> str:
    """Which field of a book this heading is over, or ""."""
    text = narrowed(bare(heading)[:LONGEST_LABEL])
    return next((k for k in lists_in("sections") if pattern("sections", k).search(text)), "")


def column_kind(heading: str) -> str:
    text = plain(bare(heading)[:LONGEST_LABEL]).strip(" .:")
    return next((k for k in lists_in("columns") if pattern("columns", k).fullmatch(text)), "")


def _pieces(text: str) -> list[str]:
    parts = _ALWAYS_PARTS.split(text)
    split = (_PARTS_CHINESE.split(part) if CHINESE.search(part) else [part] for part in parts)
    pieces = (piece.replace("_", " ").strip(_EDGES) for each in split for piece in each)
    return [" ".join(piece.split()) for piece in pieces if any(map(str.isalnum, piece))]


def _uncamelled(text: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z])", " ", text)


def _kind(word: str) -> str:
    return _KIND_OF.get(re.sub("[_-]", " ", word.lower()).replace("’", "'"), "filler")


def _kinds(text: str) -> frozenset[str]:
    return frozenset(map(_kind, _WORD.findall(_uncamelled(text)))) - {"filler"}


def _rest(piece: str) -> str:
    return key(_WORD.sub("", _uncamelled(piece)))


def _trimmed(piece: str) -> str:
    """A name without what is written around it: 张三 from 凶手张三的剧本."""
    while True:
        words = [m for m in _WORD.finditer(piece) if _kind(m[0]) in _AROUND_A_NAME]
        if words and words[0].start() == 0:
            piece = piece[words[0].end() :].strip(_EDGES)
        elif words and words[-1].end() == len(piece):
            piece = piece[: words[-1].start()].strip(_EDGES)
            piece = re.sub(r"(?i)(?:的|是|['’]s|[ -](?:is[ -])?the|[ -]is)$", "", piece)
        else:
            return piece
