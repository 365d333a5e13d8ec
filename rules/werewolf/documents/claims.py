"""What a document says of its role: id, names, team, night priority and option defaults."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Final, Generic, TypeVar

from rules.common.markdown import MarkdownBlock
from rules.engines.werewolf.cards import NEUTRAL, VILLAGE, WOLVES
from rules.werewolf.documents.outline import Outline, SourceLine, column, lines_of, plain, rows_of

T = TypeVar("T")

_KEYS: Final = {
    "id": r"(角色|role)(id|标识符?|代号)",
    "bare_id": r"id|标识符?",
    "name_zh": r"(角色)?(中文名[称稱]?|名称)|角色名|chinesename",
    "name_en": r"(角色)?英文名[称稱]?|(english|role)?name",
    "team": r"(所属|角色|初始)?[阵陣][营營]|team|faction|alignment",
    "priority": r"(夜[间晚])?(行动)?[优優]先[级級]|(night)?(action)?priority",
    "night_action": r"夜[间晚]行动|nightaction",
}
_TEAM_IDS: Final = re.compile(r"(?<![a-z])(village|werewolf|neutral)(?![a-z])", re.I)
_TEAM_WORDS: Final = re.compile(
    rf"(?P<{NEUTRAL}>第三方|中立|独立|third)|(?P<{WOLVES}>狼|wol[fv])|(?P<{VILLAGE}>好人|[村平]民|神职|villag)",
    re.I,
)
_NONE: Final = re.compile(r"(无|無|没有|none|no\b|n/a)", re.I)
_NUMBER: Final = re.compile(r"\d{1,3}(?!\d)")
_PRIORITY: Final = re.compile(
    r"(?:[优優]先[级級]|priority)(?: ?(?:设为|设置为|[为是:=]|is|of))? ?(\d{1,3})(?![\d.]\d)", re.I
)
_ABOUT_WINNING: Final = re.compile(r"胜利|获胜|\b(win|victory)", re.I)
_SELF: Final = re.compile(r"本角色|该角色|its\b")
_NO_SUBJECT: Final = re.compile(
    r"(建议|当前|本角色|该角色|其|的|夜[间晚]|行动|night|action|its| )*", re.I
)


@dataclass(frozen=True)
class Stated(Generic[T]):
    line: int
    value: T


Fields = dict[str, list[SourceLine]]


def fields_of(outline: Outline) -> Fields:
    """The overview's "key: value" pairs, from a table, a list or plain lines."""
    overview = outline.about("overview") or outline.sections[1:2]
    fields: Fields = {}
    for block in (block for part in (outline.sections[0], *overview) for block in part.blocks):
        for key, value in _pairs(block):
            if value.text and (name := _field_named(key)):
                fields.setdefault(name, []).append(value)
    return fields


def title_of(outline: Outline) -> SourceLine | None:
    titles = [block for block in outline.sections[0].blocks if block.level]
    return SourceLine(titles[-1].line, plain(titles[-1].text)) if titles else None


def names_in(text: str) -> list[str]:
    """Those of "守卫 (Bodyguard / Guardian)"."""
    return [name for part in re.split(r"[/、,()]", text) if (name := part.strip())]


def team_in(text: str) -> str | None:
    if match := _TEAM_IDS.search(text):
        return match[1].lower()
    match = _TEAM_WORDS.search(text)
    return match.lastgroup if match else None


def priorities_of(outline: Outline, fields: Fields, names: set[str]) -> list[Stated[int | None]]:
    """Each place that gives the night priority. None says that the role is never woken.

    `names` are the role's own, in lower case. "P1" ranks a role's importance, and is no priority.
    """
    claims: list[Stated[int | None]] = [
        Stated(line.number, int(match[0]))
        for line in fields.get("priority", ())
        if (match := _NUMBER.match(line.text))
    ]
    skipped_level = 0
    for block in outline.blocks("timing"):
        if block.level and (not skipped_level or block.level <= skipped_level):
            skipped_level = block.level if _ABOUT_WINNING.search(block.text) else 0
        if not skipped_level:
            claims += [*_in_table(block, names), *_in_prose(lines_of(block), names)]
    asleep = [line for line in fields.get("night_action", ()) if _NONE.match(line.text)]
    return claims or [Stated(line.number, None) for line in asleep]


def _pairs(block: MarkdownBlock) -> Iterator[tuple[str, SourceLine]]:
    rows = rows_of(block)
    if len(rows) == 2 and sum(bool(_field_named(cell)) for cell in rows[0].cells) > 1:
        for key, value in zip(rows[0].cells, rows[1].cells, strict=True):
            yield key, SourceLine(rows[1].line, value)
        return
    for row in rows:
        if len(row.cells) > 1:
            yield row.cells[0], SourceLine(row.line, row.cells[1])
    for line in () if block.level else lines_of(block):
        key, _colon, value = line.text.partition(":")
        yield key, SourceLine(line.number, value.strip())


def _field_named(key: str) -> str | None:
    bare = re.sub(r"[\s_:-]", "", key.partition("(")[0])
    return next((name for name, words in _KEYS.items() if re.fullmatch(words, bare, re.I)), None)


def _in_table(block: MarkdownBlock, names: set[str]) -> Iterator[Stated[int | None]]:
    rows = rows_of(block)
    at = column(rows[0], r"^(?!胜利|win).*([优優]先[级級]|priority)") if rows else None
    if at is None:
        return
    for row in rows[1:]:
        named = {name.lower() for cell in row.cells for name in names_in(cell)}
        if named & names and (match := _NUMBER.match(row.cells[at])):
            yield Stated(row.line, int(match[0]))


def _in_prose(lines: Iterable[SourceLine], names: set[str]) -> Iterator[Stated[int | None]]:
    """Only where the subject is this role or is left out: the text also places other roles."""
    for line in lines:
        for index, clause in enumerate(re.split(r"[,。;]", line.text)):
            match = _PRIORITY.search(clause)
            if not match or _ABOUT_WINNING.search(clause):
                continue
            before = clause[: match.start()].lower()
            subject = re.sub(
                r"的|处于|位于|在|'s|\bthe\b|\bhas\b|\bacts at\b|\(", " ", before
            ).strip()
            rests = [subject.removeprefix(name) for name in names if subject.startswith(name)]
            if (index == 0 or _SELF.match(subject)) and "(" not in before:
                rests.append(subject)
            if any(_NO_SUBJECT.fullmatch(rest) for rest in rests):
                yield Stated(line.number, int(match[1]))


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
        for claim in (
            *_options_in_table(block),
            *_in_code(block, subject),
            *_options_in_prose(block, subject),
        ):
            claims.setdefault((claim.line, claim.name), claim)
    return sorted(claims.values(), key=lambda claim: claim.line)


def _options_in_table(block: MarkdownBlock) -> Iterator[OptionClaim]:
    rows = rows_of(block)
    at = column(rows[0], _DEFAULT) if rows else None
    if at is None:
        return
    for row in rows[1:]:
        name = _name_in(" ".join(row.cells[:at]))
        if name and (match := re.match(_VALUE, row.cells[at])):
            yield OptionClaim(row.line, name, _value(match[1]))


def _in_code(block: MarkdownBlock, subject: str | None) -> Iterator[OptionClaim]:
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


def _options_in_prose(block: MarkdownBlock, subject: str | None) -> Iterator[OptionClaim]:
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
