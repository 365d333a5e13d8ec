"""Any text on one line of Markdown, and back. Character references carry what would be misread."""

import re
import sys
from collections.abc import Callable
from typing import Final

_BREAK: Final = r"<br ?/?>"
_ESCAPED: Final = re.compile(rf"{_BREAK}|&#([0-9]{{1,7}});", re.I)
_NEEDS_ESCAPE: Final = re.compile(rf"(?={_BREAK})<|&(?=#[0-9])|[\r\x1b]|\A[^\S\n]|[^\S\n]\Z", re.I)


def escape(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda found: disguise(found[0]), text).replace("\n", "<br>")


def disguise(text: str) -> str:
    """Renders as `text`, but looks like no mark, label or heading."""
    return "".join(f"&#{ord(char)};" for char in text)


def unescape(text: str) -> str:
    return _ESCAPED.sub(_character, text.strip())


def spell(text: str, reads_back: Callable[[str], bool]) -> str:
    """`text` escaped as lightly as `reads_back` allows."""
    for spelling in (escape(text), disguise(text[:1]) + escape(text[1:])):
        if reads_back(spelling):
            return spelling
    return disguise(text)


def _character(found: re.Match[str]) -> str:
    if found[1] is None:
        return "\n"
    code = int(found[1])
    storable = 0 < code <= sys.maxunicode and not 0xD800 <= code <= 0xDFFF
    return chr(code) if storable else found[0]
