"""What a text is about, as a set of terms: English word stems and pairs of Chinese characters.

Looser than `likeness`, because a question shares only a word or two with its answer.
"""

import re
from collections.abc import Iterable, Set
from functools import lru_cache

from rules.text.likeness import is_chinese, units
from rules.text.normalising import plain
from rules.text.times import Time, find_times

_HAN = re.compile(r"[\u3400-\u9fff]+")
_EMPTY_CHINESE = re.compile(
    "为什么|什么|怎么[样办]?|回事|时候|[昨今那当][天晚夜早]|晚上|知道|觉得|认为|已经|自己|现在|到底"
    "|一[直下个些样起次点]|[之以然][后前]|大家|事情|东西|可[以能]|关于|告诉|请问|说说|解释|如果|因为"
    "|所以|[真别]的|别人|有人|看法|意思|那[里边]|这[里边]|哪[里儿]"
    "|[你您我他她它们的了吗呢吧啊呀是在有没不和跟与也都就还又把被给这那哪谁过着很说个么得要会去到对让再才]"
)
_PLAIN_CHARACTERS = (
    "人事话来走看听见拿放做干打用想问叫多少大小好上下里外前后时点能该为吃进出回开关真太最还从往向"
)
_EMPTY_ENGLISH = frozenset(
    units(
        "what when where why how which whom whose about know knew think thought tell told say said "
        "says any anything anyone something someone somebody nothing no not never ever really just "
        "can could should shall may might must don didn doesn isn wasn haven won if than too very "
        "all some one ones more most much only also still now here out up off over get got go went "
        "going come came make made take took please well yes right like thing things happen "
        "happened these those since after before while because been being every other others own "
        "mrs mr ms tonight last night time see saw seen"
    )
)


@lru_cache(maxsize=8192)
def terms(text: str) -> frozenset[str]:
    text = plain(_without_times(text))
    found = {word for word in units(_HAN.sub(" ", text)) if len(word) > 2} - _EMPTY_ENGLISH
    for stretch in _stretches(text):
        found.update(stretch[n : n + 2] for n in range(len(stretch) - 1))
    return frozenset(found)


def lone_characters(text: str) -> set[str]:
    """Chinese words of one character, such as 茶 in 茶呢, which make no pair."""
    lone = {part for part in _stretches(plain(_without_times(text))) if len(part) == 1}
    return lone - set(_PLAIN_CHARACTERS)


def mass(found: Set[str]) -> int:
    """How much some terms say: about 2 a word, in either language."""
    pairs = [term for term in found if _HAN.match(term)]
    return len(set("".join(pairs))) + 2 * (len(found) - len(pairs))


def all_terms(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(term for text in texts for term in terms(text))


@lru_cache(maxsize=8192)
def times(text: str) -> tuple[Time, ...]:
    return tuple(mention.time for mention in find_times(text))


def minutes(text: str) -> set[int]:
    """Each minute that a text names, on the 12-hour clock."""
    return {end // 60 % 720 for time in times(text) for end in (time.start, time.end)}


def joined(parts: Iterable[str]) -> str:
    line = ""
    for part in filter(None, parts):
        line += part if not line or line[-1] in "。！？：」" else f" {part}"
    return line


def closed(sentence: str) -> str:
    """A sentence with its full stop."""
    sentence = sentence.strip().rstrip("，,；;：:—")
    if not sentence or sentence.rstrip("」”\"'")[-1:] in "。！？.!?…":
        return sentence
    return sentence + ("。" if is_chinese(sentence) or _HAN.match(sentence[-1]) else ".")


def _stretches(text: str) -> list[str]:
    return _HAN.findall(_EMPTY_CHINESE.sub(" ", text))


def _without_times(text: str) -> str:
    for mention in reversed(find_times(text)):
        text = f"{text[: mention.start]} {text[mention.end :]}"
    return text
