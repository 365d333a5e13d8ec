"""What stands around a script and is not YAML: a title, or a chat's words and code fence."""

import re

from scripts_app.files.syntax import LINE_END
from scripts_app.format.schema import SCRIPT
from scripts_app.format.values import key_spelling

# Comments and blank lines included.
MAX_HEADING_LINES = 500
LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n)")
KEY = re.compile(r"([^:：]*)[:：]")
# A line that means something to YAML: a list item, a marker, a flow mapping, or `key: value`.
STRUCTURE = re.compile(r"\s*(-(\s|$)|[{%?]|```|---(\s|$))|.*:(\s|$)")
FENCE = re.compile(r"(?:```+|~~~+)[ \t]*(\w*)[^`]*")
# How YAML or JSON begins, in a fence that names no language.
DATA = re.compile(r"\s*([-#{]|[\w ]+[:：])")


def without_fences(text: str) -> str:
    """Blank all but the YAML or JSON in code fences, if there is any. Lines keep their numbers."""
    if "```" not in text and "~~~" not in text:
        return text
    lines = LINE_END.split(text)
    kept = [""] * len(lines)
    language = None  # Outside a fence.
    for index, line in enumerate(lines):
        if fence := FENCE.fullmatch(line):
            language = fence[1].lower() if language is None else None
        elif language is None and (key := KEY.match(line)) and SCRIPT.part(key[1]):
            return text  # Part of the script is outside, and would be lost.
        elif language == "" and line.strip():
            language = "yaml" if DATA.match(line) else "text"
        if not fence and language in ("yaml", "yml", "json"):
            kept[index] = line
    return "\n".join(kept) if any(kept) else text


def without_heading(text: str) -> str:
    """Blank what stands above the first section, unless it is YAML. Lines keep their numbers."""
    start, comments = 0, ""
    for _ in range(MAX_HEADING_LINES + 1):
        if not (match := LINE.match(text, start)):
            break
        line, key = match[1], KEY.match(match[1])
        if line.rstrip() == "---" or (key and SCRIPT.part(key_spelling(key[1]))):
            return comments + text[start:]
        is_comment = line.lstrip().startswith("#")
        if STRUCTURE.match(line) and not is_comment:
            break
        comments += line.lstrip() + "\n" if is_comment else "\n"
        start = match.end()
    return text
