"""The option defaults that a document states: in tables, JSON, or a sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from rules.markdown import Block
from rules.role_documents.outline import Outline, column, lines_of, rows_of

_NAME: Final = r"(?<![A-Za-z0-9_])([A-Za-z][a-z0-9]{0,40}(?:[A-Z_][a-z0-9]{0,40}){1,12})"
_VALUE: Final = (
    r"""("[^"\n]{0,80}"|'[^'\n]{0,80}'|-?\d{1,9}(?:\.\d{1,9})?|[A-Za-z_]{1,80}|[是否])"""
)
_DEFAULT: Final = r"(?:默[认認]值?|[Dd]efault(?:s to)?|DEFAULT)"
_MEMBER: Final = re.compile(rf"""(?<!\w)["']?(\w{{1,80}})["']? ?: {{0,20}}(?:(\{{)|{_VALUE})""")
_ASSIGNED: Final = re.compile(rf"{_DEFAULT}(?:[ :]{{0,2}}|[^,。;(]{{1,30}}\(){_NAME} ?= ?{_VALUE}")
_RECOMMENDED: Final = re.compile(rf"{_DEFAULT} ?[:为是=]? ?{_VALUE}")
_MARKED: Final = re.compile(rf"^{_VALUE} ?\({_DEFAULT}\)")
_WORDS: Final = {"true": True, "yes": True, "是": True, "false": False, "no": False, "否": False}
_SCHEMA_KEYS: Final = re.compile(r"(min|max|default)Value|settingsSchema|actionType|actionData")


@dataclass(frozen=True)
class OptionClaim:
    line: int
    name: str
    value: bool | float | str


def options_of(outline: Outline) -> list[OptionClaim]:
    claims = {
        (line.number, match[1]): OptionClaim(line.number, match[1], _value(match[2]))
        for block in outline.blocks()
        for line in lines_of(block)
        for match in _ASSIGNED.finditer(line.text)
    }
    subject = None
    for block in outline.blocks("options"):
        if block.level:
            subject = _name_in(block.text[:400])
        for claim in (*_in_table(block), *_in_code(block, subject), *_in_prose(block, subject)):
            claims.setdefault((claim.line, claim.name), claim)
    return sorted(claims.values(), key=lambda claim: claim.line)


def _in_table(block: Block) -> Iterator[OptionClaim]:
    rows = rows_of(block)
    at = column(rows[0], _DEFAULT) if rows else None
    if at is None:
        return
    for row in rows[1:]:
        name = _name_in(" ".join(row.cells[:at]))
        if name and (match := re.match(_VALUE, row.cells[at])):
            yield OptionClaim(row.line, name, _value(match[1]))


def _in_code(block: Block, subject: str | None) -> Iterator[OptionClaim]:
    """Read member by member, since such code is seldom strict JSON."""
    if block.kind != "fence":
        return
    for line, text in enumerate(block.node.content.split("\n"), block.line + 1):
        for key, opens, value in _MEMBER.findall(text.partition("//")[0]):
            is_option = re.fullmatch(_NAME, key) and not _SCHEMA_KEYS.fullmatch(key)
            if opens:
                subject = key if is_option else subject
            elif key in ("name", "key", "id"):
                subject = _name_in(value) or subject
            elif key in ("default", "defaultValue") and subject:
                yield OptionClaim(line, subject, _value(value))
            elif is_option:
                yield OptionClaim(line, key, _value(value))


def _in_prose(block: Block, subject: str | None) -> Iterator[OptionClaim]:
    for line in lines_of(block):
        match = _MARKED.search(line.text) or _RECOMMENDED.search(line.text)
        if match and not _ASSIGNED.search(line.text):
            name = _name_in(line.text[: match.start()]) or subject
            if name:
                yield OptionClaim(line.number, name, _value(match[1]))


def _name_in(text: str) -> str | None:
    match = re.search(_NAME, text)
    return match[1] if match else None


def _value(text: str) -> bool | float | str:
    if re.fullmatch(r"-?[\d.]+", text):
        return float(text) if "." in text else int(text)
    return _WORDS.get(text.lower(), text.strip("\"'"))
