"""YAML as a tree of untyped text with line numbers, built within the limits.

Working from the parser's events means that no scalar is given a type before its field is
known, and that a file past a limit is refused as soon as it gets there.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _
from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from scripts_app.faults import Unreadable
from scripts_app.files.syntax import explain

MAX_BYTES = 1024 * 1024
# The parser is slow over whitespace, so these two bound the time that a file can take.
MAX_LINES = 30_000
MAX_WORDS = 100_000
MAX_DEPTH = 20
MAX_ALIASES = 200
MAX_LIST_ITEMS = 1000
# Keys, scalars, lists and mappings, with each alias counted as all that it stands for.
MAX_VALUES = 10_000

CORE_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("null", "bool", "int", "float", "seq", "map")}
TEXT_TAGS = {"!", "tag:yaml.org,2002:str"}


@dataclass(slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    # For a value in a mapping, the line of its key.
    line: int
    unquoted: bool = False


def parse(data: bytes) -> Node:
    if len(data) > MAX_BYTES:
        raise Unreadable.at(None, _("The file is over the limit of 1 MB."))
    if len(data.splitlines()) > MAX_LINES or len(data.split()) > MAX_WORDS:
        message = _("The file is over the limit of %(lines)s lines or %(words)s spaced words.")
        raise Unreadable.at(None, message % {"lines": MAX_LINES, "words": MAX_WORDS})
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable.at(line, _("This is not UTF-8 text. Save the file as UTF-8.")) from None
    try:
        return _Builder(YAML(typ="safe", pure=True).parse(text)).document()
    except YAMLError as error:
        raise Unreadable([explain(error, text)]) from None
    except (ValueError, OverflowError, AssertionError) as error:
        # What ruamel.yaml raises for an escape past U+10FFFF, or an unknown %YAML version.
        message = _("This is not valid YAML (%(cause)s).") % {"cause": error}
        raise Unreadable.at(None, message) from None


class _Builder:
    def __init__(self, stream: Iterator[events.Event]) -> None:
        self.stream = stream
        self.anchors: dict[str, Node] = {}
        self.values = self.size = self.aliases = 0

    def document(self) -> Node:
        root = None
        for event in self.stream:
            if not isinstance(event, events.NodeEvent):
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
        return root

    def node(self, event: events.Event, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, events.AliasEvent):
            return self.alias(event.anchor, line, depth)
        assert isinstance(event, events.ScalarEvent | events.CollectionStartEvent)
        if event.tag and event.tag not in CORE_TAGS | TEXT_TAGS:
            message = _("Tags such as %(tag)s are not read. Put text that starts with ! in quotes.")
            raise Unreadable.at(line, message % {"tag": event.tag})
        if isinstance(event, events.ScalarEvent):
            unquoted = not event.style and event.tag not in TEXT_TAGS
            node = Node(_storable(event.value, line), line, unquoted)
            self.count(event.value, line, depth)
        else:
            self.count("", line, depth)
            is_list = isinstance(event, events.SequenceStartEvent)
            node = Node(self.items(depth) if is_list else self.entries(depth), line)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def items(self, depth: int) -> list[Node]:
        items: list[Node] = []
        for item in self.children(depth):
            if len(items) == MAX_LIST_ITEMS:
                message = _("This list is over the limit of %(limit)s items.")
                raise Unreadable.at(item.line, message % {"limit": MAX_LIST_ITEMS})
            items.append(item)
        return items

    def entries(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        children = self.children(depth)
        for key in children:
            if not isinstance(key.value, str):
                message = _("A key must be text. Put text that starts with [ or { in quotes.")
                raise Unreadable.at(key.line, message)
            if key.value in entries:
                message = _("Duplicate key “%(key)s”: it is already on line %(line)s.")
                first = entries[key.value].line
                raise Unreadable.at(key.line, message % {"key": key.value, "line": first})
            value = next(children)
            entries[key.value] = Node(value.value, key.line, value.unquoted)
        return _merged(entries)

    def alias(self, name: str, line: int, depth: int) -> Node:
        self.aliases += 1
        if self.aliases > MAX_ALIASES:
            message = _("The file is over the limit of %(limit)s aliases.")
            raise Unreadable.at(line, message % {"limit": MAX_ALIASES})
        if name not in self.anchors:
            message = _("*%(name)s is an alias of nothing. Put text that starts with * in quotes.")
            raise Unreadable.at(line, message % {"name": name[:40]})
        node = self.anchors[name]
        self.count_expansion(node, line, depth)
        return Node(node.value, line, node.unquoted)

    def count_expansion(self, node: Node, line: int, depth: int) -> None:
        self.count(node.value if isinstance(node.value, str) else "", line, depth)
        if isinstance(node.value, list):
            for item in node.value:
                self.count_expansion(item, line, depth + 1)
        elif isinstance(node.value, dict):
            for key, item in node.value.items():
                self.count(key, line, depth + 1)
                self.count_expansion(item, line, depth + 1)

    def count(self, text: str, line: int, depth: int) -> None:
        self.values += 1
        self.size += len(text.encode(errors="replace"))
        if depth > MAX_DEPTH:
            message = _("Nesting is over the limit of %(limit)s levels.")
            raise Unreadable.at(line, message % {"limit": MAX_DEPTH})
        if self.values > MAX_VALUES:
            message = _("The file is over the limit of %(limit)s values, aliases expanded.")
            raise Unreadable.at(line, message % {"limit": MAX_VALUES})
        if self.size > MAX_BYTES:
            raise Unreadable.at(line, _("With aliases expanded, the file is over 1 MB."))


def _merged(entries: dict[str, Node]) -> dict[str, Node]:
    """Apply YAML's `<<: *defaults`."""
    if "<<" not in entries:
        return entries
    merge = entries["<<"]
    sources = merge.value if isinstance(merge.value, list) else [merge]
    mappings = [source.value for source in sources if isinstance(source.value, dict)]
    if not mappings or len(mappings) < len(sources):
        return entries
    del entries["<<"]
    for mapping in mappings:
        entries |= {key: node for key, node in mapping.items() if key not in entries}
    return entries


def _storable(text: str, line: int) -> str:
    """Join the surrogate pairs that JSON writers escape, and refuse what no database holds."""
    try:
        if "\0" not in text:
            return text.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError:
        pass
    raise Unreadable.at(line, _("An escape here stands for no character that text can hold."))
