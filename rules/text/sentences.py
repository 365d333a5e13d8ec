"""Split a text into sentences, and put sentences together."""

import re
from collections.abc import Iterable

from rules.text.words import CHINESE, is_chinese

_QUOTED = (
    r"「[^「」]*」|“[^“”]*”|『[^『』]*』|\"[^\"\n]*\"|‘[^‘’]*’"
    r"|(?<![A-Za-z0-9])'(?:[^'\n]|'(?=[a-z])){1,300}'(?![a-z])"
)
QUOTATION = re.compile(_QUOTED)
_SENTENCE_END = re.compile(
    rf"(?P<quoted>{_QUOTED})|[。！？]+|(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bMrs)(?<!\.m)[.!?](?=\s|$)"
    # A line that stops at a comma, or in mid-sentence in English, was only wrapped.
    r"|(?<![，、,])\n(?![a-z])"
)
# Cuts at every stop and line end, quoted or not, and loses nothing: for chat, and for diffs.
UP_TO_A_STOP = re.compile(r"[^\n。！？.!?]*[\n。！？.!?]|[^\n。！？.!?]+")


def sentences(text: str) -> list[str]:
    """A text's sentences, as written. A quotation stays whole."""
    ends = [match.end() for match in _SENTENCE_END.finditer(text) if not match["quoted"]]
    parts = (text[a:b].strip() for a, b in zip([0, *ends], [*ends, len(text)], strict=True))
    return [part for part in parts if any(map(str.isalnum, part))]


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
    return sentence + ("。" if is_chinese(sentence) or CHINESE.match(sentence[-1]) else ".")
