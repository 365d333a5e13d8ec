"""Read a script file: each scalar gets the type that its field wants, and every shape is kept."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, StringConstraints

from rules.common.errors import Fault, Unreadable
from scripts_app.files.comments import Comment, read_comments
from scripts_app.files.nodes import YamlNode, limited_text, parse, parse_json, repeated
from scripts_app.files.slips import find_slips
from scripts_app.files.syntax import LINE_END, colon_advice
from scripts_app.format.fields import Field, Group, Range, RoleIds, Rows, Texts
from scripts_app.format.rows import EMOTIONAL, ROLES
from scripts_app.format.schema import META, SCRIPT
from scripts_app.format.values import (
    NUMBER_OR_DATE,
    UNQUOTED,
    Document,
    KeyPath,
    dotted,
    is_empty,
    key_spelling,
)

MAX_FAULTS_SHOWN = 20
NULLS = ("", "~", "null", "Null", "NULL")
BOOLEANS = {word: word[0] in "tT" for word in ("true", "True", "TRUE", "false", "False", "FALSE")}
DECIMAL = re.compile(r"-?[0-9]{1,18}(\.[0-9]{1,15})?")

# Of what stands above a script, such as a title. Comments and blank lines count.
MAX_HEADING_LINES = 500
LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n)")
KEY = re.compile(r"([^:：]*)[:：]")
# A line that means something to YAML: a list item, a marker, a flow mapping, or `key: value`.
STRUCTURE = re.compile(r"\s*(-(\s|$)|[{%?]|```|---(\s|$))|.*:(\s|$)")
FENCE = re.compile(r"(?:```+|~~~+)[ \t]*(\w*)[^`]*")
# How YAML or JSON begins, in a fence that names no language.
DATA = re.compile(r"\s*([-#{]|[\w ]+[:：])")


NoteText = Annotated[str, StringConstraints(max_length=2000, pattern=r"^[^\x00]*$")]
# Unique in its table, whose index cannot hold a longer one.
NoteKey = Annotated[str, StringConstraints(max_length=600, pattern=r"^[^\x00]*$")]


class WaiverNote(BaseModel):
    rule: NoteKey
    anchor: NoteKey
    reason: NoteText


class ReviewNote(BaseModel):
    key: NoteKey
    answer: NoteText
    basis: NoteText


class CheckerNotes(BaseModel):
    """What editors have told the checker. A zip carries them, and YAML does not."""

    waivers: list[WaiverNote] = []
    reviews: list[ReviewNote] = []


@dataclass(frozen=True)
class ScriptFile:
    document: Document
    lines: Mapping[KeyPath, int | None]
    comments: list[Comment] = field(default_factory=list)
    # Whether it stood in a Markdown code fence.
    was_fenced: bool = False
    notes: CheckerNotes = field(default_factory=CheckerNotes)

    def line_of(self, path: KeyPath) -> int | None:
        """The line of a value or, if it is absent, of the nearest thing that would hold it."""
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path)

    def located(self, faults: Iterable[Fault]) -> list[Fault]:
        return [replace(fault, line=self.line_of(fault.path)) for fault in faults]


def read_script(data: bytes) -> ScriptFile:
    """Raises Unreadable."""
    whole = limited_text(data)
    unfenced = without_fences(whole)
    text = without_heading(unfenced)
    root = parse(text)
    file = _script(root, find_slips(root, LINE_END.split(text)))
    return replace(file, comments=read_comments(text, file.document), was_fenced=unfenced != whole)


def read_json_script(data: bytes) -> ScriptFile:
    """A JSON object with the script under "document". Raises Unreadable."""
    body = parse_json(data).value
    if not isinstance(body, dict) or "document" not in body:
        raise Unreadable.at(None, _("Send a JSON object with the script under “document”."))
    return _script(body["document"])


def _script(root: YamlNode, slips: Iterable[Fault] = ()) -> ScriptFile:
    reader = _Reader()
    if isinstance(root.value, str):  # With no half-width colon, a whole file is one text.
        reader.check_colon(SCRIPT, root.value, root, ())
        if reader.faults:
            raise Unreadable(reader.faults)
    document = reader.group(SCRIPT, root, ()) if isinstance(root.value, dict) else {}
    faults = sorted([*slips, *reader.faults], key=lambda fault: fault.line or 0)
    if faults and (META.key in document or ROLES.key in document):
        raise Unreadable(faults[:MAX_FAULTS_SHOWN])
    if ROLES.key not in document and not any(map(META.part, META.mapping(document.get("meta")))):
        message = _("This is not a script: it has no meta section with a title, and no roles.")
        raise Unreadable([Fault(message, root.line), *reader.faults[:MAX_FAULTS_SHOWN]])
    return ScriptFile(document, reader.lines)


class _Reader:
    """`path` is where the format puts a value, even where the file leaves out a level."""

    def __init__(self) -> None:
        self.lines: dict[KeyPath, int | None] = {}
        self.faults: list[Fault] = []

    def read(self, part: Field | Group | None, node: YamlNode, path: KeyPath) -> Any:
        self.lines[path] = node.line
        if part is None or _is_blank(node):
            return self.untyped(node, path)
        faults = len(self.faults)
        value = self.typed(part, node, path)
        if part.added and (len(self.faults) > faults or not part.fits(value)):
            # An older file's own key of this name. The checker says that it is not understood.
            del self.faults[faults:]
            return self.untyped(node, path)
        return value

    def typed(self, part: Field | Group, node: YamlNode, path: KeyPath) -> Any:
        if isinstance(part, Rows):
            return self.rows(part, node, path)
        if isinstance(part, Group):
            return self.group(part, node, path)
        return self.field(part, node, path)

    def rows(self, rows: Rows, node: YamlNode, path: KeyPath) -> Any:
        if isinstance(node.value, list):
            return [self.group(rows, item, (*path, n)) for n, item in enumerate(node.value)]
        # A mapping with none of a row's keys is some other layout, such as roles keyed by id.
        keys = node.value if isinstance(node.value, dict) else ()
        is_one_row = any(rows.part(key_spelling(key)) for key in keys)
        if is_one_row or rows is EMOTIONAL or (rows.main and isinstance(node.value, str)):
            return self.group(rows, node, (*path, 0))
        return self.wrong(node, path, _("a list, with “- ” before each item"))

    def group(self, group: Group, node: YamlNode, path: KeyPath) -> Any:
        if path:
            self.lines[path] = node.line
        if isinstance(node.value, dict):
            entries = self.respelled(group, node.value, path)
            return {k: self.read(group.part(k), v, (*path, k)) for k, v in entries.items()}
        if _is_blank(node):
            return self.untyped(node, path)
        if node.unquoted and isinstance(node.value, str):
            self.check_colon(group, node.value, node, path)
        if group.main:
            return self.read(group.part(group.main), node, (*path, group.main))
        return self.wrong(node, path, _("indented “key: value” lines"))

    def field(self, field: Field, node: YamlNode, path: KeyPath) -> Any:
        if isinstance(node.value, str):
            try:
                return field.read(node.value)
            except ValueError:
                return self.wrong(node, path, str(field.expected))
        if not field.takes(type(node.value)):
            return self.wrong(node, path, str(field.expected))
        if isinstance(node.value, dict):
            return self.untyped(node, path)
        return [self.item(field, item, (*path, n)) for n, item in enumerate(node.value)]

    def item(self, field: Field, node: YamlNode, path: KeyPath) -> Any:
        if isinstance(node.value, str) or isinstance(field, Range):
            return self.read(field, node, path)
        if isinstance(field, RoleIds):
            return self.wrong(node, path, str(field.expected))
        is_pair = isinstance(node.value, dict) and len(node.value) == 1
        if is_pair or isinstance(field, Texts) or field.takes(dict):
            return self.untyped(node, path)
        return self.wrong(node, path, str(field.expected))

    def untyped(self, node: YamlNode, path: KeyPath) -> Any:
        self.lines[path] = node.line
        if isinstance(node.value, list):
            return [self.untyped(item, (*path, n)) for n, item in enumerate(node.value)]
        if isinstance(node.value, dict):
            return {key: self.untyped(item, (*path, key)) for key, item in node.value.items()}
        return _unquoted_value(node.value) if node.unquoted else node.value

    def respelled(
        self, group: Group, entries: dict[str, YamlNode], path: KeyPath
    ) -> dict[str, YamlNode]:
        """`Roles:` would otherwise pass as an unknown key, and leave the script with no roles."""
        spelled: dict[str, YamlNode] = {}
        for key, node in entries.items():
            self.check_colon(group, key, node, path)
            meant = key_spelling(key) if group.part(key_spelling(key)) else key
            if meant in spelled:
                self.faults.append(Fault(repeated(key, spelled[meant].line), node.line, path))
            spelled[meant] = node
        return spelled

    def check_colon(self, group: Group, text: str, node: YamlNode, path: KeyPath) -> None:
        """`lines：text` is one scalar to YAML."""
        meant, colon, _rest = key_spelling(text).partition(":")
        if colon and group.part(meant):
            message = _("Write the key “%(key)s” as “%(meant)s: ”.")
            message %= {"key": text[:40], "meant": meant}
            if text[len(meant) :].startswith("："):
                message = colon_advice("：")
            self.faults.append(Fault(message, node.line, path))

    def wrong(self, node: YamlNode, path: KeyPath, expected: str) -> None:
        if isinstance(node.value, str):
            found = f"“{node.value[:40].strip()}”"
        else:
            found = _("a list") if isinstance(node.value, list) else _("a mapping")
        message = _("%(path)s should be %(expected)s, but is %(found)s.")
        values = {"path": dotted(path), "expected": expected, "found": found}
        self.faults.append(Fault(message % values, node.line, path))


def _is_blank(node: YamlNode) -> bool:
    return is_empty(node.value) or (node.unquoted and node.value in NULLS)


def _unquoted_value(text: str) -> Any:
    """With no field to say, only what would be written back the same way becomes a number."""
    if text in NULLS:
        return None
    if DECIMAL.fullmatch(text):
        number = float(text) if "." in text else int(text)
        if str(number) == text:
            return number
    if NUMBER_OR_DATE.fullmatch(text):
        return {UNQUOTED: text}
    return BOOLEANS.get(text, text)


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
    for _number in range(MAX_HEADING_LINES + 1):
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
