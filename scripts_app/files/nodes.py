"""YAML as a tree of untyped text with line numbers, built within the limits.

Working from the parser's events means that no scalar is given a type before its field is
known, and that a file past a limit is refused as soon as it gets there.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml
from django.utils.translation import gettext as _

from rules.common.errors import Unreadable
from rules.common.files import text_of
from rules.engines.core.fields import is_storable
from scripts_app.files.syntax import ampersand_advice, explain

MAX_BYTES = 1024 * 1024
MAX_DEPTH = 20
MAX_ALIASES = 200
# libyaml compares each %TAG line with all the others before it yields any event.
MAX_DIRECTIVES = 100
MAX_LIST_ITEMS = 1000
# Keys, scalars, lists and mappings, with each alias counted as all that it stands for.
MAX_VALUES = 30_000

DIRECTIVE = re.compile(r"%TAG[ \t]+!")
CORE_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("null", "bool", "int", "float", "seq", "map")}
TEXT_TAGS = {"!", "tag:yaml.org,2002:str"}


@dataclass(frozen=True, slots=True)
class Place:
    """Where and how a value was typed. Lines count from 1, and columns from 0."""

    line: int
    column: int
    end_line: int
    end_column: int
    is_quoted: bool
    # Within [ ] or { }.
    in_brackets: bool


@dataclass(slots=True)
class YamlNode:
    value: "str | list[YamlNode] | dict[str, YamlNode]"
    # For a value in a mapping, the line of its key.
    line: int | None
    unquoted: bool = False
    # None in JSON, and for an alias.
    place: Place | None = None
    key: "YamlNode | None" = None


def parse(text: str) -> YamlNode:
    if len(DIRECTIVE.findall(text)) > MAX_DIRECTIVES:
        message = _("The file is over the limit of %(limit)s TAG directives.")
        raise Unreadable.at(None, message % {"limit": MAX_DIRECTIVES})
    try:
        # libyaml: a parser in Python takes over a second to reach the end of a file of 1 MB.
        return _Builder(yaml.parse(text, yaml.CSafeLoader)).document()
    except yaml.YAMLError as error:
        # Looking ahead over a run of brackets, libyaml can meet its own limit before ours.
        if isinstance(error, yaml.MarkedYAMLError) and "nesting depth" in (error.problem or ""):
            raise _too_deep(error.problem_mark.line + 1 if error.problem_mark else None) from None
        # Not all JSON is YAML to libyaml, which refuses an escaped surrogate pair.
        with suppress(json.JSONDecodeError, RecursionError):
            return _Builder(json_events(text)).document()
        raise Unreadable([explain(error, text)]) from None


def parse_json(data: bytes) -> YamlNode:
    """The same tree, with no line numbers."""
    try:
        return _Builder(json_events(limited_text(data))).document()
    except json.JSONDecodeError as error:
        message = _("This is not valid JSON (%(cause)s).") % {"cause": error.msg}
        raise Unreadable.at(error.lineno, message) from None
    except RecursionError:
        raise _too_deep(None) from None


def repeated(key: str, first_line: int | None) -> str:
    if first_line is None:
        return _("Duplicate key “%(key)s”.") % {"key": key[:40]}
    message = _("Duplicate key “%(key)s”: it is already on line %(line)s.")
    return message % {"key": key[:40], "line": first_line}


def limited_text(data: bytes) -> str:
    """A file's text. It must be within the limit in UTF-8 too, which is how it is exported."""
    if len(data) > MAX_BYTES or len((text := text_of(data)).encode()) > MAX_BYTES:
        raise Unreadable.at(None, _("The file is over the limit of 1 MB."))
    return text


def _too_deep(line: int | None) -> Unreadable:
    message = _("Nesting is over the limit of %(limit)s levels.")
    return Unreadable.at(line, message % {"limit": MAX_DEPTH})


class _Builder:
    def __init__(self, stream: Iterator[yaml.Event]) -> None:
        self.stream = stream
        self.anchors: dict[str, YamlNode] = {}
        # The lines of anchors on text that no alias has named yet.
        self.unused: dict[str, int | None] = {}
        self.values = self.size = self.aliases = self.brackets = 0

    def document(self) -> YamlNode:
        root = None
        for event in self.stream:
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self.node(event, depth=1)
            if node.value == "":  # A stray `---`.
                continue
            if root:
                message = _("A second document starts here. Keep one script in a file.")
                raise Unreadable.at(node.line, message)
            root = node
        if root is None:
            raise Unreadable.at(None, _("The file is empty."))
        if self.unused:
            raise Unreadable.at(next(iter(self.unused.values())), ampersand_advice())
        return root

    def node(self, event: yaml.Event, depth: int) -> YamlNode:
        line = event.start_mark.line + 1 if event.start_mark else None
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", line, depth)
        assert isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent)
        drops_a_mark = event.tag == "!" and isinstance(event, yaml.ScalarEvent) and not event.style
        if drops_a_mark or (event.tag and event.tag not in CORE_TAGS | TEXT_TAGS):
            message = _("Tags such as %(tag)s are not read. Put text that starts with ! in quotes.")
            raise Unreadable.at(line, message % {"tag": event.tag})
        if isinstance(event, yaml.ScalarEvent):
            unquoted = not event.style and event.tag not in TEXT_TAGS
            node = YamlNode(_storable(event.value, line), line, unquoted)
            self.count(event.value, line, depth)
            if event.anchor:
                self.unused[event.anchor] = line
        else:
            self.count("", line, depth)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            self.brackets += bool(event.flow_style)
            node = YamlNode(self.items(depth) if is_list else self.entries(depth), line)
            self.brackets -= bool(event.flow_style)
        if (start := event.start_mark) and (end := event.end_mark):
            is_quoted = getattr(event, "style", None) in ("'", '"')
            node.place = Place(
                start.line + 1, start.column, end.line + 1, end.column, is_quoted, self.brackets > 0
            )
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def children(self, depth: int) -> Iterator[YamlNode]:
        while not isinstance(event := next(self.stream), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def items(self, depth: int) -> list[YamlNode]:
        items: list[YamlNode] = []
        for item in self.children(depth):
            if len(items) == MAX_LIST_ITEMS:
                message = _("This list is over the limit of %(limit)s items.")
                raise Unreadable.at(item.line, message % {"limit": MAX_LIST_ITEMS})
            items.append(item)
        return items

    def entries(self, depth: int) -> dict[str, YamlNode]:
        entries: dict[str, YamlNode] = {}
        merges = False
        children = self.children(depth)
        for key in children:
            if not isinstance(key.value, str):
                message = _("A key must be text. Put text that starts with [ or { in quotes.")
                raise Unreadable.at(key.line, message)
            if key.value in entries:
                raise Unreadable.at(key.line, repeated(key.value, entries[key.value].line))
            value = next(children)
            entries[key.value] = YamlNode(value.value, key.line, value.unquoted, value.place, key)
            merges |= key.value == "<<" and key.unquoted
        return _merged(entries) if merges else entries

    def alias(self, name: str, line: int | None, depth: int) -> YamlNode:
        self.aliases += 1
        if self.aliases > MAX_ALIASES:
            message = _("The file is over the limit of %(limit)s aliases.")
            raise Unreadable.at(line, message % {"limit": MAX_ALIASES})
        if name not in self.anchors:
            message = _("*%(name)s is an alias of nothing. Put text that starts with * in quotes.")
            raise Unreadable.at(line, message % {"name": name[:40]})
        node = self.anchors[name]
        self.unused.pop(name, None)
        self.count_expansion(node, line, depth)
        return YamlNode(node.value, line, node.unquoted)

    def count_expansion(self, node: YamlNode, line: int | None, depth: int) -> None:
        self.count(node.value if isinstance(node.value, str) else "", line, depth)
        if isinstance(node.value, list):
            for item in node.value:
                self.count_expansion(item, line, depth + 1)
        elif isinstance(node.value, dict):
            for key, item in node.value.items():
                self.count(key, line, depth + 1)
                self.count_expansion(item, line, depth + 1)

    def count(self, text: str, line: int | None, depth: int) -> None:
        self.values += 1
        self.size += len(text.encode(errors="replace"))
        if depth > MAX_DEPTH:
            raise _too_deep(line)
        if self.values > MAX_VALUES:
            message = _("The file is over the limit of %(limit)s values, aliases expanded.")
            raise Unreadable.at(line, message % {"limit": MAX_VALUES})
        if self.size > MAX_BYTES:
            raise Unreadable.at(line, _("With aliases expanded, the file is over 1 MB."))


def _merged(entries: dict[str, YamlNode]) -> dict[str, YamlNode]:
    """Apply YAML's `<<: *defaults`."""
    merge = entries["<<"]
    sources = merge.value if isinstance(merge.value, list) else [merge]
    mappings = [source.value for source in sources if isinstance(source.value, dict)]
    if not mappings or len(mappings) < len(sources):
        return entries
    del entries["<<"]
    for mapping in mappings:
        entries |= {key: node for key, node in mapping.items() if key not in entries}
    return entries


def _storable(text: str, line: int | None) -> str:
    if not is_storable(text):
        raise Unreadable.at(line, _("An escape here stands for no character that text can hold."))
    return text


class _Number(str):
    """Kept as typed until its field is known."""


class _Entries(list[tuple[str, Any]]):
    """An object's members, with any repeated key still there to be reported."""


def json_events(text: str) -> Iterator[yaml.Event]:
    """JSON as YAML events, to meet the same limits. Raises JSONDecodeError or RecursionError."""
    return _events(
        json.loads(
            text,
            object_pairs_hook=_Entries,
            parse_int=_Number,
            parse_float=_Number,
            parse_constant=_Number,
        )
    )


def _events(value: Any) -> Iterator[yaml.Event]:
    if isinstance(value, _Entries):
        yield yaml.MappingStartEvent(None, None, True)
        for key, item in value:
            yield from _events(key)
            yield from _events(item)
        yield yaml.MappingEndEvent()
    elif isinstance(value, list):
        yield yaml.SequenceStartEvent(None, None, True)
        for item in value:
            yield from _events(item)
        yield yaml.SequenceEndEvent()
    else:
        text = str(value) if isinstance(value, str) else json.dumps(value)
        style = '"' if type(value) is str else None
        yield yaml.ScalarEvent(None, None, (True, True), text, style=style)
