"""A title typed above a script, which YAML would take for a broken first key."""

import re

from scripts_app.format.schema import SCRIPT
from scripts_app.format.values import key_spelling

# Comments and blank lines included.
MAX_HEADING_LINES = 500
LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n)")
KEY = re.compile(r"([^:：]*)[:：]")
# A line that means something to YAML: a list item, a marker, a flow mapping, or `key: value`.
STRUCTURE = re.compile(r"\s*(-(\s|$)|[{%?]|```|---(\s|$))|.*:(\s|$)")


def without_heading(text: str) -> str:
    """Blank what stands above the first section, unless it is YAML. Lines keep their numbers."""
    start = 0
    for count in range(MAX_HEADING_LINES + 1):
        if not (match := LINE.match(text, start)):
            break
        line, key = match[1], KEY.match(match[1])
        if line.rstrip() == "---" or (key and SCRIPT.part(key_spelling(key[1]))):
            return "\n" * count + text[start:]
        if STRUCTURE.match(line) and not line.lstrip().startswith("#"):
            break
        start = match.end()
    return text
