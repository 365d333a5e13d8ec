"""Find slips of the keyboard that leave a file valid YAML, but not what its author meant.

Text in quotes is never a slip, so an author, or our export, can always say "as typed".
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from django.utils.translation import gettext as _

from rules.common.errors import Fault
from scripts_app.files.nodes import YamlNode
from scripts_app.files.syntax import comma_advice, dash_advice
from scripts_app.format.fields import PUBLIC, Field, Group, Line, Prose, Range, Rows, Texts
from scripts_app.format.schema import SCRIPT
from scripts_app.format.values import key_spelling

# Lists whose items hold no commas, so that any comma parts two of them.
NAME_LISTS = {"nicknames", "tags", "time_window", "culprit", "barred"}
# The same, but only within [ ]. Alone, `8，12` is a range already, and a witness may be a sentence.
BRACKETED_LISTS = NAME_LISTS | {"est_rounds", "witness", "needs", "words", "suspects"}
# After one of these, `#` can only begin a comment.
ONE_WORD_KEYS = {"id", "phase", "holder", "reveal_at", "culprit"}

KEY = re.compile(r"\s*(?P<dash>-\s*)?(?P<key>[^\s:：][^:：]{0,30})[:：]")
KEY_AFTER_COMMA = re.compile(r"[，、；]\s*(\w{1,30})[:：]")
# Not a comma within （ ）.
COMMA = re.compile(r"[,，、；](?![^（()）]{0,80}[)）])")
BULLET = re.compile(r"\s*([-－–•·*]|—(?!—)|\d{1,2}[.、)）](?!\d))")
# What may be text rather than a comment: ` #B2`, ` # 302`, and `#302` however far away.
HASH = re.compile(r"\s#(\S| \d)|\s+#\d")
ID_OR_TIME = re.compile(r"[a-z]*\d[\d:-]*")


@dataclass(frozen=True)
class _Owner:
    """A mapping around a value."""

    group: Group
    # The keys that the file gives it, as the format spells them.
    keys: set[str]
    # Whether the file spells them so too, and not as `Name` or `NAME`.
    is_lower_case: bool

    def lacks(self, key: str) -> bool:
        return bool(self.group.part(key)) and key not in self.keys

    def claims(self, line: re.Match[str], in_public_text: bool) -> bool:
        """Whether a line of text is likely one of its keys. A letter's `Place:` is not."""
        typed, key = line["key"].strip(), key_spelling(line["key"])
        part = self.group.part(key)
        if part and part.added and line.string[line.end() :].strip():
            return False  # In an older file, `pages: 3` was just a line of text.
        if in_public_text and isinstance(part, Prose | Texts) and part.audience not in PUBLIC:
            return True
        starts_a_row = bool(part and line["dash"]) and isinstance(self.group, Rows)
        return (typed == key or not self.is_lower_case) and (starts_a_row or self.lacks(key))


# Outermost first.
Owners: TypeAlias = tuple[_Owner, ...]


def _parts(group: Group) -> Iterator[Field | Group]:
    for part in group.parts:
        yield part
        if isinstance(part, Group):
            yield from _parts(part)


KEYS = {part.key for part in _parts(SCRIPT)}
FIELD_KEYS = {part.key for part in _parts(SCRIPT) if isinstance(part, Field)}


def starts_with_key(line: str) -> bool:
    """Whether a line of text could be taken for one of the format's keys."""
    match = KEY.match(line)
    spelled, colon, _rest = key_spelling(line).partition(":")
    return bool(match and key_spelling(match["key"]) in KEYS) or bool(colon and spelled in KEYS)


def find_slips(root: YamlNode, lines: list[str]) -> list[Fault]:
    """Faults for the slips that are ambiguous. Those that are not are mended in `root`."""
    finder = _Finder(lines)
    finder.value(SCRIPT, root, ())
    return finder.faults


class _Finder:
    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.faults: list[Fault] = []

    def refuse(self, message: str, line: int | None) -> None:
        self.faults.append(Fault(message, line))

    def value(
        self, part: Field | Group | None, node: YamlNode, owners: Owners, *, is_item: bool = False
    ) -> None:
        if node.place is None:  # From JSON, or an alias of what is checked where it stands.
            return
        if isinstance(node.value, dict):
            self.mapping(part, node.value, owners, is_item)
        elif isinstance(part, Group) and part.main and not isinstance(part, Rows):
            self.value(part.part(part.main), node, owners)
        elif isinstance(node.value, list):
            for item in node.value:
                self.value(part, item, owners, is_item=True)
            if isinstance(part, Texts | Range | Rows):
                self.commas(part, node, node.value)
        elif not node.place.is_quoted:
            self.keys_in_text(part, node, owners)
            if node.unquoted:
                self.hash(part, node)
            if node.unquoted and isinstance(part, Texts | Rows):
                self.dashes(node, is_item)
                if part.key in NAME_LISTS and not is_item and COMMA.search(node.value):
                    node.value = _parted(node.value.removeprefix("【").removesuffix("】"), node)

    def mapping(
        self,
        part: Field | Group | None,
        entries: dict[str, YamlNode],
        owners: Owners,
        is_item: bool,
    ) -> None:
        if not isinstance(part, Group):
            for key, node in entries.items():
                # A field left empty, with the next key pushed in under it.
                is_typed = node.key and node.key.unquoted and not is_item
                if part and is_typed and owners[-1].lacks(key_spelling(key)):
                    self.too_far(key, node.line)
                self.value(None, node, owners)
            return
        owner = _Owner(part, set(map(key_spelling, entries)), any(map(part.part, entries)))
        for key, node in entries.items():
            if node.key and node.key.unquoted:
                self.key(part, key, node)
            self.value(part.part(key_spelling(key)), node, (*owners, owner))

    def key(self, group: Group, key: str, node: YamlNode) -> None:
        has_no_colon = node.place and not node.value and ":" not in self.after(node.key)[:4]
        if key.startswith("-") and group.part(key[1:]):
            self.refuse(dash_advice(), node.line)
        elif has_no_colon and _in_brackets(node) and not starts_with_key(key):
            message = _("A comma cuts “%(text)s” off the text before it. Put that text in quotes.")
            self.refuse(message % {"text": key[:40]}, node.line)

    def after(self, node: YamlNode | None) -> str:
        """What follows it on its line. Only the start, since one line may hold the whole file."""
        assert node and node.place
        return self.line(node.place.end_line)[node.place.end_column : node.place.end_column + 200]

    def line(self, number: int) -> str:
        return self.lines[number - 1] if number <= len(self.lines) else ""

    def own_lines(self, node: YamlNode) -> Iterator[tuple[int, str]]:
        """The lines of a text that its key, or its dash, is not on."""
        assert node.place and node.line
        first = max(node.line + 1, node.place.line)
        # A block ends at the start of the line after it.
        for number in range(first, node.place.end_line + 1):
            line = self.line(number)
            yield number, line[: node.place.end_column] if number == node.place.end_line else line

    def too_far(self, key: str, line: int | None) -> None:
        message = _(
            "The key “%(key)s” is indented too far, so it would become part of the text above. "
            "Line it up with the other keys or, if it is text, put the whole text in quotes."
        )
        self.refuse(message % {"key": key.strip()}, line)

    def keys_in_text(self, part: Field | Group | None, node: YamlNode, owners: Owners) -> None:
        is_public = isinstance(part, Field) and part.audience in PUBLIC
        # `lines：text` alone under a section has its own message, from the reader.
        if isinstance(part, Group) and not part.main:
            return
        for number, line in self.own_lines(node):
            match = KEY.match(line)
            if match and any(owner.claims(match, is_public) for owner in owners):
                self.too_far(match["key"], number)
                return
        if owners and node.unquoted and _in_brackets(node):
            keys = KEY_AFTER_COMMA.findall(str(node.value))
            if any(owners[-1].group.part(key_spelling(key)) for key in keys):
                self.refuse(comma_advice(), node.line)

    def hash(self, part: Field | Group | None, node: YamlNode) -> None:
        assert node.place and node.line
        if node.value and not _is_free_text(part, str(node.value)):
            return
        number, rest = node.place.end_line, self.after(node)
        if not rest.strip() and node.key and node.key.place:
            # Text that goes on below its key, on a line that starts with #.
            number, rest = number + 1, self.line(number + 1)
            is_under = rest[: node.key.place.column + 1].isspace()
            rest = " " + rest.lstrip() if is_under and re.match(r"\s*#\S", rest) else ""
        if HASH.match(rest):
            message = _(
                "“%(text)s” would be dropped as a comment. If it is text, put the whole text in "
                "quotes. If it is a comment, put two spaces before the # and one after."
            )
            self.refuse(message % {"text": rest.strip()[:40]}, number)

    def dashes(self, node: YamlNode, is_item: bool) -> None:
        for number, line in self.own_lines(node):
            if line.lstrip().startswith("- ") if is_item else BULLET.match(line):
                self.refuse(dash_advice(), number)
                return

    def commas(self, part: Field | Group, node: YamlNode, items: list[YamlNode]) -> None:
        def is_joined(item: YamlNode) -> bool:
            return item.unquoted and _in_brackets(item) and bool(COMMA.search(str(item.value)))

        if part.key in BRACKETED_LISTS:
            node.value = [
                each
                for item in items
                for each in (_parted(str(item.value), item) if is_joined(item) else [item])
            ]
        elif len(items) == 1 and is_joined(items[0]):
            self.refuse(comma_advice(), items[0].line)


def _in_brackets(node: YamlNode) -> bool:
    return bool(node.place and node.place.in_brackets)


def _parted(text: str, node: YamlNode) -> list[YamlNode]:
    names = filter(None, map(str.strip, COMMA.split(text)))
    return [YamlNode(name, node.line, unquoted=True) for name in names]


def _is_free_text(part: Field | Group | None, text: str) -> bool:
    if ID_OR_TIME.fullmatch(text) or text in ("true", "false"):
        return False
    is_text = type(part) is Line or isinstance(part, Prose | Texts | Rows)
    return part is None or (is_text and part.key not in ONE_WORD_KEYS)
