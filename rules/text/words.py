"""Split Chinese or English text into words, and read the word lists in `words.toml`.

Chinese has no spaces, so each of its characters is a token. Two count as one English word.
"""

import re
import tomllib
from importlib.resources import files
from typing import Final

from rules.text.caching import cache_short
from rules.text.normalising import plain

_LISTS: Final = tomllib.loads(files("rules.text").joinpath("words.toml").read_text("utf-8"))


def word_list(section: str, name: str) -> list[str]:
    return str(_LISTS[section][name]).split()


def synonyms(language: str) -> dict[str, str]:
    """Each word, with the one that stands for its group."""
    groups = (group.split() for group in _LISTS["synonyms"][language].split(","))
    return {word: group[0] for group in groups for word in group}


_CHARACTERS: Final = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
CHINESE: Final = re.compile(f"[{_CHARACTERS}]+")
_TOKEN: Final = re.compile(
    rf"[{_CHARACTERS}]|[0-9]+(?:[:.][0-9]+)*|[^\W0-9_{_CHARACTERS}]+(?:['’][a-z]+)?"
)
_GRAMMAR: Final = frozenset(word_list("stop", "grammar"))
STOP_WORDS: Final = _GRAMMAR.union(word_list("stop", "everyday"))
PARTICLES: Final = "".join(word_list("stop", "particles"))
_ENDING: Final = re.compile(r"(?<=[a-z]{3})(ing|ed|es|(?<!s)s|e|ly)$")
_DOUBLED: Final = re.compile(r"([b-df-hj-np-tv-z])\1$")


def tokens(text: str) -> list[str]:
    """A text's characters, numbers and words in lower case. "Ann's" is "ann", "didn't" "not"."""
    found = _TOKEN.findall(plain(text).replace("’", "'"))
    return ["not" if token.endswith("n't") else token.partition("'")[0] for token in found]


@cache_short(longest=30, most=8192)
def stem(word: str) -> str:
    return _DOUBLED.sub(r"\1", _ENDING.sub("", word))


@cache_short(longest=500, most=1024)
def stems(text: str) -> tuple[str, ...]:
    """In order, less pronouns and grammar: "you hid the keys" gives what "she hid a key" does."""
    return tuple(stem(token) for token in tokens(text) if token not in _GRAMMAR)


def size(token: str) -> int:
    return 1 if CHINESE.match(token) else 2


def length(text: str) -> int:
    """How long a text is to read: 1 a Chinese character, 2 any other word."""
    return sum(map(size, _TOKEN.findall(text)))


@cache_short(longest=500, most=1024)
def weight(text: str) -> int:
    """How much a text says: its length, less pronouns and grammar."""
    return sum(map(size, stems(text)))


def is_chinese(text: str) -> bool:
    """Whether characters make up most of the text's length."""
    return 2 * sum(map(len, CHINESE.findall(text))) > length(text)
