"""Measure and wrap short labels for a picture, with no font at hand."""

import re
import unicodedata

# Latin words stay whole, and closing punctuation stays with what it follows.
_PIECES = re.compile(r"(?:[!-~À-ɏ]+|\S)[，。、；：！？）」』”]*\s*")


def ems(text: str) -> float:
    """A generous estimate of the width, in multiples of the font size."""
    return sum(map(_em, text))


def wrap(text: str, width: float) -> tuple[str, ...]:
    """Lines of at most `width` ems. Only a word that is wider than a line is broken."""
    lines = [""]
    for piece in _PIECES.findall(" ".join(text.split())):
        for bit in [piece] if ems(piece.rstrip()) <= width else piece:
            if ems((lines[-1] + bit).rstrip()) > width:
                lines.append("")
            lines[-1] += bit
    return tuple(line.strip() for line in lines if line.strip())


def wrap_evenly(text: str, width: float) -> tuple[str, ...]:
    """As few lines as `wrap` gives, with no stray character left alone on the last."""
    lines = wrap(text, width)
    even = wrap(text, min(width, ems(text) / max(len(lines), 1) + 0.9))
    return even if len(even) == len(lines) and not text.isascii() else lines


def _em(char: str) -> float:
    if unicodedata.east_asian_width(char) in "WFA" or char in "MWmw@":
        return 1
    if char in " .,'!:;fijlrtI":
        return 0.4
    return 0.75 if char.isupper() else 0.62
